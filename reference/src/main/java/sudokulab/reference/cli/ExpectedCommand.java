package sudokulab.reference.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sudokulab.kit.SolutionFile;
import sudokulab.kit.Solver;
import sudokulab.reference.sections.Purpose;
import sudokulab.reference.solve.Algorithm;
import sudokulab.reference.solve.OutOfTime;
import sudokulab.reference.solve.Stopwatch;
import sudokulab.reference.verify.ExpectedOutputs;
import sudokulab.reference.verify.ExpectedOutputs.Change;
import sudokulab.reference.verify.SectionFolder;

@Command(
        name = "expected",
        description = {
            "Writes XSolution.txt beside every puzzle of a test set.",
            "The rubric says whether that is a solution or what elimination leaves. A file that is already right is kept."
        },
        footer = "  reference expected my-tests/csse413")
final class ExpectedCommand extends Subcommand {
    /** Fixed, and not the number of cores, because it decides which of several solutions is found. */
    private static final int THREADS = 2;

    @Parameters(paramLabel = "DIR", description = "A section's folder, an assignment's, or a whole tree.")
    private Path root;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            converter = Seconds.class,
            description = "Give up on a puzzle after this long: say \"unknown\", write no file and exit with 1.")
    private double timeLimit = Stopwatch.NO_LIMIT;

    @Mixin
    private RubricOption rubric = new RubricOption();

    @Override
    public Integer call() throws IOException {
        int unknown = 0;
        List<Change> changes = new ArrayList<>();
        int status = ExitCode.OK;
        for (SectionFolder folder : SectionFolder.under(root, rubric.rubrics())) {
            if (folder.purpose().basis() != Purpose.Basis.STATED) {
                out().println(folder.path() + " (answer: " + folder.purpose() + ")");
            }
            for (Path puzzle : folder.puzzles()) {
                try {
                    Stopwatch stopwatch = new Stopwatch(puzzle.toString(), timeLimit, err());
                    Solver solver =
                            board -> Algorithm.fast(board, THREADS, stopwatch).answer();
                    Change change = new ExpectedOutputs(solver).update(folder, puzzle);
                    changes.add(change);
                    if (change != Change.KEPT) {
                        out().println((change == Change.WRITTEN ? "Wrote " : "Corrected ")
                                + SolutionFile.beside(puzzle));
                    }
                } catch (IOException failure) {
                    status = ExitStatus.badFile(failure, err());
                } catch (OutOfTime outOfTime) {
                    unknown++;
                    status = Math.max(status, ExitStatus.outOfTime(outOfTime, out()));
                }
            }
        }
        out().println(Collections.frequency(changes, Change.WRITTEN) + " written, "
                + Collections.frequency(changes, Change.REPLACED) + " corrected, "
                + Collections.frequency(changes, Change.KEPT) + " already right"
                + (unknown == 0 ? "." : ", " + unknown + " unknown."));
        return status;
    }
}
