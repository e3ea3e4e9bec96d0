package sudokulab.reference.fast.bands;

/**
 * The bit layout of a 9x9 board, and what follows for one value from its own candidates.
 *
 * <p>A <em>band</em> is three rows that share their boxes: 27 bits, row after row. A set of cells takes two longs. The
 * upper holds the first band at bit 0 and the second at bit 32; the lower holds the third band. A cell's <em>bit</em>
 * counts through both, from 0 to 90.
 *
 * <p>Method: in a band, a value takes each row once and each box once, so only six patterns are possible. One table
 * look-up keeps the candidates that fit a pattern, which covers hidden singles and locked candidates at once.
 */
final class Bands {
    static final int BAND = (1 << 27) - 1;
    static final long UPPER = BAND | (long) BAND << 32;

    /** Multiplying nine bits of columns by this gives those columns' cells in a band. */
    static final int EVERY_ROW = 1 | 1 << 9 | 1 << 18;

    /** By cell, row after row: its bit. */
    static final int[] BIT = new int[81];

    /** By bit: the cell's peers, in the upper and in the lower long. */
    static final long[] UPPER_PEERS = new long[128];

    static final long[] LOWER_PEERS = new long[128];

    private static final int NINE = (1 << 9) - 1;

    /** By {@link #segments}: the cells of the segments that are in some pattern. */
    private static final int[] POSSIBLE = new int[512];

    /** By {@link #segments}: the cells of the segments that are alone in their box. */
    private static final int[] ONE_ROW = new int[512];

    /** By {@link #columns}: the cells of the columns that are alone in their box. */
    private static final int[] ONE_COLUMN = new int[512];

    static {
        for (int cell = 0; cell < 81; cell++) {
            int bit = cell / 27 * 32 + cell % 27;
            BIT[cell] = bit;
            long column = (long) EVERY_ROW << cell % 9;
            long inBand = (long) NINE << cell % 27 / 9 * 9 | 7L * EVERY_ROW << cell % 9 / 3 * 3;
            long others = ~(1L << bit);
            UPPER_PEERS[bit] =
                    bit < 64 ? (column | column << 32 | inBand << (bit & 32)) & others : column | column << 32;
            LOWER_PEERS[bit] = bit < 64 ? column : inBand & others;
        }
        for (int first = 0; first < 3; first++) {
            for (int step = 1; step < 3; step++) {
                int pattern =
                        7 << 3 * first | 7 << 9 + 3 * ((first + step) % 3) | 7 << 18 + 3 * ((first + 2 * step) % 3);
                int needed = segments(pattern);
                for (int set = needed; set < 512; set = (set + 1) | needed) {
                    POSSIBLE[set] |= pattern;
                }
            }
        }
        for (int set = 0; set < 512; set++) {
            for (int box = 0; box < 3; box++) {
                int three = set >> 3 * box & 7;
                if (three == 1 || three == 2 || three == 4) {
                    ONE_ROW[set] |= 7 << 9 * (three >> 1) + 3 * box;
                    ONE_COLUMN[set] |= EVERY_ROW << 3 * box + (three >> 1);
                }
            }
        }
    }

    private Bands() {}

    /** The candidates of one value in a band that fit a pattern: none if no pattern is left. */
    static int possible(int band) {
        return band & POSSIBLE[segments(band)];
    }

    /** The candidates of one value in a band that are alone in their box. */
    static int singles(int band) {
        return ONE_ROW[segments(band)] & ONE_COLUMN[columns(band)];
    }

    /** The nine columns: which of them have a candidate in this band? */
    static int columns(int band) {
        return (band | band >> 9 | band >> 18) & NINE;
    }

    /** The cells of a band whose column leaves the other two bands, of these columns, a different column each. */
    static int leftBy(int columns, int otherColumns) {
        return (next(columns) & previous(otherColumns) | previous(columns) & next(otherColumns)) * EVERY_ROW;
    }

    /** Bit {@code 3 * box + row} is set if that row has a candidate in that box. */
    private static int segments(int band) {
        int firsts = (band | band >> 1 | band >> 2) & 0b001_001_001 * EVERY_ROW;
        return (firsts | firsts >> 8 | firsts >> 16) & NINE;
    }

    /** Rotates the three columns of each box. */
    private static int next(int columns) {
        return columns >> 1 & 0b011_011_011 | columns << 2 & 0b100_100_100;
    }

    private static int previous(int columns) {
        return columns << 1 & 0b110_110_110 | columns >> 2 & 0b001_001_001;
    }
}
