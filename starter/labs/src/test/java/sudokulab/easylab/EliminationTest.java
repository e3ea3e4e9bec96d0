package sudokulab.easylab;

import static org.junit.jupiter.api.Assertions.fail;
import static sudokulab.easylab.Boards.board;
import static sudokulab.easylab.Boards.expect;
import static sudokulab.easylab.Boards.trying;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;

/** A test that runs out of time has almost surely met a loop that never ends. */
@Timeout(value = 10, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@TestMethodOrder(MethodOrderer.MethodName.class)
class EliminationTest {
    private static final Set<Integer> ALL = Set.of(1, 2, 3, 4, 5, 6, 7, 8, 9);
    private static final Set<Integer> ALL_BUT_NINE = Set.of(1, 2, 3, 4, 5, 6, 7, 8);

    private final Elimination elimination = new Elimination();

    @Test
    void task1AnEmptyBoardAllowsEveryValue() {
        expectCandidates(new Grid(9), new Cell(4, 4), ALL, "Nothing rules any value out.");
    }

    @Test
    void task1LeavesOutTheRowTheColumnAndTheBoxButNothingElse() {
        for (Cell blank : new Grid(9).cells()) {
            for (Cell clue : new Grid(9).cells()) {
                tryOneClue(blank, clue);
            }
        }
    }

    @Test
    void task1MatchesTheWorkedExample() {
        String hint = "Do you leave out every value of the row, the column and the box?";
        expectCandidates(board(Boards.EXAMPLE), new Cell(0, 2), Set.of(4), hint);
        expectCandidates(board(Boards.EXAMPLE), new Cell(1, 0), Set.of(6, 7), hint);
        expectCandidates(board(Boards.EXAMPLE), new Cell(5, 1), Set.of(1, 5, 7), hint);
    }

    @Test
    void task1MayFindNoCandidate() {
        expectCandidates(board(Boards.NO_CANDIDATE), new Cell(0, 0), Set.of(), "Every value is ruled out.");
    }

    @Test
    void task2FillsTheLastBlankWhereverItIs() {
        for (Cell cell : new Grid(9).cells()) {
            Grid board = board(Boards.EXAMPLE_SOLVED);
            board.set(cell, Grid.BLANK);
            expectPass(board, Boards.EXAMPLE_SOLVED, "Do you visit every blank, and only blanks?");
        }
    }

    @Test
    void task2FillsEveryBlankThatHasOneCandidate() {
        expectPass(board(Boards.ONE_PASS), Boards.ONE_PASS_SOLVED, "Do you go on after the first blank?");
    }

    @Test
    void task2ChangesNothingWhenNoBlankHasOneCandidate() {
        expectPass(board(Boards.NOT_EASY_STUCK), Boards.NOT_EASY_STUCK, "No blank has exactly one candidate.");
    }

    @Test
    void task2ReadsTheBoardAsItStoodAtTheStart() {
        String hint = "Do you read the candidates from the old board, and write on the new one?";
        expectPass(board(Boards.EXAMPLE), Boards.EXAMPLE_AFTER_ONE_PASS, hint);
    }

    @Test
    void task2ReportsABlankWithNoCandidate() {
        Grid board = board(Boards.NO_CANDIDATE);
        expectContradiction(board, elimination.pass(trying(board)), "the first cell has no candidate");
    }

    @Test
    void task2ReportsTwoBlanksThatNeedTheSameValue() {
        Grid board = board(Boards.SAME_LAST_CANDIDATE);
        expectContradiction(board, elimination.pass(trying(board)), "the first two cells both need a 9");
    }

    @Test
    void task3AcceptsAFullBoard() {
        expectSolve(board(Boards.EXAMPLE_SOLVED), Boards.EXAMPLE_SOLVED, "There is nothing left to do.");
    }

    @Test
    void task3GoesOnForAsManyPassesAsItTakes() {
        String hint = "Do you go on until a pass changes nothing?";
        expectSolve(board(Boards.EXAMPLE), Boards.EXAMPLE_SOLVED, hint);
        expectSolve(board(Boards.MANY_PASSES), Boards.MANY_PASSES_SOLVED, hint);
    }

    @Test
    void task3StopsWithoutGuessing() {
        expectSolve(board(Boards.NOT_EASY), Boards.NOT_EASY_STUCK, "A stuck board is returned as it stands.");
    }

    @Test
    void task3ReportsAContradictionInAnyPass() {
        Grid first = board(Boards.NO_CANDIDATE);
        expectContradiction(first, elimination.solve(trying(first)), "the first cell has no candidate");
        Grid later = board(Boards.LATE_CONTRADICTION);
        expectContradiction(later, elimination.solve(trying(later)), "a later pass runs into one");
    }

    /** Asks for the blank's candidates on a board whose only clue is a 9. */
    private void tryOneClue(Cell blank, Cell clue) {
        Grid board = new Grid(9);
        board.set(clue, 9);
        if (board.get(blank) != Grid.BLANK) {
            return;
        }
        if (clue.row() == blank.row()) {
            expectCandidates(board, blank, ALL_BUT_NINE, "The 9 is in its row. Do you look at the whole row?");
        } else if (clue.column() == blank.column()) {
            expectCandidates(board, blank, ALL_BUT_NINE, "The 9 is in its column. Do you look at the whole column?");
        } else if (clue.row() / 3 == blank.row() / 3 && clue.column() / 3 == blank.column() / 3) {
            expectCandidates(board, blank, ALL_BUT_NINE, "The 9 is in its box. Where does that box begin and end?");
        } else {
            String why = "The 9 is in another row, column and box. Where does this cell's box begin and end?";
            expectCandidates(board, blank, ALL, why);
        }
    }

    private void expectCandidates(Grid board, Cell cell, Set<Integer> expected, String hint) {
        Grid given = trying(board);
        Set<Integer> yours = elimination.candidates(given, cell.row(), cell.column());
        if (!expected.equals(yours)) {
            fail("candidates(board, %s, %s) should be %s on\n%sbut yours is %s. That cell is in %s. %s"
                    .formatted(
                            cell.row(),
                            cell.column(),
                            new TreeSet<>(expected),
                            Boards.marking(board, List.of(cell)),
                            yours,
                            cell,
                            hint));
        }
        expectUnchanged("candidates()", board, given);
    }

    private void expectPass(Grid board, String expected, String hint) {
        Grid given = trying(board);
        Optional<Grid> next = elimination.pass(given);
        expectUnchanged("pass()", board, given);
        expectBoard(board, next, board(expected), hint);
    }

    private void expectSolve(Grid puzzle, String expected, String hint) {
        Grid given = trying(puzzle);
        expectBoard(puzzle, elimination.solve(given), board(expected), hint);
        expectUnchanged("solve()", puzzle, given);
    }

    private static void expectUnchanged(String method, Grid before, Grid after) {
        if (!after.equals(before)) {
            fail(method + " must leave the board that it is given as it was, but it changed\n" + before + "to\n"
                    + Boards.markingDifferences(after, before) + "Do you write on a copy()?");
        }
    }

    private static void expectBoard(Grid start, Optional<Grid> actual, Grid expected, String hint) {
        String yours = actual.map(board -> Boards.markingDifferences(board, expected))
                .orElse("Optional.empty(), which means a contradiction. ");
        expect(
                actual.equals(Optional.of(expected)),
                "From\n%sthe board should be\n%sbut yours is\n%s%s",
                start,
                expected,
                yours,
                hint);
    }

    private static void expectContradiction(Grid start, Optional<Grid> actual, String why) {
        expect(
                actual.isEmpty(),
                "This board is a contradiction, because %s:\n%sThe answer should be Optional.empty(), but yours is\n%s",
                why,
                start,
                actual.orElse(start));
    }
}
