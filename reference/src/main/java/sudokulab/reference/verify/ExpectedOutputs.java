package sudokulab.reference.verify;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import sudokulab.easylab.Elimination;
import sudokulab.formats.PuzzleFiles;
import sudokulab.kit.BadFile;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;
import sudokulab.kit.SolutionFile;
import sudokulab.kit.Solver;

/**
 * Brings expected outputs up to date. A file that is right stays as it is, whichever solution it holds.
 *
 * @param solver for every section but the easy lab's, whose expected output is what elimination leaves
 */
public record ExpectedOutputs(Solver solver) {
    /** What became of an expected output. */
    public enum Change {
        WRITTEN,
        KEPT,
        REPLACED
    }

    /** Makes sure that the right output stands beside the puzzle. */
    public Change update(SectionFolder folder, Path puzzleFile) throws IOException {
        Grid puzzle = PuzzleFiles.read(puzzleFile);
        Path file = folder.expectedFile(puzzleFile);
        boolean existed = Files.exists(file);
        Optional<Optional<Grid>> stored = stored(file);
        if (!folder.isEasyLab()
                && stored.flatMap(board -> board)
                        .filter(board -> Rules.solves(puzzle, board))
                        .isPresent()) {
            return Change.KEPT;
        }
        Optional<Grid> answer = folder.isEasyLab() ? byElimination(puzzle) : solver.solve(puzzle);
        if (stored.equals(Optional.of(answer))) {
            return Change.KEPT;
        }
        SolutionFile.write(puzzleFile, answer);
        return existed ? Change.REPLACED : Change.WRITTEN;
    }

    static Optional<Grid> byElimination(Grid puzzle) {
        return Rules.repeats(puzzle).isEmpty() ? new Elimination().solve(puzzle) : Optional.empty();
    }

    /** What the file says, which may be {@code -1}; or nothing if it is missing or garbled. */
    private static Optional<Optional<Grid>> stored(Path file) throws IOException {
        try {
            return Optional.of(PuzzleFiles.readSolution(file));
        } catch (BadFile unusable) {
            return Optional.empty();
        }
    }
}
