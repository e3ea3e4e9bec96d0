package sudokulab.csse413;

import static org.junit.jupiter.api.Assertions.fail;
import static sudokulab.csse413.Boards.board;
import static sudokulab.csse413.Boards.expect;
import static sudokulab.csse413.Boards.expectNoSolution;
import static sudokulab.csse413.Boards.expectSolves;
import static sudokulab.csse413.Boards.marking;
import static sudokulab.csse413.Boards.markingFault;
import static sudokulab.csse413.Boards.trying;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;

@TaskTests
@ExtendWith(SkipUnstartedTasks.class)
class Ac3Test {
    private static final String QUEUE_HINT = "When a cell is left with one candidate, do you queue the arcs to it?";
    private static final String GUESS_HINT = "Do you try every candidate, each on its own copy of the domains?";

    private final Ac3 solver = new Ac3();

    @Test
    void task3RemovesThePeersOnlyCandidate() {
        expectRevise(List.of(1, 2, 3, 4), List.of(2), List.of(1, 3, 4));
        expectRevise(List.of(1, 2, 3, 4), List.of(1), List.of(2, 3, 4));
        expectRevise(List.of(3, 4), List.of(4), List.of(3));
    }

    @Test
    void task3RemovesNothingWhileThePeerHasAChoice() {
        expectRevise(List.of(1, 2, 3, 4), List.of(1, 2), List.of(1, 2, 3, 4));
        expectRevise(List.of(1), List.of(1, 2, 3, 4), List.of(1));
    }

    @Test
    void task3ReportsNoChangeWhenTheCandidateIsGoneAlready() {
        expectRevise(List.of(1, 3, 4), List.of(2), List.of(1, 3, 4));
    }

    @Test
    void task3MayRemoveTheLastCandidate() {
        expectRevise(List.of(2), List.of(2), List.of());
    }

    @Test
    void task4RevisesEveryArcInTheQueue() {
        Grid puzzle = board("1000 0000 0000 0000");
        for (Arc arc : new Domains(puzzle).arcsTo(new Cell(0, 0))) {
            expectCandidates(puzzle, arc.from(), List.of(2, 3, 4), "Do you go on until the queue is empty?");
        }
    }

    @Test
    void task4FollowsOneChangeToTheNext() {
        String why = "Row 1, column 3 must be 3, and that takes the 3 from its peers. ";
        expectCandidates(board("1200 0000 0040 0000"), new Cell(0, 3), List.of(4), why + QUEUE_HINT);
    }

    @Test
    void task4TellsThePeersOfACellThatIsDownToOneCandidate() {
        Domains domains = new Domains(trying(board("1000 0000 0000 0000")));
        keepOnly(domains, new Cell(0, 3), List.of(1, 2));
        solver.propagate(domains, new ArrayDeque<>(List.of(new Arc(new Cell(0, 3), new Cell(0, 0)))));
        expect(
                !domains.contains(new Cell(3, 3), 2),
                "Row 1, column 4 had the candidates [1, 2], and the queue's one arc took the 1. Then the rest of column"
                        + " 4 should lose the 2, but the marked cell still has it:\n%s%s",
                marking(domains.toGrid(), List.of(new Cell(3, 3))),
                QUEUE_HINT);
    }

    @Test
    void task4ReportsACellWithNoCandidate() {
        for (String rows : List.of("0230 0000 4000 1000", Boards.FOUR_UNSOLVABLE, Boards.UNSOLVABLE)) {
            Domains domains = new Domains(trying(board(rows)));
            if (solver.propagate(domains, arcsToClues(domains))) {
                if (withoutCandidates(domains).isEmpty()) {
                    expectArcConsistent(board(rows), domains, QUEUE_HINT);
                }
                fail("propagate() should return false on\n" + marking(board(rows), withoutCandidates(domains))
                        + "A cell loses its last candidate there.");
            }
        }
    }

