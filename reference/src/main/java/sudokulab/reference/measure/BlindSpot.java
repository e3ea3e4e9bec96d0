package sudokulab.reference.measure;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;
import sudokulab.reference.measure.Order.Scan;

/**
 * The cells that a 9x9 backtracker's rule check never looks at, as when a loop stops one short. Such a program still
 * solves most puzzles: a cell in the blind spot does look at the others, and the other two rules mostly make up for the rest.
 */
public enum BlindSpot {
    LAST_ROW_OF_BOX("the last row of a box", Scan.BOXES, cell -> cell / 9 % 3 == 2),
    LAST_COLUMN_OF_BOX("the last column of a box", Scan.BOXES, cell -> cell % 3 == 2),
    LAST_CELL_OF_ROW("the last cell of a row", Scan.ROWS, cell -> cell % 9 == 8),
    LAST_CELL_OF_COLUMN("the last cell of a column", Scan.COLUMNS, cell -> cell / 9 == 8),
    FIRST_ROW_OF_BOX("the first row of a box", Scan.BOXES, cell -> cell / 9 % 3 == 0),
    FIRST_COLUMN_OF_BOX("the first column of a box", Scan.BOXES, cell -> cell % 3 == 0),
    MIDDLE_ROW_OF_BOX("the middle row of a box", Scan.BOXES, cell -> cell / 9 % 3 == 1),
    MIDDLE_COLUMN_OF_BOX("the middle column of a box", Scan.BOXES, cell -> cell % 3 == 1);

    /** A search that takes longer might still end well within its time, so it does not count as caught. */
    private static final long BUDGET = 200_000;

    private final String cells;

    private final Scan checking;
    private final IntPredicate skipped;

    /** The cells that are {@code skipped}, counted row after row, when it is {@code checking} that kind of unit. */
    BlindSpot(String cells, Scan checking, IntPredicate skipped) {
        this.cells = cells;
        this.checking = checking;
        this.skipped = skipped;
    }

    /** A program with a blind spot. */
    public record Backtracker(BlindSpot spot, Search search, Order order) {
        /** Each blind spot in each common search: those that start at the top left. */
        public static final List<Backtracker> COMMON = common();

        private static List<Backtracker> common() {
            List<Backtracker> all = new ArrayList<>();
            for (BlindSpot spot : values()) {
                Order.USUAL.stream()
                        .filter(order -> !order.fromBottom() && !order.fromRight())
                        .forEach(order -> all.add(new Backtracker(spot, Search.PLAIN, order)));
                all.add(new Backtracker(spot, Search.FEWEST_CANDIDATES, Order.USUAL.get(0)));
            }
            return List.copyOf(all);
        }

        /** Those that none of these puzzles catches. Each must be 9x9, with no repeated clue. */
        public static List<Backtracker> passing(List<Grid> puzzles) {
            return COMMON.stream()
                    .filter(program -> puzzles.stream().noneMatch(program::failsOn))
                    .toList();
        }

        /** Does it fill the board against the rules? */
        public boolean failsOn(Grid puzzle) {
            CandidateBoard board = CandidateBoard.overlooking(puzzle, spot.checking, spot.skipped);
            return search.placements(board, order, BUDGET) <= BUDGET
                    && !Rules.repeats(board.toGrid()).isEmpty();
        }
    }

    @Override
    public String toString() {
        return cells;
    }
}
