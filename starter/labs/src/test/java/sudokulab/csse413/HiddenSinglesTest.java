package sudokulab.csse413;

import static sudokulab.csse413.Ac3Test.candidates;
import static sudokulab.csse413.Boards.board;
import static sudokulab.csse413.Boards.expect;
import static sudokulab.csse413.Boards.expectNoSolution;
import static sudokulab.csse413.Boards.expectSolves;
import static sudokulab.csse413.Boards.marking;
import static sudokulab.csse413.Boards.markingFault;
import static sudokulab.csse413.Boards.trying;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;

@TaskTests
@ExtendWith(SkipUnstartedTasks.class)
class HiddenSinglesTest {
    private static final String EVERY_VALUE =
            "Do you look at every value from 1 to size(), and every cell of the unit?";

    private final HiddenSingles solver = new HiddenSingles();
    private final Domains open = new Domains(new Grid(4));
    private final List<Cell> firstRow = open.units().get(0);
    private final Queue<Arc> queue = new ArrayDeque<>();

    @Test
    void task7PlacesAValueThatHasOnePlace() {
        for (int value = 1; value <= 4; value++) {
            for (Cell place : firstRow) {
                expectPlaced(open.copy(), place, value, EVERY_VALUE);
            }
        }
    }

    @Test
    void task7PlacesEachSuchValue() {
        firstRow.subList(1, 4).forEach(cell -> open.remove(cell, 1));
        expectPlaced(open, firstRow.get(3), 4, "The 1 has one place too. Do you go on after placing it?");
    }

    @Test
    void task7LeavesAValueThatHasTwoPlaces() {
        firstRow.subList(0, 2).forEach(cell -> open.remove(cell, 4));
        String given =
                "In row 1, the 4 has two places and each other value has four.\n" + drawn(open, firstRow.subList(2, 4));
        boolean consistent = solver.placeHiddenSingles(open, firstRow, queue);
        expect(consistent, "%splaceHiddenSingles() should return true.", given);
        int left = firstRow.stream().mapToInt(open::count).sum();
        expect(left == 14 && queue.isEmpty(), "%sNothing should be placed or queued.", given);
    }

    @Test
    void task7QueuesNothingForACellThatIsSettledAlready() {
        firstRow.forEach(cell -> open.remove(cell, 4));
        open.assign(firstRow.get(3), 4);
        String given =
                "In row 1, the only place for a 4 has no other candidate.\n" + drawn(open, List.of(firstRow.get(3)));
        expect(solver.placeHiddenSingles(open, firstRow, queue), "%splaceHiddenSingles() should return true.", given);
        expect(queue.isEmpty(), "%sThat is nothing new: if you queue arcs for it, propagate() never ends.", given);
    }

    @Test
    void task7ReportsAValueThatHasNoPlace() {
        for (int value = 1; value <= 4; value++) {
            expectNoPlace(open.copy(), value, EVERY_VALUE);
        }
    }

    @Test
    void task7KnowsThirtySixValues() {
        Domains large = new Domains(new Grid(36));
        String hint = "An int has only 32 bits. If you keep values or places as bits, use a long and 1L << n.";
        for (int value = 1; value <= 36; value++) {
            expectPlaced(large.copy(), new Cell(0, 36 - value), value, hint);
            expectNoPlace(large.copy(), value, hint);
        }
    }

    @Test
    void task7ReportsAContradictionOfEitherKind() {
        // On the first, every value has a place, but two clues clash. On the second, row 1 has no place for a 3.
        for (String rows : List.of("1000 0000 0000 1000", Boards.FOUR_HARD_UNSOLVABLE)) {
            Domains domains = new Domains(trying(board(rows)));
            boolean consistent = solver.propagate(domains, Ac3Test.arcsToClues(domains));
            expect(!consistent, "This has no solution, so propagate() should return false:\n%s", board(rows));
        }
    }

    @Test
    void task7FinishesWithoutAGuessWhereAc3Cannot() {
        Grid puzzle = board(Boards.HIDDEN);
        Domains domains = new Domains(trying(puzzle));
        solver.propagate(domains, Ac3Test.arcsToClues(domains));
        Grid reached = domains.toGrid();
        expect(
                Rules.solves(puzzle, reached),
                "Hidden singles finish\n%sbut yours got to\n%s",
                puzzle,
                markingFault(puzzle, reached));
    }

    @Test
    @Timeout(value = 10, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void task7SolvesLargerBoards() {
        expectSolves(solver, board(Boards.HARD), EVERY_VALUE);
        expectNoSolution(solver, board(Boards.HARD_UNSOLVABLE));
        expectSolves(solver, board(Boards.TWENTY_FIVE), EVERY_VALUE);
    }

    /** Takes the value from all other cells of the first row. */
    private void expectPlaced(Domains domains, Cell place, int value, String hint) {
        List<Cell> row = domains.units().get(0);
        row.stream().filter(cell -> !cell.equals(place)).forEach(cell -> domains.remove(cell, value));
        queue.clear();
        String given = "In a row of " + row.size() + " cells, only " + place + " can take the value " + value + ".\n"
                + drawn(domains, List.of(place));
        boolean consistent = solver.placeHiddenSingles(domains, row, queue);
        expect(consistent, "%splaceHiddenSingles() should return true. %s", given, hint);
        expect(candidates(domains, place).equals(List.of(value)), "%sYou did not assign it there. %s", given, hint);
        expect(queue.containsAll(domains.arcsTo(place)), "%sQueue the arcs to that cell, for its peers.", given);
    }

    private void expectNoPlace(Domains domains, int value, String hint) {
        List<Cell> row = domains.units().get(0);
        row.forEach(cell -> domains.remove(cell, value));
        expect(
                !solver.placeHiddenSingles(domains, row, queue),
                "In a row of %s cells, none can take the value %s.\n%splaceHiddenSingles() should return false. %s",
                row.size(),
                value,
                drawn(domains, row),
                hint);
    }

    /** A large board that is all blanks would only fill the screen. */
    private static String drawn(Domains domains, List<Cell> marked) {
        return domains.size() > 9 ? "" : marking(domains.toGrid(), marked);
    }
}