    @Test
    void task4FinishesAnEasyBoard() {
        Grid puzzle = board(Boards.EASY);
        Grid reached = propagated(puzzle).toGrid();
        expect(
                Rules.solves(puzzle, reached),
                "AC-3 finishes\n%sbut yours got to\n%s%s",
                puzzle,
                markingFault(puzzle, reached),
                QUEUE_HINT);
    }

    @Test
    void task4DoesNotGuess() {
        expectCandidates(board(Boards.EXAMPLE), new Cell(0, 2), List.of(1, 4, 5), "AC-3 cannot tell which is right.");
        expectCandidates(board(Boards.EXAMPLE), new Cell(1, 0), List.of(2, 7), "AC-3 cannot tell which is right.");
    }

    @Test
    void task5PicksNothingOnAFullBoard() {
        Grid full = board(Boards.FOUR_FULL);
        Optional<Cell> choice = solver.selectUnassignedVariable(new Domains(trying(full)));
        expect(
                choice.isEmpty(),
                "Every cell has one candidate on\n%sbut you chose %s.",
                marking(full, choice.stream().toList()),
                choice.orElse(null));
    }

    @Test
    void task5PicksACellEvenOnAnEmptyBoard() {
        for (int size : List.of(4, 9, 16, 36)) {
            expect(
                    solver.selectUnassignedVariable(new Domains(new Grid(size))).isPresent(),
                    "On an empty board every cell has %s candidates, but you chose none. Where does your count of"
                            + " the fewest begin?",
                    size);
        }
    }

    @Test
    void task5PicksTheFewestCandidatesAboveOneWhereverTheyAre() {
        for (List<Integer> fewest : List.of(List.of(1, 2), List.of(2, 3, 4))) {
            for (Cell best : new Grid(4).cells()) {
                Domains domains = new Domains(new Grid(4));
                domains.assign(new Cell(best.row(), 3 - best.column()), 1);
                if (fewest.size() == 2) {
                    domains.remove(new Cell(3 - best.row(), best.column()), 4);
                }
                keepOnly(domains, best, fewest);
                Optional<Cell> choice = solver.selectUnassignedVariable(domains);
                expect(
                        choice.equals(Optional.of(best)),
                        "On\n%sone cell has one candidate, %s has %s, and the others have more. But you chose %s.",
                        marking(domains.toGrid(), List.of(best, choice.orElse(best))),
                        best,
                        fewest.size(),
                        choice.map(cell -> cell + ", which has " + domains.count(cell))
                                .orElse("none"));
            }
        }
    }

    @Test
    void task6AcceptsAFullBoard() {
        expectSolves(solver, board(Boards.FOUR_FULL), "What should happen when no cell is left to choose?");
    }

    @Test
    void task6PropagatesAfterAGuess() {
        List<Integer> queueSizes = new ArrayList<>();
        Ac3 watched = new Ac3() {
            @Override
            public boolean propagate(Domains domains, Queue<Arc> queue) {
                queueSizes.add(queue.size());
                return super.propagate(domains, queue);
            }
        };
        watched.backtrack(new Domains(trying(new Grid(4))));
        expect(
                queueSizes.stream().anyMatch(size -> size > 0),
                "An empty 4x4 board needs guesses. After each, call propagate() with the arcs to the guessed cell.");
    }

    @Test
    void task6TriesAnotherValueAfterAWrongGuess() {
        expectSolves(solver, board(Boards.FOUR_NEEDS_GUESS), GUESS_HINT);
        expectSolves(solver, new Grid(4), GUESS_HINT);
    }

    @Test
    void task6ReportsNoSolution() {
        expectNoSolution(solver, board(Boards.FOUR_HARD_UNSOLVABLE));
    }

    @Test
    void task6UsesTheChosenCellAndAc3AtEveryStep() {
        expectSolves(new StepCheckedAc3(), new Grid(4), GUESS_HINT);
        expectNoSolution(new StepCheckedAc3(), board(Boards.FOUR_HARD_UNSOLVABLE));
        expectSolves(new StepCheckedAc3(), board(Boards.EXAMPLE), GUESS_HINT);
        StepCheckedAc3 checked = new StepCheckedAc3();
        expectSolves(checked, board(Boards.FEW_GUESSES), GUESS_HINT);
        Boards.expectFewGuesses(checked.guesses());
    }

