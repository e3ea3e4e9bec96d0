package sudokulab.grader.commands.grade;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import sudokulab.formats.assignment.Home;
import sudokulab.formats.files.AtomicFiles;
import sudokulab.grader.execution.sandbox.Isolation;
import sudokulab.grader.execution.sandbox.JdkChoice;
import sudokulab.grader.execution.sandbox.Sandbox;
import sudokulab.kit.BadFile;

/** {@code demo}: grades the sample class. */
@Command(name = "demo", description = "Grades the sample class.", footer = "  sudokulab demo --out demo-results")
public final class DemoCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(names = "--out", paramLabel = "DIR", description = "Where the results go. Default: demo-results.")
    private Optional<Path> out = Optional.empty();

    @Override
    public Integer call() throws IOException, InterruptedException {
        Path data = Home.require().folder().resolve("testdata");
        GradeCommand grade = new GradeCommand();
        new CommandLine(grade)
                .setOut(spec.commandLine().getOut())
                .setErr(spec.commandLine().getErr())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .parseArgs(
                        "--demo",
                        "--isolation=" + isolation(),
                        "--assignment=csse413",
                        "--hidden=" + data.resolve("hidden"),
                        "--out=" + out.orElseGet(DemoCommand::defaultOut),
                        "--",
                        data.resolve("sample-class").toString());
        return grade.call();
    }

    /** The demo is often run from inside the installation, which may be read-only. */
    private static Path defaultOut() {
        return AtomicFiles.isWritable(Path.of("").toAbsolutePath())
                ? Path.of("demo-results")
                : Path.of(System.getProperty("java.io.tmpdir"), "sudokulab-demo-" + System.getProperty("user.name"));
    }

    /** The samples are our own, so they may run without isolation on a machine that has none. */
    private static Isolation isolation() throws IOException, InterruptedException {
        try {
            Sandbox.open(Isolation.AUTO, JdkChoice.forIsolation(Isolation.AUTO, unsaid -> {}));
            return Isolation.AUTO;
        } catch (BadFile unavailable) {
            return Isolation.NONE;
        }
    }
}
