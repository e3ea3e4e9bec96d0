package sudokulab.benchmark.solver;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The verdicts of a run, kept for a table at its end. */
final class Targets {
    private final List<String> rows = new ArrayList<>();

    /** A ratio above 1 means that ours was faster. */
    void ratio(String set, String peer, double wanted, double measured) {
        // Rounding down keeps a near miss from being printed as the target itself.
        double shown = Math.floor(measured * 100) / 100;
        add(
                set,
                BigDecimal.valueOf(wanted).stripTrailingZeros().toPlainString() + "x " + peer,
                String.format(Locale.ROOT, "%.2fx", shown),
                measured >= wanted ? "met" : "MISSED");
    }

    /** A capped puzzle makes a total look shorter than it is, so ours must also solve no fewer. */
    void totalTime(String set, String peer, double wanted, Score theirs, Score ours) {
        if (ours.solved() < theirs.solved()) {
            add(set, "as many solved as " + peer, ours.solved() + " to " + theirs.solved(), "MISSED");
        } else {
            ratio(set, peer, wanted, theirs.seconds() / ours.seconds());
        }
    }

    void add(String set, String target, String measured, String verdict) {
        rows.add(String.format(Locale.ROOT, "  %-24s %-38s %10s  %s%n", set, target, measured, verdict));
    }

    @Override
    public String toString() {
        return String.join("", rows);
    }
}
