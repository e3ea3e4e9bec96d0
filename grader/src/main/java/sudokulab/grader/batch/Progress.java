package sudokulab.grader.batch;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import sudokulab.grader.result.Result;
import sudokulab.grader.text.Printable;
import sudokulab.grader.text.Words;

/** A line for each submission as it finishes. Plain lines read as well in a cluster's log as in a terminal. */
final class Progress {
    private static final int ENOUGH_TO_ESTIMATE = 4;

    /** After this many lines, and the table, an announcement has left the screen. */
    private static final int ENOUGH_TO_SCROLL = 5;

    private final List<String> announced = new ArrayList<>();
    private final PrintWriter out;
    private final int total;
    private final long start = System.nanoTime();
    private int graded;
    private int unchanged;

    Progress(PrintWriter out, int total) {
        this.out = out;
        this.total = total;
    }

    /** Prints a line now, and again at the end if many lines have followed it. */
    synchronized void announce(String line) {
        announced.add(Printable.lines(line));
        out.println(Printable.lines(line));
    }

    synchronized void graded(Result result) {
        graded++;
        int left = total - graded - unchanged;
        long minutesLeft = Math.round((System.nanoTime() - start) / 60e9 / graded * left);
        String extra = result.extraCredit() > 0 ? " + " + Words.number(result.extraCredit()) : "";
        String outcome =
                result.status() == Result.Status.GRADED ? Words.number(result.score()) + extra : "" + result.status();
        String estimate =
                graded >= ENOUGH_TO_ESTIMATE && minutesLeft > 0 ? "  (about " + minutesLeft + " min left)" : "";
        out.println("[" + (total - left) + "/" + total + "] " + Printable.line(result.id(), 40) + ": " + outcome
                + estimate);
    }

    synchronized void unchanged() {
        unchanged++;
    }

    synchronized void finish() {
        if (graded > ENOUGH_TO_SCROLL) {
            announced.forEach(out::println);
        }
        if (unchanged > 0) {
            out.println(Words.count(unchanged, "submission") + " unchanged, and not run again.");
        }
    }

    synchronized boolean ranAny() {
        return graded > 0;
    }
}
