package sudokulab.csse413;

import static org.junit.jupiter.api.Assertions.fail;
import static sudokulab.csse413.Boards.board;
import static sudokulab.csse413.Boards.expect;
import static sudokulab.csse413.Boards.expectNoSolution;
import static sudokulab.csse413.Boards.expectSolves;
import static sudokulab.csse413.Boards.marking;
import static sudokulab.csse413.Boards.markingDifferences;
import static sudokulab.csse413.Boards.trying;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;

@TaskTests
class BacktrackingTest {
    private static final String SIZE_HINT = "Does a 3 or a 9 stand where boxSize() or size() should?";
    private static final String SEARCH_HINT = "Do you try every value, and go on to the next when a guess fails?";

    private final Backtracking solver = new Backtracking();

    @Test
    void task1AllowsEveryValueOnAnEmptyBoard() {
        for (int size : Boards.SIZES) {
            for (int value = 1; value <= size; value++) {
                expectConsistent(true, new Grid(size), new Cell(0, 0), value, "Nothing rules it out.");
            }
        }
    }

    @Test
    void task1LooksAtTheRowTheColumnAndTheBoxAndNowhereElse() {
        for (Cell blank : new Grid(4).cells()) {
            tryOneClueEverywhere(4, blank);
        }
        for (Cell blank : new Grid(9).cells()) {
            tryOneClueEverywhere(9, blank);
        }
        for (Cell blank : List.of(new Cell(0, 0), new Cell(6, 11), new Cell(15, 12))) {
            tryOneClueEverywhere(16, blank);
        }
    }

    @Test
    void task1MindsOnlyTheValueThatIsAskedAbout() {
        Grid board = board("0200 0400 3000 0000");
        expectConsistent(true, board, new Cell(0, 0), 1, "Its row, column and box hold only other values.");
        for (int value = 2; value <= 4; value++) {
            expectConsistent(false, board, new Cell(0, 0), value, "Its row, column or box has one.");
        }
    }

    @Test
    void task2AcceptsAFullBoard() {
        expectSolves(solver, board(Boards.FOUR_FULL), "What should happen when no blank is left?");
    }

    @Test
    void task2FillsTheLastBlankWhereverItIs() {
        for (Cell cell : new Grid(4).cells()) {
            Grid puzzle = board(Boards.FOUR_FULL);
            puzzle.set(cell, Grid.BLANK);
            expectSolves(solver, puzzle, "Do you try every value from 1 to size()?");
        }
    }

    @Test
    void task2TakesBackEveryGuessThatFails() {
        for (String rows : List.of(Boards.FOUR_UNSOLVABLE, Boards.FOUR_HARD_UNSOLVABLE)) {
            Grid puzzle = board(rows);
            expectNoSolution(solver, puzzle);
            Grid after = trying(puzzle);
            solver.backtrack(after);
            expect(
                    after.equals(puzzle),
                    "This puzzle has no solution, so backtrack() must leave it as it was:\n%sYours left\n%s"
                            + "Do you clear a cell when a guess fails?",
                    puzzle,
                    markingDifferences(after, puzzle));
        }
    }

    @Test
    void task2TriesAnotherValueAfterAWrongGuess() {
        expectSolves(solver, board(Boards.FOUR_WRONG_TURN), SEARCH_HINT);
        expectSolves(solver, new Grid(4), SEARCH_HINT);
    }

    @Test
    void task2AsksIsConsistentAtEveryStep() {
        if (Arrays.stream(Backtracking.class.getDeclaredMethods())
                .noneMatch(own -> own.getName().equals("isConsistent"))) {
            // Task 1 tells you that the method is missing.
            return;
        }
        for (Cell cell : new Grid(4).cells()) {
            int wanted = 1 + (cell.row() + cell.column()) % 4;
            Backtracking choosy = new Backtracking() {
                @Override
                public boolean isConsistent(Grid board, int row, int column, int value) {
                    boolean allowed = value == wanted || !cell.equals(new Cell(row, column));
                    return allowed && super.isConsistent(board, row, column, value);
                }
            };
            Grid board = trying(new Grid(4));
            expect(
                    choosy.backtrack(board) && board.get(cell) == wanted,
                    "In this test isConsistent() allows only a %s at %s of an empty board, but backtrack() gave\n%s"
                            + "Do you ask isConsistent() before you write any value, and try every value?",
                    wanted,
                    cell,
                    marking(board, List.of(cell)));
        }
    }

    @Test
    void task2SolvesNineByNine() {
        expectSolves(solver, board(Boards.EASY), SEARCH_HINT);
        expectSolves(solver, board(Boards.EXAMPLE), SEARCH_HINT);
        expectSolves(solver, new Grid(9), SEARCH_HINT);
    }

    @Test
    void task2ReportsNoSolution() {
        expectNoSolution(solver, board(Boards.FOUR_CLASH));
        expectNoSolution(solver, board(Boards.UNSOLVABLE));
    }

    /** Puts one clue in each other cell in turn, and asks whether the blank can take that value too. */
    private void tryOneClueEverywhere(int size, Cell blank) {
        for (Cell clue : new Grid(size).cells()) {
            if (clue.row() == blank.row() && clue.column() == blank.column()) {
                continue;
            }
            Grid board = new Grid(size);
            board.set(clue, size);
            int box = board.boxSize();
            if (clue.row() == blank.row()) {
                expectConsistent(false, board, blank, size, "Its row has one. Do you look at the whole row?");
            } else if (clue.column() == blank.column()) {
                expectConsistent(false, board, blank, size, "Its column has one. Do you look at the whole column?");
            } else if (clue.row() / box == blank.row() / box && clue.column() / box == blank.column() / box) {
                expectConsistent(false, board, blank, size, "Its box has one. Where does that box begin and end?");
            } else {
                String why = "The clue is in another row, column and box. Where does this cell's box begin and end?";
                expectConsistent(true, board, blank, size, why);
            }
        }
    }

    private void expectConsistent(boolean expected, Grid board, Cell cell, int value, String why) {
        Grid given = trying(board);
        if (isConsistent(given, cell, value) != expected) {
            fail("isConsistent(board, %s, %s, %s) should be %s on\n%sThat asks whether %s can take a %s. %s"
                    .formatted(
                            cell.row(),
                            cell.column(),
                            value,
                            expected,
                            marking(board, List.of(cell)),
                            cell,
                            value,
                            why));
        }
        if (!given.equals(board)) {
            fail("isConsistent() must only read the board, but it changed\n" + board + "to\n"
                    + markingDifferences(given, board));
        }
    }

    private boolean isConsistent(Grid board, Cell cell, int value) {
        try {
            return solver.isConsistent(board, cell.row(), cell.column(), value);
        } catch (IndexOutOfBoundsException offTheBoard) {
            throw new AssertionError(
                    "isConsistent() looks outside this board:\n" + board + offTheBoard.getMessage()
                            + " Where do your loops end? " + SIZE_HINT,
                    offTheBoard);
        }
    }
}
