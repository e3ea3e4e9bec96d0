package sudokulab.kit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A Sudoku board of any square size from 4 to 64. Each cell holds a value from 1 to the size, or {@link #BLANK}.
 *
 * <p>A grid only stores values. It does not know the rules, so it lets you write a value that breaks them.
 */
public class Grid {
    /** What a cell holds while its value is unknown. */
    public static final int BLANK = 0;

    /** The sizes that a board can have, in words for a message. */
    public static final String SIZES = "4, 9, 16, 25, 36, 49 or 64";

    private final int size;
    private final int boxSize;

    /** The cell at (row, column) is {@code values[row * size + column]}. */
    private final int[] values;

    /** Makes a board of blanks. */
    public Grid(int size) {
        if (!isSize(size)) {
            throw new IllegalArgumentException("A board's size is " + SIZES + ", not " + size + ".");
        }
        this.size = size;
        this.boxSize = (int) Math.sqrt(size);
        this.values = new int[size * size];
    }

    /** Makes a board from its values, row after row. */
    public static Grid of(int... values) {
        Grid grid = new Grid((int) Math.sqrt(values.length));
        if (values.length != grid.values.length) {
            throw new IllegalArgumentException(values.length + " values do not make a square board.");
        }
        for (int i = 0; i < values.length; i++) {
            grid.set(i / grid.size, i % grid.size, values[i]);
        }
        return grid;
    }

    /** Can a board have this many rows? */
    public static boolean isSize(int size) {
        int boxSize = (int) Math.sqrt(size);
        return size >= 4 && size <= 64 && boxSize * boxSize == size;
    }

    /** The number of rows, which is also the number of columns and the largest value. */
    public int size() {
        return size;
    }

    /** The number of rows in a box: 3 on a 9x9 board. */
    public int boxSize() {
        return boxSize;
    }

    public int get(int row, int column) {
        return values[index(row, column)];
    }

    public int get(Cell cell) {
        return get(cell.row(), cell.column());
    }

    /** Writes a value into a cell, or clears the cell if the value is {@link #BLANK}. */
    public void set(int row, int column, int value) {
        if (value < BLANK || value > size) {
            throw new IllegalArgumentException("A cell holds 0 to " + size + ", not " + value + ".");
        }
        values[index(row, column)] = value;
    }

    public void set(Cell cell, int value) {
        set(cell.row(), cell.column(), value);
    }

    /** Every cell, row after row. */
    public List<Cell> cells() {
        List<Cell> cells = new ArrayList<>(values.length);
        for (int i = 0; i < values.length; i++) {
            cells.add(new Cell(i / size, i % size));
        }
        return cells;
    }

    /** How many cells are blank. */
    public int blanks() {
        int blanks = 0;
        for (int value : values) {
            blanks += value == BLANK ? 1 : 0;
        }
        return blanks;
    }

    /** The values, row after row, in a new array. */
    public int[] toArray() {
        return values.clone();
    }

    /** A board with the same values. Changing one does not change the other. */
    public Grid copy() {
        Grid copy = new Grid(size);
        System.arraycopy(values, 0, copy.values, 0, values.length);
        return copy;
    }

    private int index(int row, int column) {
        if (row < 0 || row >= size || column < 0 || column >= size) {
            throw new IndexOutOfBoundsException(
                    "(" + row + ", " + column + ") is off the board: both count from 0 to " + (size - 1) + ".");
        }
        return row * size + column;
    }

    @Override
    public final boolean equals(Object other) {
        return other instanceof Grid grid && Arrays.equals(values, grid.values);
    }

    @Override
    public final int hashCode() {
        return Arrays.hashCode(values);
    }

    /** Draws the board, with lines between boxes and a dot for each blank. */
    @Override
    public String toString() {
        int width = size > 9 ? 3 : 2;
        String rule = ("+" + "-".repeat(boxSize * width + 1)).repeat(boxSize) + "+\n";
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < size; row++) {
            text.append(row % boxSize == 0 ? rule : "").append('|');
            for (int column = 0; column < size; column++) {
                String value = get(row, column) == BLANK ? "." : Integer.toString(get(row, column));
                text.append(" ".repeat(width - value.length())).append(value);
                text.append((column + 1) % boxSize == 0 ? " |" : "");
            }
            text.append('\n');
        }
        return text.append(rule).toString();
    }
}
