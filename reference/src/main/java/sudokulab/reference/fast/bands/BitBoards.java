package sudokulab.reference.fast.bands;

import static sudokulab.reference.fast.bands.Bands.BAND;
import static sudokulab.reference.fast.bands.Bands.LOWER_PEERS;
import static sudokulab.reference.fast.bands.Bands.UPPER;
import static sudokulab.reference.fast.bands.Bands.UPPER_PEERS;

import java.util.Arrays;

/**
 * The logic of a 9x9 <em>board</em>: two longs of candidates for each value, then two longs of the cells that are still
 * open, each pair laid out as {@link Bands} says.
 *
 * <p>Method: singles and locked candidates, a whole value at a time. The idea of working band by band is that of the
 * JCZSolve family. Invariant: a cell that is not open is a candidate of one value only.
 */
final class BitBoards {
    static final int OPEN = 18;
    static final int LONGS = OPEN + 2;
    static final int EVERY_VALUE = (1 << 9) - 1;

    /** What {@link #narrow} and {@link #nakedSingles} return in place of a set of values. */
    private static final int CONTRADICTION = -1;

    private BitBoards() {}

    /** Sets the board to a puzzle of 81 ASCII digits. */
    static void read(long[] board, byte[] digits, int offset) {
        Arrays.fill(board, 0);
        for (int cell = 0; cell < 81; cell++) {
            // Blanks are collected under the value 0, which avoids a branch that the processor could not predict.
            board[2 * (digits[offset + cell] - '0') + (Bands.BIT[cell] >> 6)] |= 1L << Bands.BIT[cell];
        }
        long upperBlanks = board[0];
        long lowerBlanks = board[1];
        for (int value = 0; value < 9; value++) {
            long upper = board[2 * value + 2];
            long lower = board[2 * value + 3];
            board[2 * value] = upperBlanks | upper;
            board[2 * value + 1] = lowerBlanks | lower;
            for (; upper != 0; upper &= upper - 1) {
                strikePeers(board, value, Long.numberOfTrailingZeros(upper));
            }
            for (; lower != 0; lower &= lower - 1) {
                strikePeers(board, value, Long.SIZE + Long.numberOfTrailingZeros(lower));
            }
        }
        board[OPEN] = UPPER;
        board[OPEN + 1] = BAND;
    }

    /** Writes a board that has no open cell as 81 ASCII digits. */
    static void write(long[] board, byte[] digits, int offset) {
        for (int i = 0; i < OPEN; i++) {
            for (long rest = board[i]; rest != 0; rest &= rest - 1) {
                int bit = Long.numberOfTrailingZeros(rest);
                digits[offset + (i & 1) * 54 + (bit >> 5) * 27 + (bit & 31)] = (byte) ('1' + (i >> 1));
            }
        }
    }

    /** Draws every conclusion from the changes to these values. Returns false on a contradiction. */
    static boolean propagate(long[] board, int changedValues) {
        int changed = changedValues;
        int value = 0;
        while (changed > 0) {
            // Taking the values in rotation lets several changes to one value be handled in a single narrowing.
            int later = changed & -1 << value;
            value = Integer.numberOfTrailingZeros(later == 0 ? changed : later);
            changed = changed & ~(1 << value) | narrow(board, value);
            if (changed == 0) {
                changed = nakedSingles(board);
            }
        }
        return changed == 0;
    }

