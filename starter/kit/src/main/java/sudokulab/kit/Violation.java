package sudokulab.kit;

import java.util.List;

/**
 * One way in which a board is not a solution.
 *
 * @param cells the cells at fault
 * @param message what is wrong and where, as a sentence
 */
public record Violation(Kind kind, List<Cell> cells, String message) {
    /** Which rule is broken. */
    public enum Kind {
        CHANGED_CLUE,
        REPEATED_VALUE,
        BLANKS_LEFT
    }
}
