package sudokulab.csse413;

import static org.assertj.core.api.Assertions.assertThat;
import static sudokulab.csse413.Boards.assertFindsNoSolution;
import static sudokulab.csse413.Boards.assertSolves;
import static sudokulab.csse413.Boards.board;

import java.util.ArrayDeque;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;

@TaskTests
@ExtendWith(SkipUnstartedTasks.class)
class Ac3Test {
    private static final Cell FROM = new Cell(0, 0);
    private static final Cell TO = new Cell(0, 3);

    private final Ac3 solver = new Ac3();
    private final Domains open = new Domains(new Grid(4));

    @Test
    void task3RemovesThePeersOnlyCandidate() {
        open.assign(TO, 2);
        assertThat(solver.revise(open, new Arc(FROM, TO)))
                .as("did revise() remove a candidate?")
                .isTrue();
        assertThat(open.candidates(FROM))
                .as("from's candidates, when to must be 2")
                .containsExactly(1, 3, 4);
        assertThat(open.candidates(TO))
                .as("to's candidates, which never change")
                .containsExactly(2);
    }

    @Test
    void task3RemovesNothingWhileThePeerHasAChoice() {
        open.remove(TO, 3);
        open.remove(TO, 4);
        assertThat(solver.revise(open, new Arc(FROM, TO)))
                .as("did revise() remove a candidate?")
                .isFalse();
        assertThat(open.candidates(FROM))
                .as("from's candidates, when to is 1 or 2")
                .containsExactly(1, 2, 3, 4);
    }

    @Test
    void task3ReportsNoChangeWhenTheCandidateIsGoneAlready() {
        open.assign(TO, 2);
        open.remove(FROM, 2);
        assertThat(solver.revise(open, new Arc(FROM, TO)))
                .as("did revise() remove a candidate?")
                .isFalse();
    }

    @Test
    void task3MayRemoveTheLastCandidate() {
        open.assign(FROM, 2);
        open.assign(TO, 2);
        solver.revise(open, new Arc(FROM, TO));
        assertThat(open.candidates(FROM))
                .as("from's candidates, when both cells must be 2")
                .isEmpty();
    }

    @Test
    void task4FollowsOneChangeToTheNext() {
        Grid puzzle = board(Boards.EASY);
        Domains domains = new Domains(puzzle);
        assertThat(solver.propagate(domains, arcsToClues(domains)))
                .as("is this consistent?%n%s", puzzle)
                .isTrue();
        assertThat(Rules.solves(puzzle, domains.toGrid()))
                .withFailMessage("AC-3 alone finishes%n%sbut yours got to%n%s", puzzle, domains.toGrid())
                .isTrue();
    }

    @Test
    void task4DoesNotGuess() {
        Grid puzzle = board(Boards.EXAMPLE);
        Domains domains = new Domains(puzzle);
        assertThat(solver.propagate(domains, arcsToClues(domains)))
                .as("is this consistent?%n%s", puzzle)
                .isTrue();
        assertThat(domains.candidates(new Cell(0, 2)))
                .as("row 1, column 3 of%n%s", puzzle)
                .containsExactly(1, 4, 5);
        assertThat(domains.candidates(new Cell(1, 0)))
                .as("row 2, column 1 of%n%s", puzzle)
                .containsExactly(2, 7);
    }

    @Test
    void task4ReportsACellWithNoCandidate() {
        Grid puzzle = board(Boards.UNSOLVABLE);
        Domains domains = new Domains(puzzle);
        assertThat(solver.propagate(domains, arcsToClues(domains)))
                .as("is this consistent?%n%s", puzzle)
                .isFalse();
    }

    @Test
    void task5PicksTheFewestCandidatesAboveOne() {
        open.assign(FROM, 1);
        open.remove(new Cell(1, 1), 1);
        open.remove(new Cell(2, 3), 1);
        open.remove(new Cell(2, 3), 2);
        assertThat(solver.selectUnassignedVariable(open))
                .as("the choice among cells with 1, 2, 3 and 4 candidates")
                .contains(new Cell(2, 3));
    }

    @Test
    void task5PicksACellEvenOnAnEmptyBoard() {
        assertThat(solver.selectUnassignedVariable(open))
                .as("the choice when every cell has every value")
                .isPresent();
    }

    @Test
    void task5PicksNothingOnAFullBoard() {
        Grid full = Grid.of(1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1);
        assertThat(solver.selectUnassignedVariable(new Domains(full)))
                .as("the choice on%n%s", full)
                .isEmpty();
    }

    @Test
    void task6SolvesBoardsThatNeedGuesses() {
        assertSolves(solver, board(Boards.EXAMPLE));
        assertSolves(solver, board(Boards.HARD));
        assertSolves(solver, new Grid(9));
    }

    @Test
    void task6ReportsNoSolution() {
        assertFindsNoSolution(solver, board(Boards.HARD_UNSOLVABLE));
    }

    @Test
    void task6SolvesSixteenBySixteen() {
        assertSolves(solver, board(Boards.SIXTEEN));
    }

    static Queue<Arc> arcsToClues(Domains domains) {
        Queue<Arc> queue = new ArrayDeque<>();
        domains.cells().stream()
                .filter(cell -> domains.count(cell) == 1)
                .map(domains::arcsTo)
                .forEach(queue::addAll);
        return queue;
    }
}
