package sudokulab.csse413;

import static org.junit.jupiter.api.Assertions.fail;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;

/**
 * Your backtrack(), with each of its steps checked: it guesses only in the cell that selectUnassignedVariable() gave it,
 * and runs AC-3 after every guess. The order of the values, and the way that you take a guess back, are up to you.
 */
final class StepCheckedAc3 extends Ac3 {
    /** Each board that AC-3 has led to, with the cells that may be guessed on it. */
    private final Map<Grid, Set<Cell>> reached = new HashMap<>();

    private int guesses;

    int guesses() {
        return guesses;
    }

    @Override
    public Optional<Grid> solve(Grid puzzle) {
        reached.clear();
        Domains domains = new Domains(puzzle);
        if (!super.propagate(domains, Ac3Test.arcsToClues(domains))) {
            return Optional.empty();
        }
        reached.put(domains.toGrid(), new HashSet<>());
        Optional<Grid> answer = backtrack(domains);
        if (answer.isPresent() && !reached.containsKey(answer.get())) {
            fail("On\n" + puzzle + "backtrack() filled the marked cells without AC-3:\n"
                    + markingNewValues(answer.get()) + "Call propagate() after every guess, not just once.");
        }
        return answer;
    }

    @Override
    public Optional<Cell> selectUnassignedVariable(Domains domains) {
        Optional<Cell> chosen = super.selectUnassignedVariable(domains);
        chosen.ifPresent(reached.getOrDefault(domains.toGrid(), new HashSet<>())::add);
        return chosen;
    }

    @Override
    public boolean propagate(Domains domains, Queue<Arc> queue) {
        Grid before = domains.toGrid();
        // With no new value on the board, a failed candidate may have been struck out, and the same cell is tried on.
        Set<Cell> stillChosen = Set.copyOf(reached.getOrDefault(before, Set.of()));
        if (!reached.containsKey(before)) {
            guesses++;
            if (before.cells().stream().noneMatch(cell -> isChosenGuess(before, cell))) {
                fail("backtrack() came to\n" + markingNewValues(before)
                        + "but not by one guess in the cell that selectUnassignedVariable() returned."
                        + " Ask it for the cell at every step, and call propagate() after every guess.");
            }
        }
        if (!super.propagate(domains, queue)) {
            return false;
        }
        Ac3Test.expectArcConsistent(before, domains, "After a guess, do you give it the arcs to the guessed cell?");
        reached.computeIfAbsent(domains.toGrid(), board -> new HashSet<>()).addAll(stillChosen);
        return true;
    }

    private boolean isChosenGuess(Grid board, Cell cell) {
        Grid earlier = board.copy();
        earlier.set(cell, Grid.BLANK);
        return reached.getOrDefault(earlier, Set.of()).contains(cell);
    }

    /** The board as text, marked where it goes beyond the fullest board that AC-3 has led to on the way. */
    private String markingNewValues(Grid board) {
        Grid last = reached.keySet().stream()
                .filter(earlier -> earlier.cells().stream()
                        .allMatch(cell -> earlier.get(cell) == Grid.BLANK || earlier.get(cell) == board.get(cell)))
                .min(Comparator.comparingInt(Grid::blanks))
                .orElse(board);
        return Boards.markingDifferences(board, last);
    }
}
