package sudokulab.csse413;

import static org.assertj.core.api.Assertions.assertThat;
import static sudokulab.csse413.Boards.assertFindsNoSolution;
import static sudokulab.csse413.Boards.assertSolves;
import static sudokulab.csse413.Boards.board;

import org.junit.jupiter.api.Test;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;

@TaskTests
class BacktrackingTest {
    private final Backtracking solver = new Backtracking();

    @Test
    void task1RefusesAValueInTheRow() {
        assertConsistent(false, withFiveAt(9, 4, 0), 4, 7, 5);
    }

    @Test
    void task1RefusesAValueInTheColumn() {
        assertConsistent(false, withFiveAt(9, 8, 7), 4, 7, 5);
    }

    @Test
    void task1RefusesAValueInTheBox() {
        assertConsistent(false, withFiveAt(9, 3, 6), 4, 7, 5);
        assertConsistent(false, withFiveAt(9, 5, 8), 4, 7, 5);
    }

    @Test
    void task1AllowsAValueThatStandsElsewhere() {
        assertConsistent(true, withFiveAt(9, 7, 4), 4, 7, 5);
        assertConsistent(true, withFiveAt(9, 2, 6), 4, 7, 5);
        assertConsistent(true, withFiveAt(9, 4, 0), 4, 7, 6);
    }

    @Test
    void task1KnowsThatBoxesAreNotAlwaysThreeWide() {
        assertConsistent(false, withFiveAt(16, 3, 3), 0, 0, 5);
        assertConsistent(true, withFiveAt(16, 3, 3), 4, 4, 5);
        assertConsistent(false, withFiveAt(16, 0, 15), 0, 0, 5);
    }

    @Test
    void task2FillsAnEmptyFourByFourBoard() {
        assertSolves(solver, new Grid(4));
    }

    @Test
    void task2FillsAnEmptyNineByNineBoard() {
        assertSolves(solver, new Grid(9));
    }

    @Test
    void task2SolvesAnEasyBoard() {
        assertSolves(solver, board(Boards.EASY));
    }

    @Test
    void task2SolvesTheWorkedExample() {
        assertSolves(solver, board(Boards.EXAMPLE));
    }

    @Test
    void task2AcceptsAFullBoard() {
        assertSolves(solver, Grid.of(1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1));
    }

    @Test
    void task2ReportsNoSolution() {
        assertFindsNoSolution(solver, board(Boards.UNSOLVABLE));
    }

    @Test
    void task2TakesBackEveryGuessThatFails() {
        Grid board = board(Boards.UNSOLVABLE);
        solver.backtrack(board);
        assertThat(board)
                .as("a board with no solution after backtrack(). Do you clear a cell when a guess fails?")
                .isEqualTo(board(Boards.UNSOLVABLE));
    }

    private void assertConsistent(boolean expected, Grid board, int row, int column, int value) {
        Grid given = board.copy();
        assertThat(solver.isConsistent(given, row, column, value))
                .as(
                        "can %s, which is (%d, %d) in code, take a %d?%n%s",
                        new Cell(row, column), row, column, value, board)
                .isEqualTo(expected);
        assertThat(given).as("the board after isConsistent() has read it").isEqualTo(board);
    }

    private static Grid withFiveAt(int size, int row, int column) {
        Grid board = new Grid(size);
        board.set(row, column, 5);
        return board;
    }
}
