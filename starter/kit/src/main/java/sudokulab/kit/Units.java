package sudokulab.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The units of a board: its rows, columns and boxes. No unit may hold a value twice.
 *
 * <p>Units are numbered from 0: first the rows, then the columns, then the boxes. On a 9x9 board, unit 0 is the top row,
 * unit 9 is the left column, and unit 18 is the top left box.
 */
public final class Units {
    /** All boards of one size have the same units, so they are listed once. */
    private static final Map<Integer, Units> BY_SIZE = new ConcurrentHashMap<>();

    private final int size;
    private final int boxSize;
    private final List<List<Cell>> all;

    private Units(int size) {
        Grid board = new Grid(size);
        this.size = size;
        this.boxSize = board.boxSize();
        List<List<Cell>> units = new ArrayList<>();
        for (int unit = 0; unit < 3 * size; unit++) {
            units.add(new ArrayList<>());
        }
        for (Cell cell : board.cells()) {
            for (int unit : containing(cell)) {
                units.get(unit).add(cell);
            }
        }
        this.all = units.stream().map(List::copyOf).toList();
    }

    /** The units of a board with this many rows. */
    public static Units of(int size) {
        return BY_SIZE.computeIfAbsent(size, Units::new);
    }

    /** The cells of every unit. Within a unit they come row after row. */
    public List<List<Cell>> all() {
        return all;
    }

    /** The numbers of the cell's row, column and box. */
    public List<Integer> containing(Cell cell) {
        return List.of(cell.row(), size + cell.column(), 2 * size + box(cell.row(), cell.column()));
    }

    /** Which box holds this cell, counting only the boxes: from 0 at the top left, row after row. */
    public int box(int row, int column) {
        return row / boxSize * boxSize + column / boxSize;
    }
}
