package sudokulab.reference.measure;

import java.util.Locale;
import java.util.Optional;
import sudokulab.kit.Grid;

/** The solving techniques that a puzzle can need, weakest first. */
public enum Technique {
    ELIMINATION,
    HIDDEN_SINGLES,
    SEARCH;

    /** The weakest technique that settles the puzzle, by filling it or by meeting a contradiction. */
    public static Technique neededBy(Grid puzzle) {
        if (settles(Singles.NAKED.fill(puzzle))) {
            return ELIMINATION;
        }
        return settles(Singles.NAKED_AND_HIDDEN.fill(puzzle)) ? HIDDEN_SINGLES : SEARCH;
    }

    private static boolean settles(Optional<Grid> end) {
        return end.isEmpty() || end.get().blanks() == 0;
    }

    /** The name on the command line and in reports. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
