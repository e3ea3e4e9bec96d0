package sudokulab.grader.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudokulab.grader.assignment.Assignment;
import sudokulab.grader.assignment.Home;
import sudokulab.grader.assignment.TestData;
import sudokulab.grader.handout.Handout;
import sudokulab.grader.text.Words;

@Command(
        name = "handout",
        description = "Makes the project to post for students: stubs, tests, handout, public puzzles and \"check\".",
        footer = "  sudokulab handout csse413 --out csse413.zip")
final class HandoutCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "ID|DIR", description = "csse413, easy-lab, or a folder with a rubric.json.")
    private String id;

    @Option(names = "--out", required = true, paramLabel = "FILE.zip", description = "The zip to write.")
    private Path out;

    @Option(names = "--public", paramLabel = "DIR", description = "Your own public puzzles, a folder a section.")
    private Optional<Path> publicData = Optional.empty();

    @Override
    public Integer call() throws IOException {
        Assignment assignment = Assignment.open(id);
        TestData puzzles = assignment.publicData(publicData);
        new Handout(Home.require(), assignment, puzzles)
                .write(out, warning -> spec.commandLine().getErr().println("Warning: " + warning));
        spec.commandLine()
                .getOut()
                .println("Wrote " + out + ": " + assignment.rubric().id() + ", for "
                        + Words.number(assignment.rubric().total()) + " points, with "
                        + Words.count(puzzles.cases().size(), "public puzzle") + ".");
        return ExitCode.OK;
    }
}
