package sudokulab.reference.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudokulab.reference.solve.Stopwatch;
import sudokulab.reference.verify.Finding;
import sudokulab.reference.verify.SectionFolder;
import sudokulab.reference.verify.TreeAudit;

@Command(
        name = "verify",
        description = {
            "Audits a test set: expected outputs, solutions and fairness.",
            "Exits with 1 if a file is wrong, missing or unreadable. An unfair or public puzzle is a warning."
        },
        footer = "  reference verify my-tests/csse413")
final class VerifyCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "DIR", description = "A section's folder, an assignment's, or a whole tree.")
    private Path root;

    @Option(
            names = "--public",
            paramLabel = "DIR",
            description = "The set that students have. Default: the one beside the rubric, and the bundled ones.")
    private @Nullable Path publicSet;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            converter = Seconds.class,
            description = "Stop counting a puzzle's solutions after this long. Default: 60.")
    private double timeLimit = 60;

    @Mixin
    private RubricOption rubric = new RubricOption();

    @Override
    public Integer call() throws IOException {
        TreeAudit audit = new TreeAudit(rubric.rubrics(), Optional.ofNullable(publicSet), this::stopwatch, this::print);
        int puzzles = audit.run(root, this::announce);
        spec.commandLine()
                .getOut()
                .println("Puzzles: " + puzzles + ". Faults: " + audit.faults() + ". Warnings: " + audit.warnings()
                        + ".");
        return audit.faults() > 0 ? ExitCode.SOFTWARE : ExitCode.OK;
    }

    private void announce(SectionFolder folder) {
        String fairness =
                folder.section().map(kind -> "recipe: " + kind.recipe()).orElse("no recipe, so fairness is unchecked");
        spec.commandLine().getOut().println(folder.path() + " (answer: " + folder.purpose() + "; " + fairness + ")");
    }

    private Stopwatch stopwatch(Path puzzle) {
        return new Stopwatch(puzzle.toString(), timeLimit, spec.commandLine().getErr());
    }

    private void print(Finding finding) {
        String label = switch (finding.kind()) {
            case FACT -> "  ";
            case WARNING -> "    warning: ";
            case FAULT -> "    FAULT: ";
        };
        spec.commandLine().getOut().println(label + finding.text());
    }
}
