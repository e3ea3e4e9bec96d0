package sudokulab.reference.trace;

import java.util.Optional;
import sudokulab.kit.Grid;

/**
 * What a solver answered, and how much it did to get there.
 *
 * @param placements how often a blank was given a value, by a guess or by inference
 * @param backtracks how many of those placements were taken back
 */
public record Work(Optional<Grid> answer, long placements, long backtracks) {
    /** Solves the puzzle to the end, however long that takes. */
    public static Work of(Method method, Grid puzzle) {
        Tally tally = new Tally();
        Optional<Grid> answer = method.watchedBy(tally).solve(puzzle);
        return new Work(answer, tally.placements(), tally.backtracks());
    }
}
