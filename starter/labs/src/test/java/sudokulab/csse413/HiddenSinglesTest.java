package sudokulab.csse413;

import static org.assertj.core.api.Assertions.assertThat;
import static sudokulab.csse413.Boards.assertFindsNoSolution;
import static sudokulab.csse413.Boards.assertSolves;
import static sudokulab.csse413.Boards.board;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;

@TaskTests
@ExtendWith(SkipUnstartedTasks.class)
class HiddenSinglesTest {
    private final HiddenSingles solver = new HiddenSingles();
    private final Domains open = new Domains(new Grid(4));
    private final List<Cell> firstRow = open.units().get(0);
    private final Cell last = firstRow.get(3);
    private final Queue<Arc> queue = new ArrayDeque<>();

    @Test
    void task7PlacesAValueThatHasOnePlace() {
        firstRow.subList(0, 3).forEach(cell -> open.remove(cell, 4));
        assertThat(solver.placeHiddenSingles(open, firstRow, queue))
                .as("does every value have a place?")
                .isTrue();
        assertThat(open.candidates(last))
                .as("the candidates of the row's only place for a 4")
                .containsExactly(4);
        assertThat(queue).as("the queue, which tells that cell's peers").containsAll(open.arcsTo(last));
    }

    @Test
    void task7LeavesAValueThatHasTwoPlaces() {
        firstRow.subList(0, 2).forEach(cell -> open.remove(cell, 4));
        assertThat(solver.placeHiddenSingles(open, firstRow, queue))
                .as("does every value have a place?")
                .isTrue();
        assertThat(open.candidates(last))
                .as("the candidates of one of two places for a 4")
                .containsExactly(1, 2, 3, 4);
    }

    @Test
    void task7QueuesNothingForACellThatIsSettledAlready() {
        firstRow.forEach(cell -> open.remove(cell, 4));
        open.assign(last, 4);
        solver.placeHiddenSingles(open, firstRow, queue);
        assertThat(queue)
                .as("the queue. If nothing new still adds arcs, propagate() never ends")
                .isEmpty();
    }

    @Test
    void task7ReportsAValueThatHasNoPlace() {
        firstRow.forEach(cell -> open.remove(cell, 4));
        assertThat(solver.placeHiddenSingles(open, firstRow, queue))
                .as("does a 4 have a place?")
                .isFalse();
    }

    @Test
    void task7FinishesWithoutAGuessWhereAc3Cannot() {
        Grid puzzle = board(Boards.HIDDEN);
        Domains domains = new Domains(puzzle);
        solver.propagate(domains, Ac3Test.arcsToClues(domains));
        assertThat(Rules.solves(puzzle, domains.toGrid()))
                .withFailMessage("Hidden singles finish%n%sbut yours got to%n%s", puzzle, domains.toGrid())
                .isTrue();
    }

    @Test
    void task7StillSearchesWhereItMust() {
        assertSolves(solver, board(Boards.HARD));
        assertFindsNoSolution(solver, board(Boards.HARD_UNSOLVABLE));
    }

    @Test
    void task7SolvesTwentyFiveByTwentyFive() {
        assertSolves(solver, board(Boards.TWENTY_FIVE));
    }
}
