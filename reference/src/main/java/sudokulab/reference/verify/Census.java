package sudokulab.reference.verify;

import java.util.Locale;
import sudokulab.kit.Grid;
import sudokulab.reference.measure.Solutions;

/** Counts solutions for reports. It gives up after a counted budget, so it ends in seconds on any board. */
public final class Census {
    /** Guesses times cells, since a guess costs about as much as the board is large. */
    private static final long BUDGET = 20_000_000;

    private Census() {}

    /** Counts up to {@code limit} solutions. */
    public static Solutions of(Grid puzzle, int limit) {
        return Solutions.count(puzzle, limit, BUDGET / puzzle.cells().size());
    }

    /** For example "1 solution", "at least 100 solutions" or "solutions unknown". */
    public static String inWords(Solutions solutions) {
        if (solutions.count() == 0) {
            return solutions.exact() ? "no solution" : "solutions unknown";
        }
        return String.format(
                Locale.ROOT,
                "%s%,d solution%s",
                solutions.exact() ? "" : "at least ",
                solutions.count(),
                solutions.count() == 1 ? "" : "s");
    }
}
