package sudokulab.reference.explain;

import java.util.List;
import sudokulab.kit.Cell;
import sudokulab.kit.Units;

/** How the page numbers cells (row after row) and {@link Units}, and what it calls a unit. */
record Numbering(int size) {
    private static final List<String> KINDS = List.of("row", "column", "box");

    int index(Cell cell) {
        return cell.row() * size + cell.column();
    }

    /** The cell's row, column and box. */
    List<Integer> of(Cell cell) {
        return Units.of(size).containing(cell);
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
