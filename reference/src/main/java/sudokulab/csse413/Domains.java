package sudokulab.csse413;

import java.util.ArrayList;
import java.util.List;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;
import sudokulab.kit.Units;

/**
 * Given. The candidates of every cell: what the textbook calls the variables' domains.
 *
 * <p>It stores candidates and knows which cells are peers (share a row, column or box). It draws no conclusions: taking
 * a value from one cell changes no other cell.
 */
public final class Domains {
    private final int size;
    private final List<Cell> cells;
    private final Units units;

    /** Bit {@code v - 1} of {@code bits[row * size + column]} is set while v is a candidate of that cell. */
    private final long[] bits;

    /** A clue starts with its own value as its one candidate, and a blank with every value. */
    public Domains(Grid puzzle) {
        size = puzzle.size();
        cells = List.copyOf(puzzle.cells());
        units = Units.of(size);
        bits = new long[cells.size()];
        for (Cell cell : cells) {
            bits[index(cell)] = puzzle.get(cell) == Grid.BLANK ? -1L >>> (Long.SIZE - size) : bit(puzzle.get(cell));
        }
    }

    private Domains(Domains original) {
        size = original.size;
        cells = original.cells;
        units = original.units;
        bits = original.bits.clone();
    }

    /** The same candidates. Changing one does not change the other. */
    public Domains copy() {
        return new Domains(this);
    }

    /** The board's size, which is also the largest value. */
    public int size() {
        return size;
    }

    /** Every cell, row after row. */
    public List<Cell> cells() {
        return cells;
    }

    /** The cells of every unit: the rows, then the columns, then the boxes. */
    public List<List<Cell>> units() {
        return units.all();
    }

    /** An arc from each of this cell's peers to the cell. */
    public List<Arc> arcsTo(Cell cell) {
        List<Arc> arcs = new ArrayList<>(3 * size);
        for (int i = 0; i < size; i++) {
            if (i != cell.column()) {
                arcs.add(new Arc(at(cell.row(), i), cell));
            }
        }
        for (int i = 0; i < size; i++) {
            if (i != cell.row()) {
                arcs.add(new Arc(at(i, cell.column()), cell));
            }
        }
        for (Cell peer : units().get(2 * size + units.box(cell.row(), cell.column()))) {
            if (peer.row() != cell.row() && peer.column() != cell.column()) {
                arcs.add(new Arc(peer, cell));
            }
        }
        return arcs;
    }

    /** How many candidates the cell has. */
    public int count(Cell cell) {
        return Long.bitCount(bits[index(cell)]);
    }

    /** Is the value one of the cell's candidates? */
    public boolean contains(Cell cell, int value) {
        return (bits[index(cell)] & bit(value)) != 0;
    }

    /** The cell's candidates, smallest first, in a new array. */
    public int[] candidates(Cell cell) {
        int[] candidates = new int[count(cell)];
        long rest = bits[index(cell)];
        for (int i = 0; i < candidates.length; i++) {
            candidates[i] = Long.numberOfTrailingZeros(rest) + 1;
            rest &= rest - 1;
        }
        return candidates;
    }

    /** The cell's one candidate, or {@link Grid#BLANK} if it has several or none. */
    public int value(Cell cell) {
        return count(cell) == 1 ? Long.numberOfTrailingZeros(bits[index(cell)]) + 1 : Grid.BLANK;
    }

    /** Takes a candidate from the cell. Returns whether the cell had it. */
    public boolean remove(Cell cell, int value) {
        boolean had = contains(cell, value);
        bits[index(cell)] &= ~bit(value);
        return had;
    }

    /** Makes the value the cell's one candidate. */
    public void assign(Cell cell, int value) {
        bits[index(cell)] = bit(value);
    }

    /** The board of the cells that have one candidate, with blanks for the rest. */
    public Grid toGrid() {
        Grid grid = new Grid(size);
        for (Cell cell : cells) {
            grid.set(cell, value(cell));
        }
        return grid;
    }

    private Cell at(int row, int column) {
        return cells.get(row * size + column);
    }

    private int index(Cell cell) {
        return cell.row() * size + cell.column();
    }

    private long bit(int value) {
        if (value < 1 || value > size) {
            throw new IllegalArgumentException("A candidate is a value from 1 to " + size + ", not " + value + ".");
        }
        return 1L << (value - 1);
    }
}
