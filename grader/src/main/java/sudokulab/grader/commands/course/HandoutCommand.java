package sudokulab.grader.commands.course;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.assignment.TestData;
import sudokulab.formats.text.Words;

/** {@code handout}: makes the zip that students get. */
@Command(
        name = "handout",
        description =
                "Makes the project to post for students: stubs, tests, handout, public puzzles and \"check\". It first proves that the solution passes and that the stubs fail.",
        footer = {"  sudokulab handout csse413 --out csse413.zip", "  sudokulab handout easy-lab --language matlab"})
public final class HandoutCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "ID|DIR", description = "csse413, easy-lab, or a folder with a rubric.json.")
    private String id;

    @Option(
            names = "--out",
            paramLabel = "FILE.zip",
            description = "The zip to write. Default: ID.zip, or ID-matlab.zip.")
    private Optional<Path> out = Optional.empty();

    @Option(names = "--language", paramLabel = "NAME", description = "java (the default), or matlab for the easy lab.")
    private String language = "java";

    @Option(names = "--public", paramLabel = "DIR", description = "Your own public puzzles, a folder a section.")
    private Optional<Path> publicData = Optional.empty();

    @Override
    public Integer call() throws IOException, InterruptedException {
        Assignment assignment = Assignment.open(id);
        TestData puzzles = assignment.publicData(publicData);
        Consumer<String> warn = warning -> spec.commandLine().getErr().println("Warning: " + warning);
        boolean matlab = language.matches("(?i)matlab|octave");
        Path file = out.orElse(Path.of(assignment.rubric().id() + (matlab ? "-matlab" : "") + ".zip"));
        if (matlab) {
            new MatlabHandout(assignment, puzzles).write(file, warn);
        } else if (language.equalsIgnoreCase("java")) {
            spec.commandLine().getOut().println("Testing the solution and the stubs ...");
            new Handout(assignment, puzzles).write(file, warn);
        } else {
            throw new ParameterException(
                    spec.commandLine(), "There is no starter in " + language + ". --language takes java or matlab.");
        }
        spec.commandLine()
                .getOut()
                .println("Wrote " + file + ": " + assignment.rubric().id() + (matlab ? " in MATLAB" : "") + ", for "
                        + Words.number(assignment.rubric().total()) + " points, with "
                        + Words.count(puzzles.cases().size(), "public puzzle") + ".");
        return ExitCode.OK;
    }
}
