package sudokulab.reference.fast.bands;

import static sudokulab.reference.fast.bands.BitBoards.LONGS;
import static sudokulab.reference.fast.bands.BitBoards.OPEN;

import java.util.ArrayList;
import java.util.List;
import sudokulab.kit.Grid;

/**
 * Depth-first search of 9x9 puzzles on {@link BitBoards}, one puzzle after another. A puzzle comes as a grid, or as
 * <em>digits</em>: 81 ASCII digits, row after row, with 0 for a blank.
 *
 * <p>Method: propagate, then guess a cell's lowest candidate, and put the board without that candidate on a stack.
 * Invariant: each solution that has not been found is a solution of exactly one board on the stack. Cost: a guess copies
 * twenty longs and allocates nothing; the number of guesses is exponential at worst, so the caller bounds it.
 */
public final class BandSearch {
    /** Of the puzzle last started. */
    public long guesses;

    public long conflicts;

    private final long maxGuesses;

    /** Each guess closes a cell, which bounds the height. A board is made when it is first needed. */
    private final long[][] stack = new long[82][];

    /** By board on the stack: the values that have changed since it was last propagated. */
    private final int[] changed = new int[stack.length];

    private int height;
    private boolean gaveUp;

    public BandSearch(long maxGuesses) {
        this.maxGuesses = maxGuesses;
        stack[0] = new long[LONGS];
    }

    /** As many solutions as wanted. If there are fewer, either the puzzle has no more or the search gave up. */
    public List<Grid> solutions(Grid puzzle, int wanted) {
        byte[] digits = digits(puzzle);
        start(digits, 0);
        List<Grid> solutions = new ArrayList<>(2);
        while (solutions.size() < wanted && findNext()) {
            writeSolution(digits, 0);
            solutions.add(grid(digits, 0));
        }
        return solutions;
    }

    /** Turns to the puzzle at this offset. */
    public void start(byte[] digits, int offset) {
        BitBoards.read(stack[0], digits, offset);
        changed[0] = BitBoards.EVERY_VALUE;
        height = 1;
        guesses = 0;
        conflicts = 0;
        gaveUp = false;
    }

    /** Searches on to the next solution. Returns false if there is none, or if the guesses ran out. */
    public boolean findNext() {
        while (height > 0 && guesses < maxGuesses) {
            long[] board = stack[--height];
            if (!BitBoards.propagate(board, changed[height])) {
                conflicts++;
            } else if ((board[OPEN] | board[OPEN + 1]) == 0) {
                return true;
            } else {
                guess(board);
            }
        }
        gaveUp = height > 0;
        return false;
    }

    /** Writes the solution that was just found. */
    public void writeSolution(byte[] digits, int offset) {
        BitBoards.write(stack[height], digits, offset);
    }

    /** Did the guesses run out before the search had ended? */
    public boolean gaveUp() {
        return gaveUp;
    }

    private void guess(long[] board) {
        int bit = BitBoards.chooseCell(board);
        int value = Integer.numberOfTrailingZeros(BitBoards.valuesAt(board, bit));
        if (stack[height + 1] == null) {
            stack[height + 1] = new long[LONGS];
        }
        System.arraycopy(board, 0, stack[height + 1], 0, LONGS);
        BitBoards.strikePeers(stack[height + 1], value, bit);
        board[2 * value + (bit >> 6)] &= ~(1L << bit);
        changed[height++] = 1 << value;
        changed[height++] = 1 << value;
        guesses++;
    }

    public static byte[] digits(Grid grid) {
        int[] values = grid.toArray();
        byte[] digits = new byte[81];
        for (int cell = 0; cell < 81; cell++) {
            digits[cell] = (byte) ('0' + values[cell]);
        }
        return digits;
    }

    public static Grid grid(byte[] digits, int offset) {
        Grid grid = new Grid(9);
        for (int row = 0; row < 9; row++) {
            for (int column = 0; column < 9; column++) {
                grid.set(row, column, digits[offset + 9 * row + column] - '0');
            }
        }
        return grid;
    }
}
