package sudokulab.reference.measure;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;

/**
 * The outcome of counting a puzzle's solutions.
 *
 * @param count how many were found
 * @param exact whether the search ran to its end, so that there are no more
 * @param first the first that was found
 */
public record Solutions(int count, boolean exact, Optional<Grid> first) {
    /** Counts until it has found {@code limit} solutions or made that many guesses. */
    public static Solutions count(Grid puzzle, int limit, long guesses) {
        Counter counter = new Counter(limit, guesses);
        boolean exact = !Rules.repeats(puzzle).isEmpty() || counter.exhaust(new CandidateBoard(puzzle));
        return new Solutions(counter.found, exact, Optional.ofNullable(counter.first));
    }

    /** Is it proven that there are just that many? */
    public boolean areExactly(int number) {
        return exact && count == number;
    }

    private static final class Counter {
        private final int limit;
        private long guessesLeft;
        private int found;
        private @Nullable Grid first;

        Counter(int limit, long guesses) {
            this.limit = limit;
            this.guessesLeft = guesses;
        }

        /** Returns false if it stopped early. */
        boolean exhaust(CandidateBoard board) {
            if (!Singles.NAKED_AND_HIDDEN.fill(board)) {
                return true;
            }
            int cell = fewestCandidates(board);
            if (cell < 0) {
                first = first == null ? board.toGrid() : first;
                return ++found < limit;
            }
            for (long rest = board.candidates(cell); rest != 0; rest &= rest - 1) {
                CandidateBoard trial = new CandidateBoard(board);
                trial.place(cell, Long.lowestOneBit(rest));
                if (guessesLeft-- <= 0 || !exhaust(trial)) {
                    return false;
                }
            }
            return true;
        }

        private static int fewestCandidates(CandidateBoard board) {
            int best = -1;
            int fewest = Integer.MAX_VALUE;
            for (int cell = 0; cell < board.cells() && fewest > 2; cell++) {
                if (board.isBlank(cell) && Long.bitCount(board.candidates(cell)) < fewest) {
                    best = cell;
                    fewest = Long.bitCount(board.candidates(cell));
                }
            }
            return best;
        }
    }
}
