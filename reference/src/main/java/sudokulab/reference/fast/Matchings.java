package sudokulab.reference.fast;

import java.util.Arrays;

/**
 * Finds the contradictions of the pigeonhole kind, such as twelve cells of a row with eleven values between them.
 * Clause learning needs exponential time for those.
 *
 * <p>Method: a solution matches the cells of each unit with the values, and for each value the rows with the columns
 * and the lines with the boxes. Augmenting paths say whether each such matching exists. Cost: cubic in the size at
 * worst, for six matchings a row.
 */
final class Matchings {
    /** By left item: the right items that it may take. */
    private final long[] choices;

    /** By right item: the left item that has it, or -1. */
    private final int[] holder;

    private long visited;

    private Matchings(long[] choices) {
        this.choices = choices;
        holder = new int[choices.length];
        Arrays.fill(holder, -1);
    }

    /** False proves that the puzzle has no solution. True proves nothing. */
    static boolean exist(Candidates candidates) {
        int size = candidates.size();
        for (int[] unit : candidates.units()) {
            long[] values = new long[size];
            for (int place = 0; place < size; place++) {
                values[place] = candidates.mask(unit[place]);
            }
            if (!new Matchings(values).isPerfect()) {
                return false;
            }
        }
        for (int value = 0; value < size; value++) {
            long[] columnsOfRow = new long[size];
            long[] boxesOfRow = new long[size];
            long[] boxesOfColumn = new long[size];
            for (int cell = 0; cell < size * size; cell++) {
                long has = candidates.mask(cell) >>> value & 1;
                columnsOfRow[cell / size] |= has << cell % size;
                boxesOfRow[cell / size] |= has << candidates.boxOf(cell);
                boxesOfColumn[cell % size] |= has << candidates.boxOf(cell);
            }
            for (long[] choices : new long[][] {columnsOfRow, boxesOfRow, boxesOfColumn}) {
                if (!new Matchings(choices).isPerfect()) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean isPerfect() {
        for (int left = 0; left < choices.length; left++) {
            visited = 0;
            if (!augment(left)) {
                return false;
            }
        }
        return true;
    }

    private boolean augment(int left) {
        while ((choices[left] & ~visited) != 0) {
            int right = Long.numberOfTrailingZeros(choices[left] & ~visited);
            visited |= 1L << right;
            if (holder[right] < 0 || augment(holder[right])) {
                holder[right] = left;
                return true;
            }
        }
        return false;
    }
}
