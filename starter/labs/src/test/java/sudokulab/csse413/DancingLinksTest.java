package sudokulab.csse413;

import static org.junit.jupiter.api.Assertions.fail;
import static sudokulab.csse413.Boards.board;
import static sudokulab.csse413.Boards.expect;
import static sudokulab.csse413.Boards.expectNoSolution;
import static sudokulab.csse413.Boards.expectSolves;
import static sudokulab.csse413.Boards.marking;
import static sudokulab.csse413.Boards.markingDifferences;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import sudokulab.csse413.Matrix.Column;
import sudokulab.csse413.Matrix.Node;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;

@TaskTests
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@ExtendWith(SkipUnstartedTasks.class)
class DancingLinksTest {
    /** Row 1 has 1s in columns 0 and 1, row 2 in 1 and 2, row 3 in 0, 2 and 3, and row 4 in column 3. */
    private static final int[][] ROWS = {{0, 1}, {1, 2}, {0, 2, 3}, {3}};

    private static final String WHOLE = describe(matrix(ROWS));
    private static final String UNDO_HINT = "After a row fails, do you uncover its columns in the reverse order?";

    private final DancingLinks solver = new DancingLinks();

    @Test
    @Order(8)
    void task8NumbersEveryConstraintOnce() {
        for (int n : Boards.SIZES) {
            Grid board = new Grid(n);
            // For each constraint, the cell of every choice that meets it.
            List<List<Cell>> ways = Stream.<List<Cell>>generate(ArrayList::new)
                    .limit(4L * n * n)
                    .toList();
            for (Cell cell : board.cells()) {
                for (int value = 1; value <= n; value++) {
                    int[] numbers = solver.constraints(board, cell, value);
                    if (numbers.length != 4 || Arrays.stream(numbers).anyMatch(i -> i < 0 || i >= ways.size())) {
                        fail("On\n%sa %s at %s should meet four constraints from 0 to %s. Yours: %s."
                                .formatted(
                                        marking(board, List.of(cell)),
                                        value,
                                        cell,
                                        ways.size() - 1,
                                        Arrays.toString(numbers)));
                    }
                    Arrays.stream(numbers).forEach(number -> ways.get(number).add(cell));
                }
            }
            for (int number = 0; number < ways.size(); number++) {
                if (ways.get(number).size() != n) {
                    fail("On a board of size " + n + ", that many choices meet each constraint. But "
                            + ways.get(number).size() + " meet your number " + number + ":\n"
                            + marking(board, ways.get(number)) + "Do two constraints share a number?");
                }
            }
        }
    }

    @Test
    @Order(8)
    void task8ChoicesShareAConstraintOnlyWhenTheyClash() {
        for (Cell first : new Grid(4).cells()) {
            for (Cell second : new Grid(4).cells()) {
                expectShared(new Grid(4), first, second);
            }
        }
        for (Cell second : new Grid(9).cells()) {
            expectShared(new Grid(9), new Cell(4, 7), second);
        }
    }

    @Test
    @Order(9)
    void task9UnlinksTheColumnAndItsRows() {
        Matrix matrix = matrix(ROWS);
        solver.cover(matrix.column(0));
        expectMatrix(matrix, "cover(0)", """
                | column 1, size 1: rows [2]
                | column 2, size 1: rows [2]
                | column 3, size 1: rows [4]
                """);
        solver.cover(matrix.column(2));
        expectMatrix(matrix, "cover(0) and cover(2)", """
                | column 1, size 0: rows []
                | column 3, size 1: rows [4]
                """);
    }

    @Test
    @Order(9)
    void task9LeavesWhatItUnlinksItsOwnLinks() {
        Matrix matrix = matrix(ROWS);
        Column column = matrix.column(1);
        Node node = column.down.right;
        List<Node> before = List.of(column.left, column.right, column.up, column.down, node.up, node.down);
        solver.cover(column);
        List<Node> after = Arrays.asList(column.left, column.right, column.up, column.down, node.up, node.down);
        expect(
                after.equals(before) && node.left.right == node && node.right.left == node,
                "A column or node that cover() unlinks must keep its own links: uncover() finds its place by them.");
    }

    @Test
    @Order(10)
    void task10PutsEverythingBack() {
        for (int first = 0; first < 4; first++) {
            Matrix matrix = matrix(ROWS);
            solver.cover(matrix.column(first));
            solver.uncover(matrix.column(first));
            expectMatrix(matrix, "cover(" + first + ") and uncover(" + first + ")", WHOLE);
        }
    }

    @Test
    @Order(10)
    void task10UndoesOnlyTheLastCover() {
        Matrix matrix = matrix(ROWS);
        solver.cover(matrix.column(0));
        String halfWay = describe(matrix);
        solver.cover(matrix.column(2));
        solver.uncover(matrix.column(2));
        expectMatrix(matrix, "cover(0), cover(2) and uncover(2)", halfWay);
        solver.uncover(matrix.column(0));
        expectMatrix(matrix, "cover(0), cover(2), uncover(2) and uncover(0)", WHOLE);
    }

    @Test
    @Order(11)
    void task11LeavesNoTraceWhenThereIsNoCover() {
        Matrix matrix = matrix(ROWS);
        Grid board = new Grid(4);
        expect(!solver.search(matrix, board), "No rows cover each column of this matrix exactly once:\n%s", WHOLE);
        expectMatrix(matrix, "a search that failed", WHOLE);
        expect(
                board.blanks() == 16,
                "A search that fails must clear what it wrote. Yours left\n%s",
                markingDifferences(board, new Grid(4)));
    }

