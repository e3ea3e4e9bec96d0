package sudokulab.grader.execution.sandbox;

/**
 * What one run may use.
 *
 * @param cpuMillis over all its threads and processes
 * @param tasks threads and processes together, the JVM's own included
 * @param fileMegabytes all its files together
 * @param outputMegabytes what it may print before it is stopped; only the start and the end are kept
 */
public record Limits(
        long cpuMillis, int heapMegabytes, int stackMegabytes, int tasks, int fileMegabytes, int outputMegabytes) {
    /** How many files and folders a run may make. */
    public static final int FILES = 1000;

    /** Room beside heap and stack for the JVM's code, classes and compiler. */
    private static final int JVM_MEGABYTES = 512;

    public Limits withCpuMillis(long other) {
        return new Limits(other, heapMegabytes, stackMegabytes, tasks, fileMegabytes, outputMegabytes);
    }

    /** How long it may sleep or wait. Time in which it computes, however slowly on a busy machine, does not count. */
    public long idleMillis() {
        return 2 * cpuMillis;
    }

    /** The last resort, for a program that does just enough not to seem idle. Waiting for a core does not count. */
    public long wallMillis() {
        return 10 * cpuMillis + 10_000;
    }

    /** Memory in use is watched, not address space: the JVM does not start under a limit on that. */
    public long residentBytes() {
        return (long) (heapMegabytes + stackMegabytes + JVM_MEGABYTES) << 20;
    }

    public long fileBytes() {
        return (long) fileMegabytes << 20;
    }
}
