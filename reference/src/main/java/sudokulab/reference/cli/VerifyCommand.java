package sudokulab.reference.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudokulab.reference.verify.Audit;
import sudokulab.reference.verify.Finding;
import sudokulab.reference.verify.KnownPuzzles;
import sudokulab.reference.verify.SectionFolder;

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
            description = "The set that students have. Default: the shipped one.")
    private @Nullable Path publicSet;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            converter = Seconds.class,
            description = "Stop counting a puzzle's solutions after this long. Default: 60.")
    private double timeLimit = 60;

    private int faults;
    private int warnings;

    @Override
    public Integer call() throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        List<SectionFolder> folders = SectionFolder.under(root);
        KnownPuzzles handedOut = publicSet == null ? KnownPuzzles.shipped() : KnownPuzzles.in(publicSet);
        int puzzles = 0;
        for (SectionFolder folder : folders) {
            out.println(
                    folder.path() + (folder.section().isPresent() ? "" : " (no default section: fairness unchecked)"));
            new Audit(
                            folder,
                            isPublic(folder.path()) ? Optional.empty() : Optional.of(handedOut),
                            this::stopwatch,
                            this::print)
                    .run();
            puzzles += folder.puzzles().size();
        }
        out.println("Puzzles: " + puzzles + ". Faults: " + faults + ". Warnings: " + warnings + ".");
        return faults > 0 ? ExitCode.SOFTWARE : ExitCode.OK;
    }

    private Stopwatch stopwatch(Path puzzle) {
        return new Stopwatch(puzzle.toString(), timeLimit, spec.commandLine().getErr());
    }

    /** The public set is not warned that it stands in itself. */
    private boolean isPublic(Path section) throws IOException {
        if (publicSet != null) {
            return section.toRealPath().startsWith(publicSet.toRealPath());
        }
        return section.toRealPath().toString().replace('\\', '/').matches(".*/public(/csse413|/easy-lab)?/[^/]+");
    }

    private void print(Finding finding) {
        faults += finding.kind() == Finding.Kind.FAULT ? 1 : 0;
        warnings += finding.kind() == Finding.Kind.WARNING ? 1 : 0;
        String label = switch (finding.kind()) {
            case FACT -> "  ";
            case WARNING -> "    warning: ";
            case FAULT -> "    FAULT: ";
        };
        spec.commandLine().getOut().println(label + finding.text());
    }
}
