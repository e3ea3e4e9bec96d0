package sudokulab.easylab;

import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;
import sudokulab.kit.Solver;

/**
 * Solves easy puzzles by elimination: a blank with only one candidate must hold that value.
 *
 * <p>It never guesses, so every value that it writes is in every solution. A pass over an n by n board reads about
 * 3n&sup3; cells, and every pass but the last fills at least one blank.
 */
public class Elimination implements Solver {
    /**
     * Task 1 (a cell's candidates). Returns the values that stand nowhere in this blank cell's row, column or box.
     * Leaves the board as it was.
     */
    public Set<Integer> candidates(Grid board, int row, int column) {
        Set<Integer> candidates = new TreeSet<>();
        for (int value = 1; value <= board.size(); value++) {
            candidates.add(value);
        }
        int box = board.boxSize();
        int top = row - row % box;
        int left = column - column % box;
        for (int i = 0; i < board.size(); i++) {
            candidates.remove(board.get(row, i));
            candidates.remove(board.get(i, column));
            candidates.remove(board.get(top + i / box, left + i % box));
        }
        return candidates;
    }

    /**
     * Task 2 (one pass). Returns a new board on which every blank that has one candidate is filled. Candidates are read
     * from the board as it stood at the pass's start, and that board is left as it was.
     *
     * <p>Returns {@code Optional.empty()} on a contradiction: a blank has no candidate, or the new board would hold a
     * value twice in a row, column or box.
     */
    public Optional<Grid> pass(Grid board) {
        Grid next = board.copy();
        for (Cell cell : board.cells()) {
            if (board.get(cell) == Grid.BLANK) {
                Set<Integer> candidates = candidates(board, cell.row(), cell.column());
                if (candidates.isEmpty()) {
                    return Optional.empty();
                }
                if (candidates.size() == 1) {
                    next.set(cell, candidates.iterator().next());
                }
            }
        }
        // Two blanks of one unit can have the same last candidate, and neither has seen the other take it.
        return Rules.repeats(next).isEmpty() ? Optional.of(next) : Optional.empty();
    }

    /**
     * Task 3 (pass after pass). Makes passes until one changes nothing, and returns the board as it then stands, full
     * or not. Returns {@code Optional.empty()} if a pass finds a contradiction. Leaves the puzzle as it was.
     */
    @Override
    public Optional<Grid> solve(Grid puzzle) {
        Grid board = puzzle;
        Optional<Grid> next = pass(board);
        while (next.isPresent() && !next.get().equals(board)) {
            board = next.get();
            next = pass(board);
        }
        return next;
    }
}
