package sudokulab.easylab;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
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
    // A board is its nine rows, with 0 for a blank. The first is the handout's worked example.
    private static final String EXAMPLE =
            "530678912 002195308 198342067 809761423 426803790 003924806 061537284 287419605 345286170";
    private static final String EXAMPLE_AFTER_ONE_PASS =
            "534678912 072195348 198342567 859761423 426853791 703924856 961537284 287419635 345286179";
    private static final String EXAMPLE_SOLVED =
            "534678912 672195348 198342567 859761423 426853791 713924856 961537284 287419635 345286179";
    private static final String ONE_PASS =
            "005269781 680071493 197800562 826195007 374682900 951743008 519300874 240050136 003418259";
    private static final String ONE_PASS_SOLVED =
            "435269781 682571493 197834562 826195347 374682915 951743628 519326874 248957136 763418259";
    private static final String MANY_PASSES =
            "800325400 042000000 700090030 000004000 000008005 938070000 000006001 000800500 017000380";
    private static final String MANY_PASSES_SOLVED =
            "891325467 342687159 756491238 175964823 624138795 938572614 283756941 469813572 517249386";
    private static final String NOT_EASY =
            "090042010 005000000 300000904 000000193 520700006 000001000 900050060 000204007 000016800";
    private static final String NOT_EASY_STUCK =
            "090042010 005000000 300000904 000000193 520700486 000001000 900050060 000204007 000016800";
    private static final String NO_CANDIDATE =
            "012345678 000000000 000000000 000000000 900000000 000000000 000000000 000000000 000000000";
    private static final String SAME_LAST_CANDIDATE =
            "001234567 000000000 000000000 800000000 000000000 000000000 080000000 000000000 000000000";
    private static final String LATE_CONTRADICTION =
            "800325410 042000000 700090030 000004000 000008005 938070000 000006001 000800500 017000380";

    private final Elimination elimination = new Elimination();

    @Test
    void task1AnEmptyBoardAllowsEveryValue() {
        assertCandidates(new Grid(9), 4, 4, 1, 2, 3, 4, 5, 6, 7, 8, 9);
    }

    @Test
    void task1LeavesOutTheRowTheColumnAndTheBoxButNothingElse() {
        Grid board = new Grid(9);
        board.set(4, 0, 1);
        assertCandidates(board, 4, 7, 2, 3, 4, 5, 6, 7, 8, 9);
        board.set(8, 7, 2);
        assertCandidates(board, 4, 7, 3, 4, 5, 6, 7, 8, 9);
        board.set(3, 6, 3);
        board.set(5, 8, 9);
        assertCandidates(board, 4, 7, 4, 5, 6, 7, 8);
        board.set(7, 4, 4);
        board.set(2, 6, 5);
        assertCandidates(board, 4, 7, 4, 5, 6, 7, 8);
    }

    @Test
    void task1MatchesTheWorkedExample() {
        assertCandidates(board(EXAMPLE), 0, 2, 4);
        assertCandidates(board(EXAMPLE), 1, 0, 6, 7);
        assertCandidates(board(EXAMPLE), 5, 1, 1, 5, 7);
    }

    @Test
    void task1MayFindNoCandidate() {
        assertCandidates(board(NO_CANDIDATE), 0, 0);
    }

    @Test
    void task2FillsEveryBlankThatHasOneCandidate() {
        assertBoard(ONE_PASS, elimination.pass(board(ONE_PASS)), ONE_PASS_SOLVED);
    }

    @Test
    void task2ReadsTheBoardAsItStoodAtTheStart() {
        assertBoard(EXAMPLE, elimination.pass(board(EXAMPLE)), EXAMPLE_AFTER_ONE_PASS);
    }

    @Test
    void task2LeavesTheOldBoardAsItWas() {
        Grid board = board(EXAMPLE);
        elimination.pass(board);
        assertBoard(EXAMPLE, Optional.of(board), EXAMPLE);
    }

    @Test
    void task2ChangesNothingWhenNoBlankHasOneCandidate() {
        assertBoard(NOT_EASY_STUCK, elimination.pass(board(NOT_EASY_STUCK)), NOT_EASY_STUCK);
    }

    @Test
    void task2ReportsABlankWithNoCandidate() {
        assertContradiction(NO_CANDIDATE, elimination.pass(board(NO_CANDIDATE)), "the first cell has no candidate");
    }

    @Test
    void task2ReportsTwoBlanksThatNeedTheSameValue() {
        Optional<Grid> next = elimination.pass(board(SAME_LAST_CANDIDATE));
        assertContradiction(SAME_LAST_CANDIDATE, next, "the first two cells both need a 9");
    }

    @Test
    void task3SolvesTheWorkedExample() {
        assertBoard(EXAMPLE, elimination.solve(board(EXAMPLE)), EXAMPLE_SOLVED);
    }

    @Test
    void task3GoesOnForAsManyPassesAsItTakes() {
        assertBoard(MANY_PASSES, elimination.solve(board(MANY_PASSES)), MANY_PASSES_SOLVED);
    }

    @Test
    void task3StopsWithoutGuessing() {
        assertBoard(NOT_EASY, elimination.solve(board(NOT_EASY)), NOT_EASY_STUCK);
    }

    @Test
    void task3AcceptsAFullBoard() {
        assertBoard(EXAMPLE_SOLVED, elimination.solve(board(EXAMPLE_SOLVED)), EXAMPLE_SOLVED);
    }

    @Test
    void task3ReportsAContradictionInALaterPass() {
        Optional<Grid> answer = elimination.solve(board(LATE_CONTRADICTION));
        assertContradiction(LATE_CONTRADICTION, answer, "a later pass runs into one");
    }

    private void assertCandidates(Grid board, int row, int column, Integer... expected) {
        Grid given = board.copy();
        assertThat(elimination.candidates(given, row, column))
                .as(
                        "the candidates at %s, which is (%d, %d) in code, of%n%s",
                        new Cell(row, column), row, column, board)
                .containsExactlyInAnyOrder(expected);
        assertThat(given).as("the board after candidates() has read it").isEqualTo(board);
    }

    private static void assertBoard(String start, Optional<Grid> actual, String expected) {
        String yours = actual.map(Grid::toString).orElse("Optional.empty(), which means a contradiction.");
        assertThat(actual)
                .withFailMessage(
                        "From%n%sthe board should be%n%sbut yours is%n%s", board(start), board(expected), yours)
                .contains(board(expected));
    }

    private static void assertContradiction(String start, Optional<Grid> actual, String why) {
        assertThat(actual)
                .withFailMessage(() -> "This board is a contradiction, because " + why + ":\n" + board(start)
                        + "The answer should be Optional.empty(), but yours is\n" + actual.orElseThrow())
                .isEmpty();
    }

    private static Grid board(String rows) {
        return Grid.of(rows.replace(" ", "").chars().map(digit -> digit - '0').toArray());
    }
}
