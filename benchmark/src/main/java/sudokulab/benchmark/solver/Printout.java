package sudokulab.benchmark.solver;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import sudokulab.kit.Grid;

/** The lines that a run prints as it goes. */
final class Printout {
    private Printout() {}

    /** Measures the contender, and prints its row. */
    static Score score(Contender contender, List<Grid> puzzles, double allowance, String note)
            throws IOException, InterruptedException {
        Score score = Score.of(contender, puzzles, allowance);
        say("  %-16s %s%s", contender.name(), score, note);
        return score;
    }

    /** The load shows the reader whether the machine had other work. */
    static void heading(String title) {
        double load = ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage();
        say(load < 0 ? "%n%s" : "%n%s (load average %.1f)", title, load);
    }

    static void say(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
