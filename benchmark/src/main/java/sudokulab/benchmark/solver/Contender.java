package sudokulab.benchmark.solver;

import java.io.IOException;
import java.util.Optional;
import sudokulab.kit.Grid;

/** A solver under measurement. Each times itself, so that it can leave out what is not its own work. */
interface Contender {
    /**
     * One try at one puzzle.
     *
     * @param finished false if the cap ended it
     * @param answer the solution; nothing if there is none, or if the try did not finish
     */
    record Attempt(boolean finished, Optional<Grid> answer, double seconds) {}

    String name();

    Attempt attempt(Grid puzzle, double capSeconds) throws IOException, InterruptedException;

    static double secondsSince(long nanoTime) {
        return (System.nanoTime() - nanoTime) / 1e9;
    }
}
