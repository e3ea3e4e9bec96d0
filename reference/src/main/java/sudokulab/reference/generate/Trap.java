package sudokulab.reference.generate;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;
import sudokulab.kit.Units;

/**
 * A place in a full 9x9 grid where a box check that skips some cells can go wrong. Four corners in four boxes hold two
 * values crosswise, so exchanging the values keeps every row and column right. Each box then holds a value twice. If
 * the corners are blank, and the four twins are clues that the check skips, it cannot tell this from the solution.
 *
 * <p>Nothing smaller misleads a search by rows that skips the last row of a box, so random puzzles hardly ever do.
 */
record Trap(List<Cell> corners, List<Cell> twins) {
    private static final Units UNITS = Units.of(9);

    /** The first whose twins are all skipped, if there is one. */
    static Optional<Trap> in(Grid full, Predicate<Cell> skipped) {
        List<Cell> cells = full.cells();
        for (Cell first : cells) {
            for (Cell last : cells) {
                boolean across = first.row() / 3 < last.row() / 3 && first.column() / 3 < last.column() / 3;
                if (across && full.get(first) == full.get(last)) {
                    Cell right = new Cell(first.row(), last.column());
                    Cell below = new Cell(last.row(), first.column());
                    if (full.get(right) == full.get(below)) {
                        List<Cell> twins = List.of(
                                twin(full, first, right),
                                twin(full, right, first),
                                twin(full, below, first),
                                twin(full, last, right));
                        if (twins.stream().allMatch(skipped)) {
                            return Optional.of(new Trap(List.of(first, right, below, last), twins));
                        }
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** The cell in the corner's box that holds the other corner's value. */
    private static Cell twin(Grid full, Cell corner, Cell other) {
        for (Cell cell : UNITS.all().get(2 * 9 + UNITS.box(corner.row(), corner.column()))) {
            if (full.get(cell) == full.get(other)) {
                return cell;
            }
        }
        throw new IllegalArgumentException("The grid is not full.");
    }
}
