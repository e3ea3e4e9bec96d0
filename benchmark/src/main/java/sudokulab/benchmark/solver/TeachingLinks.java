package sudokulab.benchmark.solver;

import java.util.Optional;
import sudokulab.csse413.DancingLinks;
import sudokulab.kit.Grid;

/** The course's dancing links, as shipped. It cannot be capped, so it gets only 9x9 puzzles. */
final class TeachingLinks implements Contender {
    @Override
    public String name() {
        return "dancing links";
    }

    @Override
    public Attempt attempt(Grid puzzle, double capSeconds) {
        long start = System.nanoTime();
        Optional<Grid> answer = new DancingLinks().solve(puzzle);
        return new Attempt(true, answer, Contender.secondsSince(start));
    }
}