    /** Narrows one value and closes the cells that it must take. Returns the other values that this changed. */
    private static int narrow(long[] board, int value) {
        int top = (int) board[2 * value];
        int middle = (int) (board[2 * value] >> 32);
        int bottom = (int) board[2 * value + 1];
        int lost;
        do {
            top = Bands.possible(top);
            middle = Bands.possible(middle);
            bottom = Bands.possible(bottom);
            int topColumns = Bands.columns(top);
            int middleColumns = Bands.columns(middle);
            int bottomColumns = Bands.columns(bottom);
            int topLost = top & ~Bands.leftBy(middleColumns, bottomColumns);
            int middleLost = middle & ~Bands.leftBy(topColumns, bottomColumns);
            int bottomLost = bottom & ~Bands.leftBy(topColumns, middleColumns);
            top ^= topLost;
            middle ^= middleLost;
            bottom ^= bottomLost;
            lost = topLost | middleLost | bottomLost;
        } while (lost != 0);
        if (top == 0) {
            // If one band has no candidate left, narrowing has cleared the other two as well.
            return CONTRADICTION;
        }
        long upper = (Bands.singles(top) | (long) Bands.singles(middle) << 32) & board[OPEN];
        long lower = Bands.singles(bottom) & board[OPEN + 1];
        int changed = (upper | lower) == 0 ? 0 : close(board, upper, lower);
        board[2 * value] = top | (long) middle << 32;
        board[2 * value + 1] = bottom;
        return changed & ~(1 << value);
    }

    /** Takes these cells from every value. Returns the values that had one. */
    private static int close(long[] board, long upper, long lower) {
        int changed = 0;
        for (int value = 0; value < 9; value++) {
            long upperHit = board[2 * value] & upper;
            long lowerHit = board[2 * value + 1] & lower;
            board[2 * value] ^= upperHit;
            board[2 * value + 1] ^= lowerHit;
            changed |= (int) (-(upperHit | lowerHit) >>> 63) << value;
        }
        board[OPEN] ^= upper;
        board[OPEN + 1] ^= lower;
        return changed;
    }

    /** Gives each open cell of one candidate that value. Returns the values that this changed. */
    private static int nakedSingles(long[] board) {
        int changed = 0;
        for (int half = 0; half < 2; half++) {
            long once = 0;
            long twice = 0;
            for (int value = 0; value < 9; value++) {
                twice |= once & board[2 * value + half];
                once |= board[2 * value + half];
            }
            for (long rest = board[OPEN + half] & ~twice; rest != 0; rest &= rest - 1) {
                int bit = half << 6 | Long.numberOfTrailingZeros(rest);
                int values = valuesAt(board, bit);
                if (values == 0) {
                    return CONTRADICTION;
                }
                strikePeers(board, Integer.numberOfTrailingZeros(values), bit);
                changed |= values;
            }
        }
        return changed;
    }

    /** The bit of the cell to guess at: one with the fewest candidates and many open peers, above all such as itself. */
    static int chooseCell(long[] board) {
        long upper = 0;
        long lower = 0;
        for (int most = 2; (upper | lower) == 0; most++) {
            upper = fewest(board, 0, most);
            lower = fewest(board, 1, most);
        }
        int best = 0;
        for (int half = 0; half < 2; half++) {
            for (long rest = half == 0 ? upper : lower; rest != 0; rest &= rest - 1) {
                int bit = half << 6 | Long.numberOfTrailingZeros(rest);
                int reach = peersIn(bit, board[OPEN], board[OPEN + 1]) + 2 * peersIn(bit, upper, lower);
                best = Math.max(best, reach << 7 | bit);
            }
        }
        return best & 127;
    }

    private static int peersIn(int bit, long upper, long lower) {
        return Long.bitCount(UPPER_PEERS[bit] & upper) + Long.bitCount(LOWER_PEERS[bit] & lower);
    }

    /** The open cells of one long that have two candidates, or at most three, or else all of them. */
    private static long fewest(long[] board, int half, int most) {
        long once = 0;
        long twice = 0;
        long thrice = 0;
        long more = 0;
        for (int value = 0; value < 9; value++) {
            long cells = board[2 * value + half];
            more |= thrice & cells;
            thrice |= twice & cells;
            twice |= once & cells;
            once |= cells;
        }
        return twice & ~(most == 2 ? thrice : most == 3 ? more : 0);
    }

    static void strikePeers(long[] board, int value, int bit) {
        board[2 * value] &= ~UPPER_PEERS[bit];
        board[2 * value + 1] &= ~LOWER_PEERS[bit];
    }

    static int valuesAt(long[] board, int bit) {
        int values = 0;
        for (int value = 0; value < 9; value++) {
            values |= (int) (board[2 * value + (bit >> 6)] >>> bit & 1) << value;
        }
        return values;
    }
}
