package sudokulab.benchmark.solver;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import sudokulab.benchmark.solver.Contender.Attempt;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;

/**
 * How one contender did on puzzles that all have a solution. A puzzle that is not solved counts with its cap.
 *
 * @param tried how many puzzles it was given, from the start of the set
 */
record Score(int solved, int tried, double seconds, double slowest) {
    /** The most time that a contender gets for one puzzle. */
    static final double CAP_SECONDS = 10;

    /** An allowance that is never spent. */
    static final double UNLIMITED = Double.MAX_VALUE;

    /** Goes through the puzzles until the allowance is spent, and checks every answer against the rules. */
    static Score of(Contender contender, List<Grid> puzzles, double allowance)
            throws IOException, InterruptedException {
        int solved = 0;
        int tried = 0;
        double seconds = 0;
        double slowest = 0;
        while (tried < puzzles.size() && seconds < allowance) {
            Grid puzzle = puzzles.get(tried++);
            double cap = Math.min(CAP_SECONDS, allowance);
            Attempt attempt = contender.attempt(puzzle, cap);
            if (attempt.finished()
                    && attempt.answer()
                            .filter(grid -> Rules.solves(puzzle, grid))
                            .isEmpty()) {
                throw new IOException(
                        contender.name() + " gave " + (attempt.answer().isEmpty() ? "no solution" : "a wrong answer")
                                + " for puzzle " + tried + ".");
            }
            boolean inTime = attempt.finished() && attempt.seconds() <= cap;
            solved += inTime ? 1 : 0;
            seconds += inTime ? attempt.seconds() : cap;
            slowest = Math.max(slowest, inTime ? attempt.seconds() : cap);
        }
        return new Score(solved, tried, seconds, slowest);
    }

    String share() {
        return solved + " of " + tried;
    }

    double perSecond() {
        return solved / seconds;
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT, "%3d of %3d solved, %7.3f s in all, slowest %6.3f s", solved, tried, seconds, slowest);
    }
}
