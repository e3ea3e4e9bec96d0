package sudokulab.reference.generate;

import java.nio.file.Path;
import java.util.Optional;
import sudokulab.formats.assignment.Section.Answer;
import sudokulab.kit.Grid;
import sudokulab.reference.measure.Fairness;
import sudokulab.reference.measure.Singles;
import sudokulab.reference.measure.Solutions;

/**
 * A puzzle of a test set.
 *
 * @param name the file's name without {@code .txt}
 * @param expected the expected output, where nothing stands for {@code -1}
 */
public record MadePuzzle(SetPlan.Part part, String name, Grid puzzle, Optional<Grid> expected) {
    /** A puzzle with the output that its section asks for. */
    public static MadePuzzle of(SetPlan.Part part, String name, Grid puzzle, Solutions solutions) {
        Optional<Grid> expected = part.answer() == Answer.ELIMINATION ? Singles.NAKED.fill(puzzle) : solutions.first();
        return new MadePuzzle(part, name, puzzle, expected);
    }

    /** A generated puzzle, which must be fair by the rules that {@code verify} applies. */
    static MadePuzzle certified(SetPlan.Part part, String name, Grid puzzle) {
        Solutions solutions = Solutions.count(puzzle, 2, Long.MAX_VALUE);
        // The recipe for a large board ends with this very check, which is too slow to repeat.
        if (puzzle.size() == 9) {
            Fairness.objection(part.kind(), puzzle, solutions).ifPresent(objection -> {
                throw new IllegalStateException("The generator made an unfair " + name + ". " + objection);
            });
        }
        return of(part, name, puzzle, solutions);
    }

    /** Where the puzzle goes in a set's folder. */
    public Path fileIn(Path set) {
        return set.resolve(part.folder()).resolve(name + ".txt");
    }
}
