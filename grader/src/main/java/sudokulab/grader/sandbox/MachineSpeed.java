package sudokulab.grader.sandbox;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/** How much more CPU time this machine needs than the one that the rubrics' limits were set on. */
public final class MachineSpeed {
    /** What one round takes on that machine, a 2 GHz AMD EPYC of 2017. */
    private static final double REFERENCE_MILLIS = 40;

    private static final int ROUNDS = 5;
    private static final double MAX_FACTOR = 8;

    private MachineSpeed() {}

    /**
     * What to multiply time limits by. It is never below 1, so that the handout's limits are a promise, and it moves
     * in steps of a quarter, so that noise seldom changes it. CPU time is measured, so other work does not raise it.
     */
    public static double factor() {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        if (!clock.isCurrentThreadCpuTimeSupported()) {
            return 1;
        }
        long best = Long.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            long start = clock.getCurrentThreadCpuTime();
            if (queens(new int[11], 0) > 0) {
                best = Math.min(best, clock.getCurrentThreadCpuTime() - start);
            }
        }
        return Math.min(MAX_FACTOR, Math.max(1, Math.round(best / 1e6 / REFERENCE_MILLIS * 4) / 4.0));
    }

    /** Counts ways to place queens: branches and array reads, like a student's search. */
    private static int queens(int[] columns, int row) {
        if (row == columns.length) {
            return 1;
        }
        int ways = 0;
        for (int column = 0; column < columns.length; column++) {
            boolean free = true;
            for (int above = 0; above < row && free; above++) {
                free = columns[above] != column && Math.abs(columns[above] - column) != row - above;
            }
            if (free) {
                columns[row] = column;
                ways += queens(columns, row + 1);
            }
        }
        return ways;
    }
}