    @Test
    @Order(11)
    void task11TakesTheShortestColumnFirst() {
        int[][] rows = {{0, 1}, {0, 3}, {1, 3}, {0, 1, 3}, {2}};
        List<Integer> covered = new ArrayList<>();
        DancingLinks watched = new DancingLinks() {
            @Override
            public void cover(Column column) {
                covered.add(column.number);
                super.cover(column);
            }
        };
        String given = describe(matrix(rows));
        expect(watched.search(matrix(rows), new Grid(9)), "Rows 4 and 5 cover this matrix exactly:\n%s", given);
        expect(covered.indexOf(2) == 0, "Cover the column with the fewest rows first. Here that is 2:\n%s", given);
    }

    @Test
    @Order(11)
    void task11SolvesFourByFour() {
        expectSolves(solver, board(Boards.FOUR_FULL), "What should happen when no column is left?");
        expectSolves(solver, board(Boards.FOUR_WRONG_TURN), UNDO_HINT);
        expectSolves(solver, new Grid(4), UNDO_HINT);
        expectNoSolution(solver, board(Boards.FOUR_HARD_UNSOLVABLE));
        expectNoSolution(solver, board(Boards.FOUR_CLASH));
    }

    @Test
    @Order(11)
    void task11TakesTheShortestColumnAtEveryStep() {
        expectSolves(new StepCheckedLinks(), new Grid(4), UNDO_HINT);
        expectSolves(new StepCheckedLinks(), board(Boards.HARD), UNDO_HINT);
        StepCheckedLinks checked = new StepCheckedLinks();
        expectSolves(checked, board(Boards.FEW_GUESSES), UNDO_HINT);
        Boards.expectFewGuesses(checked.guesses());
    }

    @Test
    @Order(11)
    @Timeout(value = 10, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void task11SolvesLargerBoards() {
        expectSolves(solver, board(Boards.EXAMPLE), UNDO_HINT);
        expectSolves(solver, board(Boards.HARD), UNDO_HINT);
        expectSolves(solver, new Grid(9), UNDO_HINT);
        expectNoSolution(solver, board(Boards.HARD_UNSOLVABLE));
        expectSolves(solver, board(Boards.SIXTEEN), UNDO_HINT);
        expectSolves(solver, board(Boards.TWENTY_FIVE), UNDO_HINT);
    }

    /** Two 1s share a constraint for each unit that holds both. A 1 and a 2 share one only in the same cell. */
    private void expectShared(Grid board, Cell a, Cell b) {
        int box = board.boxSize();
        boolean sameBox = a.row() / box == b.row() / box && a.column() / box == b.column() / box;
        int units = (a.row() == b.row() ? 1 : 0) + (a.column() == b.column() ? 1 : 0) + (sameBox ? 1 : 0);
        for (int value = 1; value <= 2; value++) {
            int expected = (a.equals(b) ? 1 : 0) + (value == 1 ? units : 0);
            int[] first = solver.constraints(board, a, 1);
            int[] second = solver.constraints(board, b, value);
            long shared = Arrays.stream(first)
                    .filter(i -> Arrays.stream(second).anyMatch(j -> i == j))
                    .count();
            if (shared != expected) {
                fail(
                        "On\n%sa 1 at %s and a %s at %s should have %s of their constraints in common. Yours are %s and %s."
                                .formatted(
                                        marking(board, List.of(a, b)),
                                        a,
                                        value,
                                        b,
                                        expected,
                                        Arrays.toString(first),
                                        Arrays.toString(second)));
            }
        }
    }

    private static void expectMatrix(Matrix matrix, String steps, String expected) {
        String yours = describe(matrix);
        expect(
                yours.equals(expected),
                "The matrix begins as\n%sAfter %s it should be\n%sbut yours is\n%s",
                WHOLE,
                steps,
                expected,
                yours);
    }

    /** Four columns, and these rows. Row i stands for writing i in the i-th cell of a board. */
    private static Matrix matrix(int[][] rows) {
        Matrix matrix = new Matrix(4);
        for (int row = 0; row < rows.length; row++) {
            matrix.addRow(new Cell(0, row), row + 1, rows[row]);
        }
        return matrix;
    }

    /** What is linked now. Each link is checked against the one that points back, which also finds a broken ring. */
    private static String describe(Matrix matrix) {
        StringBuilder text = new StringBuilder();
        Node head = matrix.root;
        do {
            expect(head.right.left == head, "In the ring of columns, head.right.left is not head. Set both links.");
            head = head.right;
            if (head != matrix.root) {
                text.append("| column " + head.column.number + ", size " + head.column.size + ": rows " + rows(head));
                text.append('\n');
            }
        } while (head != matrix.root);
        return text.toString();
    }

    private static List<Integer> rows(Node head) {
        List<Integer> rows = new ArrayList<>();
        Node node = head;
        do {
            expect(node.down.up == node, "In column %s, node.down.up is not node. Set both links.", head.column.number);
            node = node.down;
            rows.add(node.value);
        } while (node != head);
        return rows.subList(0, rows.size() - 1);
    }
}
