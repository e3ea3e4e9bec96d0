package sudokulab.grader.child;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/** Times a fixed search, in the same JVM and sandbox as a student's. It counts CPU time, so other work hardly shows. */
public final class Stopwatch {
    private static final int ROUNDS = 4;

    private Stopwatch() {}

    /** Prints the microseconds of the quickest round. */
    public static void main(String[] args) {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        long best = Long.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            long start = clock.getCurrentThreadCpuTime();
            if (queens(new int[11], 0) > 0) {
                best = Math.min(best, clock.getCurrentThreadCpuTime() - start);
            }
        }
        System.out.println(best / 1000);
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
