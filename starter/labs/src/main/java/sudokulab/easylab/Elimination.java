package sudokulab.easylab;

import java.util.Optional;
import java.util.Set;
import sudokulab.kit.Grid;
import sudokulab.kit.Solver;
import sudokulab.kit.TaskNotStarted;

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
        throw new TaskNotStarted(1, "a cell's candidates");
    }

    /**
     * Task 2 (one pass). Returns a new board on which every blank that has one candidate is filled. Candidates are read
     * from the board as it stood at the pass's start, and that board is left as it was.
     *
     * <p>Returns {@code Optional.empty()} on a contradiction: a blank has no candidate, or the new board would hold a
     * value twice in a row, column or box.
     */
    public Optional<Grid> pass(Grid board) {
        throw new TaskNotStarted(2, "one pass");
    }

    /**
     * Task 3 (pass after pass). Makes passes until one changes nothing, and returns the board as it then stands, full
     * or not. Returns {@code Optional.empty()} if a pass finds a contradiction. Leaves the puzzle as it was.
     */
    @Override
    public Optional<Grid> solve(Grid puzzle) {
        throw new TaskNotStarted(3, "pass after pass");
    }
}
