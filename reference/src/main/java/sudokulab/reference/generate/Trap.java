package sudokulab.reference.generate;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;

/**
 * A place in a full 9x9 grid where a box check that skips some cells can go wrong. Four corners in four boxes hold two
 * values crosswise, so exchanging the values keeps every row and column right. Each box then holds a value twice. If
 * the corners are blank, and the four twins are clues that the check skips, it cannot tell this from the solution.
 *
 * <p>Nothing smaller misleads a search by rows that skips the last row of a box, so random puzzles hardly ever do.
 */
record Trap(List<Cell> corners, List<Cell> twins) {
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
        return IntStream.range(0, 9)
                .mapToObj(i -> new Cell(corner.row() / 3 * 3 + i / 3, corner.column() / 3 * 3 + i % 3))
                .filter(cell -> full.get(cell) == full.get(other))
                .findFirst()
                .orElseThrow();
    }
}
