package sudokulab.reference.explain;

import java.util.List;
import sudokulab.kit.Cell;

/** Numbers cells row after row, and units through the rows, then the columns, then the boxes. */
record Units(int size) {
    private static final List<String> KINDS = List.of("row", "column", "box");

    int index(Cell cell) {
        return cell.row() * size + cell.column();
    }

    /** The cell's row, column and box. */
    List<Integer> of(Cell cell) {
        return List.of(cell.row(), size + cell.column(), 2 * size + box(cell.row(), cell.column()));
    }

    /** Which box, counting from 0 among the boxes. */
    int box(int row, int column) {
        int side = (int) Math.sqrt(size);
        return row / side * side + column / side;
    }

    /** A unit that holds both peers. */
    int sharedBy(Cell a, Cell b) {
        return of(a).stream().filter(of(b)::contains).findFirst().orElseThrow();
    }

    /** Such as "column 4". */
    String name(int unit) {
        return KINDS.get(unit / size) + " " + (unit % size + 1);
    }
}