    @Test
    @Timeout(value = 10, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void task6SolvesLargerBoards() {
        expectSolves(solver, board(Boards.EXAMPLE), GUESS_HINT);
        expectSolves(solver, board(Boards.HARD), GUESS_HINT);
        expectSolves(solver, new Grid(9), GUESS_HINT);
        expectNoSolution(solver, board(Boards.HARD_UNSOLVABLE));
        expectSolves(solver, board(Boards.SIXTEEN), GUESS_HINT);
    }

    static Queue<Arc> arcsToClues(Domains domains) {
        Queue<Arc> queue = new ArrayDeque<>();
        for (Cell cell : domains.cells()) {
            if (domains.count(cell) == 1) {
                queue.addAll(domains.arcsTo(cell));
            }
        }
        return queue;
    }

    static List<Integer> candidates(Domains domains, Cell cell) {
        return Arrays.stream(domains.candidates(cell)).boxed().toList();
    }

    /** Fails at the first cell that has kept a peer's only candidate. {@code given} is what propagate() began with. */
    static void expectArcConsistent(Grid given, Domains domains, String hint) {
        for (Arc arc : arcsToClues(domains)) {
            int taken = domains.value(arc.to());
            if (domains.contains(arc.from(), taken)) {
                fail("After propagate() on\n%s%s still has the candidate %s, which %s has taken. %s"
                        .formatted(marking(given, List.of(arc.from(), arc.to())), arc.from(), taken, arc.to(), hint));
            }
        }
    }

    private static List<Cell> withoutCandidates(Domains domains) {
        return domains.cells().stream().filter(cell -> domains.count(cell) == 0).toList();
    }

    private static void keepOnly(Domains domains, Cell cell, List<Integer> values) {
        for (int value = 1; value <= domains.size(); value++) {
            if (!values.contains(value)) {
                domains.remove(cell, value);
            }
        }
    }

    /** Revises one arc of a 4x4 board whose two cells have these candidates. */
    private void expectRevise(List<Integer> from, List<Integer> to, List<Integer> left) {
        Arc arc = new Arc(new Cell(0, 0), new Cell(0, 3));
        Domains domains = new Domains(new Grid(4));
        keepOnly(domains, arc.from(), from);
        keepOnly(domains, arc.to(), to);
        Grid board = domains.toGrid();
        boolean changed = solver.revise(domains, arc);
        String given = "When arc.from() has the candidates " + from + " and arc.to() has " + to;
        List<Integer> yours = candidates(domains, arc.from());
        expect(
                yours.equals(left),
                "%s, revise() should leave %s in arc.from(), which is marked. Yours leaves %s.\n%s",
                given,
                left,
                yours,
                marking(board, List.of(arc.from())));
        expect(
                candidates(domains, arc.to()).equals(to),
                "%s, revise() must not change arc.to(), which is marked.\n%s",
                given,
                marking(board, List.of(arc.to())));
        expect(
                changed != left.equals(from),
                "%s, revise() should return %s: it tells whether a candidate was removed.",
                given,
                !changed);
    }

    private void expectCandidates(Grid puzzle, Cell cell, List<Integer> expected, String hint) {
        List<Integer> yours = candidates(propagated(puzzle), cell);
        expect(
                yours.equals(expected),
                "After propagate() on\n%s%s should have the candidates %s, but has %s. %s",
                marking(puzzle, List.of(cell)),
                cell,
                expected,
                yours,
                hint);
    }

    private Domains propagated(Grid puzzle) {
        Domains domains = new Domains(trying(puzzle));
        Queue<Arc> queue = arcsToClues(domains);
        expect(
                solver.propagate(domains, queue),
                "propagate() should return true on\n%sIt has a solution.",
                marking(puzzle, withoutCandidates(domains)));
        expect(queue.isEmpty(), "propagate() should empty the queue that it is given, on\n%s", puzzle);
        return domains;
    }
}
