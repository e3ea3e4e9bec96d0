package sudokulab.reference.solve;

import java.io.PrintWriter;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;
import sudokulab.reference.fast.Effort;
import sudokulab.reference.fast.Watch;

/**
 * Times one solve from the moment it is made: it holds the solve to its limit, and shows the progress of a long one.
 */
public final class Stopwatch implements Watch {
    public static final double NO_LIMIT = Double.POSITIVE_INFINITY;

    private static final double FIRST_LINE_SECONDS = 2;
    private static final double LONGEST_SILENCE_SECONDS = 30;

    /** A teaching solver's steps are so small that reading the clock at each would slow it. */
    private static final int STEPS_PER_LOOK = 256;

    private final String subject;
    private final double limitSeconds;
    private final PrintWriter err;
    private final long start = System.nanoTime();
    private long checks;
    private double nextLineSeconds = FIRST_LINE_SECONDS;

    /** The subject names the puzzle in messages. */
    public Stopwatch(String subject, double limitSeconds, PrintWriter err) {
        this.subject = subject;
        this.limitSeconds = limitSeconds;
        this.err = err;
    }

    @Override
    public boolean mayGoOn(Effort soFar) {
        return mayGoOnAt(seconds(), soFar.conflicts(), "dead ends");
    }

    /** For each step of a teaching solver, which only an exception can stop. */
    void check(long backtracks) {
        if (checks++ % STEPS_PER_LOOK == 0 && !mayGoOnAt(seconds(), backtracks, "backtracks")) {
            throw outOfTime();
        }
    }

    OutOfTime outOfTime() {
        String limit =
                new DecimalFormat("0.#########", DecimalFormatSymbols.getInstance(Locale.ROOT)).format(limitSeconds);
        return new OutOfTime(subject + ": unknown, as the time limit of " + limit
                + " s ran out. No file was written. Try a higher --time-limit.");
    }

    private double seconds() {
        return (System.nanoTime() - start) / 1e9;
    }

    /** An interrupt also ends the solve: it means that work on the puzzle's file was cancelled. */
    public boolean mayGoOnAt(double seconds, long count, String what) {
        if (seconds >= limitSeconds || Thread.currentThread().isInterrupted()) {
            return false;
        }
        if (seconds >= nextLineSeconds) {
            nextLineSeconds = seconds + Math.min(seconds, LONGEST_SILENCE_SECONDS);
            err.println(String.format(
                    Locale.ROOT, "%s: still searching after %.0f s and %,d %s.", subject, seconds, count, what));
            err.flush();
        }
        return true;
    }
}
