package sudokulab.grader.commands.student;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudokulab.formats.files.AtomicFiles;

/** {@code check}: judges a student's work on the public puzzles. */
@Command(
        name = "check",
        description = "For students: grades your work on the public puzzles, and says what is still to do.",
        footer = {"  sudokulab check", "  sudokulab check --html", "  sudokulab check submission.zip"})
public final class CheckCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(arity = "0..1", paramLabel = "FOLDER|ZIP|JAR", description = "Default: your project.")
    private Optional<Path> given = Optional.empty();

    @Option(names = "--full", description = "Try the optional boards in any case, and with all their time.")
    private boolean full;

    @Option(
            names = "--html",
            description = "Also write the result as a page, " + Project.CHECK_PAGE + " in your project.")
    private boolean html;

    @Option(names = "--json", description = "Print the result as JSON, and nothing else.")
    private boolean json;

    @Option(names = "--junit", paramLabel = "FILE", description = "Also write the result as JUnit XML.")
    private Optional<Path> junit = Optional.empty();

    @Option(names = "--markdown", paramLabel = "FILE", description = "Also write the result as Markdown.")
    private Optional<Path> markdown = Optional.empty();

    @Mixin
    private ProjectOptions options = new ProjectOptions();

    @Override
    public Integer call() throws IOException, InterruptedException {
        PrintWriter out = spec.commandLine().getOut();
        Path work = options.work(given);
        SelfCheck check = options.selfCheck(work, !full, json ? new PrintWriter(Writer.nullWriter()) : out);
        Optional<Project> project = Project.at(work);
        CheckReport report = project.isPresent() ? check.check(project.get()) : check.check(work);
        check.say(report.text());
        if (html) {
            check.say("To see this as a page, open " + Project.writePage(work, Project.CHECK_PAGE, report.html()));
        }
        if (junit.isPresent()) {
            AtomicFiles.write(junit.get(), CheckFormats.junit(report));
        }
        if (markdown.isPresent()) {
            AtomicFiles.write(markdown.get(), CheckFormats.markdown(report));
        }
        if (json) {
            out.print(CheckFormats.json(report));
        }
        return report.ready() ? 0 : 1;
    }
}
