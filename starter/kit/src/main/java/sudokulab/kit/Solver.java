package sudokulab.kit;

import java.util.Optional;

/** Something that works on a puzzle. */
public interface Solver {
    /**
     * Returns the board as far as this method can fill it, or nothing if the puzzle has no solution. The puzzle itself
     * is left as it was.
     */
    Optional<Grid> solve(Grid puzzle);
}
