package sudokulab.reference.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sudokulab.reference.fast.Watch;
import sudokulab.reference.solve.Stopwatch;
import sudokulab.reference.verify.Findings;
import sudokulab.reference.verify.TreeAudit;

@Command(
        name = "verify",
        description = {
            "Audits a test set: expected outputs, solutions and fairness.",
            "Exits with 1 if a file is wrong, missing or unreadable. An unfair or public puzzle is a warning."
        },
        footer = "  reference verify my-tests/csse413")
final class VerifyCommand extends Subcommand {
    @Parameters(paramLabel = "DIR", description = "A section's folder, an assignment's, or a whole tree.")
    private Path root;

    @Option(
            names = "--public",
            paramLabel = "DIR",
            description = "The set that students have. Default: the one beside the rubric, and the bundled ones.")
    private Optional<Path> publicSet = Optional.empty();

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
        Findings findings = new Findings(out());
        Function<Path, Watch> watches = puzzle -> new Stopwatch(puzzle.toString(), timeLimit, err());
        int puzzles = new TreeAudit(rubric.rubrics(), publicSet, watches, findings).run(root);
        out().println("Puzzles: " + puzzles + ". " + findings.totals());
        return findings.anyFault() ? ExitCode.SOFTWARE : ExitCode.OK;
    }
}
