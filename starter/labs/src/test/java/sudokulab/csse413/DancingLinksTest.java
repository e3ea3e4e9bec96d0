package sudokulab.csse413;

import static org.assertj.core.api.Assertions.assertThat;
import static sudokulab.csse413.Boards.assertFindsNoSolution;
import static sudokulab.csse413.Boards.assertSolves;
import static sudokulab.csse413.Boards.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.ExtendWith;
import sudokulab.csse413.Matrix.Node;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;

@TaskTests
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@ExtendWith(SkipUnstartedTasks.class)
class DancingLinksTest {
    /** Row 1 has 1s in columns 0 and 1, row 2 in 1 and 2, row 3 in 0, 2 and 3, and row 4 in column 3. */
    private static final int[][] ROWS = {{0, 1}, {1, 2}, {0, 2, 3}, {3}};

    private final DancingLinks solver = new DancingLinks();

    @Test
    @Order(8)
    void task8NumbersEveryConstraintOnce() {
        for (Grid board : List.of(new Grid(4), new Grid(9), new Grid(16))) {
            int n = board.size();
            int[] ways = new int[4 * n * n];
            for (Cell cell : board.cells()) {
                for (int value = 1; value <= n; value++) {
                    int[] numbers = solver.constraints(board, cell, value);
                    assertThat(Arrays.stream(numbers).boxed())
                            .as("the constraints met by a %d at %s of a %dx%d board", value, cell, n, n)
                            .hasSize(4)
                            .doesNotHaveDuplicates()
                            .allSatisfy(number -> assertThat(number).isBetween(0, ways.length - 1));
                    Arrays.stream(numbers).forEach(number -> ways[number]++);
                }
            }
            assertThat(ways)
                    .as("how many choices meet each constraint of a %dx%d board", n, n)
                    .containsOnly(n);
        }
    }

    @Test
    @Order(8)
    void task8ChoicesShareAConstraintOnlyWhenTheyClash() {
        assertShared(1, new Cell(4, 7), 6, "the cell");
        assertShared(1, new Cell(4, 0), 5, "a row");
        assertShared(1, new Cell(8, 7), 5, "a column");
        assertShared(1, new Cell(3, 6), 5, "a box");
        assertShared(2, new Cell(4, 6), 5, "a row and a box");
        assertShared(0, new Cell(7, 4), 5, "no unit");
        assertShared(0, new Cell(4, 6), 6, "units but not a value");
    }

    @Test
    @Order(9)
    void task9UnlinksTheColumnAndItsRows() {
        Matrix matrix = smallMatrix();
        solver.cover(matrix.column(0));
        assertThat(describe(matrix))
                .as("the matrix %s after covering column 0", describe(smallMatrix()))
                .containsExactly(
                        "column 1, size 1: rows [2]", "column 2, size 1: rows [2]", "column 3, size 1: rows [4]");
    }

    @Test
    @Order(10)
    void task10PutsEverythingBack() {
        Matrix matrix = smallMatrix();
        solver.cover(matrix.column(0));
        List<String> halfWay = describe(matrix);
        solver.cover(matrix.column(2));
        solver.uncover(matrix.column(2));
        assertThat(describe(matrix)).as("after cover 0, cover 2, uncover 2").isEqualTo(halfWay);
        solver.uncover(matrix.column(0));
        assertThat(describe(matrix)).as("after uncovering column 0 too").isEqualTo(describe(smallMatrix()));
    }

    @Test
    @Order(11)
    void task11LeavesNoTraceWhenThereIsNoCover() {
        Matrix matrix = smallMatrix();
        Grid board = new Grid(4);
        assertThat(solver.search(matrix, board))
                .as("has %s an exact cover?", describe(smallMatrix()))
                .isFalse();
        assertThat(describe(matrix)).as("the matrix after a search that failed").isEqualTo(describe(smallMatrix()));
        assertThat(board).as("the board after a search that failed").isEqualTo(new Grid(4));
    }

    @Test
    @Order(11)
    void task11SolvesNineByNine() {
        assertSolves(solver, board(Boards.EXAMPLE));
        assertSolves(solver, board(Boards.HARD));
        assertSolves(solver, new Grid(9));
    }

    @Test
    @Order(11)
    void task11ReportsNoSolution() {
        assertFindsNoSolution(solver, board(Boards.HARD_UNSOLVABLE));
    }

    @Test
    @Order(11)
    void task11SolvesLargeBoardsByTakingTheShortestColumn() {
        assertSolves(solver, board(Boards.SIXTEEN));
        assertSolves(solver, board(Boards.TWENTY_FIVE));
    }

    private void assertShared(int expected, Cell cell, int value, String what) {
        int[] first = solver.constraints(new Grid(9), new Cell(4, 7), 5);
        int[] second = solver.constraints(new Grid(9), cell, value);
        assertThat(Arrays.stream(first).filter(a -> Arrays.stream(second).anyMatch(b -> a == b)))
                .as("constraints common to a 5 at %s and a %d at %s, which share %s", new Cell(4, 7), value, cell, what)
                .hasSize(expected);
    }

    private static Matrix smallMatrix() {
        Matrix matrix = new Matrix(4);
        for (int row = 0; row < ROWS.length; row++) {
            matrix.addRow(new Cell(0, row), row + 1, ROWS[row]);
        }
        return matrix;
    }

    /** What is linked now. Each link is checked against the one that points back, which also finds a broken ring. */
    private static List<String> describe(Matrix matrix) {
        List<String> columns = new ArrayList<>();
        Node head = matrix.root;
        do {
            assertThat(head.right.left == head)
                    .as("is each head its right neighbour's left?")
                    .isTrue();
            head = head.right;
            if (head != matrix.root) {
                columns.add("column " + head.column.number + ", size " + head.column.size + ": rows " + rows(head));
            }
        } while (head != matrix.root);
        return columns;
    }

    private static List<Integer> rows(Node head) {
        List<Integer> rows = new ArrayList<>();
        Node node = head;
        do {
            assertThat(node.down.up == node)
                    .as("in column %d, is node.down.up the node?", head.column.number)
                    .isTrue();
            node = node.down;
            rows.add(node.value);
        } while (node != head);
        return rows.subList(0, rows.size() - 1);
    }
}
