package sudokulab.grader.commands.course;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.assignment.Home;
import sudokulab.formats.assignment.Seeds;
import sudokulab.formats.text.Shell;
import sudokulab.grader.commands.ReferenceJar;
import sudokulab.kit.BadFile;

/** {@code new}: makes a course folder with private puzzles. */
@Command(
        name = "new",
        description = "Makes a course of your own: rubric, handout text, starter, solution and private puzzles.",
        footer = "  sudokulab new my-course --from csse413")
public final class NewCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "DIR", description = "The folder to make. Its name becomes the assignment's id.")
    private Path folder;

    @Option(
            names = "--from",
            required = true,
            paramLabel = "ID|DIR",
            description = "The assignment to copy: csse413, easy-lab, or a folder with a rubric.json.")
    private String from;

    @Option(
            names = "--seed",
            paramLabel = "TEXT",
            description = "The secret that the puzzles follow from. Default: a random one. It is kept in the course.")
    private Optional<String> seed = Optional.empty();

    @Option(
            names = "--puzzles",
            paramLabel = "DIR",
            description = "A flat folder of puzzles that you already hand out. They become the public ones.")
    private Optional<Path> puzzles = Optional.empty();

    @Option(
            names = "--tasks",
            description =
                    "Also grade the starter's tasks by their tests. Students must then keep the starter's methods.")
    private boolean tasks;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Home home = Home.find()
                .orElseThrow(
                        () -> new BadFile(
                                Home.code(),
                                "\"new\" needs the whole of sudokulab, and this jar stands alone. Run it from where sudokulab is installed."));
        Assignment model = Assignment.open(from);
        Seeds seeds = Seeds.after(model, seed.orElseGet(Seeds::random));
        ReferenceJar reference = ReferenceJar.in(home);
        try (NewCourse course = new NewCourse(model, folder)) {
            course.begin(seeds, tasks);
            int status = populate(course, reference);
            if (status != ExitCode.OK) {
                spec.commandLine().getErr().println(folder + " was not made.");
                return status == ExitCode.USAGE ? status : ExitCode.SOFTWARE;
            }
            sayWhatIsNext(course.finish(), home);
        }
        return ExitCode.OK;
    }

    private int populate(NewCourse course, ReferenceJar reference) throws IOException, InterruptedException {
        List<String> arguments =
                new ArrayList<>(List.of("populate", course.draft().toString()));
        puzzles.ifPresent(given -> arguments.add("--puzzles=" + given));
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        return reference.run(
                arguments, line -> out.println(course.reword(line)), line -> err.println(course.reword(line)));
    }

    private void sayWhatIsNext(Assignment made, Home home) {
        PrintWriter out = spec.commandLine().getOut();
        String name = folder.toString();
        out.println("Made " + name + ". Keep it private, and start with its INSTRUCTOR.md.");
        if (folder.getNameCount() == 1
                && Files.isDirectory(home.assignments().resolve(name))
                && !name.startsWith(".")) {
            out.println("Always write ./" + name + " for it: " + name + " alone means the bundled assignment.");
            name = "./" + name;
        }
        out.println("For students:  "
                + Shell.command(List.of(
                        "sudokulab", "handout", name, "--out", made.rubric().id() + ".zip")));
        out.println("To grade:      "
                + Shell.command(
                        List.of("sudokulab", "grade", "download.zip", "--assignment", name, "--out", "results")));
    }
}
