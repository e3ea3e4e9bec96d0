package sudokulab.grader.sandbox;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import sudokulab.grader.child.Guard;
import sudokulab.grader.sandbox.Facts.Ending;

/**
 * Holds one running process to its limits by measuring it from outside. The system's own limits cannot do that job:
 * the one on tasks does not bind root, and control groups are not open to an ordinary user.
 */
final class Watch {
    private static final int POLL_MILLIS = 10;

    /** The costlier checks, of the folder and the process table, are made this often. */
    private static final int ROUND_MILLIS = 200;

    /** A program that has been idle for this long is asked whether its work is done. */
    private static final int SETTLE_MILLIS = 1500;

    private static final String POLICY_WARNINGS = "(?m)^WARNING: .*Security Manager.*\\R";

    private final Process process;
    private final Job job;
    private final Limits limits;
    private final ProcessTree tree;
    private final Capture stdout;
    private final Capture stderr;

    private long cpuMillis;
    private long wallMillis;
    private long idleMillis;
    private long idleStreakMillis;
    private long roundStart = System.nanoTime();
    private long cpuAtRoundStart;

    Watch(Process process, Job job) {
        this.process = process;
        this.job = job;
        this.limits = job.limits();
        this.tree = new ProcessTree(process.toHandle());
        this.stdout = new Capture(process.getInputStream()).start();
        this.stderr = new Capture(process.getErrorStream()).start();
    }

    /**
     * Waits until the run is over, and leaves nothing of it running.
     *
     * @param processes how many there are once the program has started
     * @param done whether an idle program has finished its work
     */
    Facts await(int processes, Predicate<Facts> done) throws IOException, InterruptedException {
        Optional<Ending> stopped = Optional.empty();
        try {
            feed();
            while (stopped.isEmpty() && !process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                if (tree.size() < processes) {
                    tree.refresh();
                }
                stopped = measure();
                long roundMillis = (System.nanoTime() - roundStart) / 1_000_000;
                if (stopped.isEmpty() && roundMillis >= ROUND_MILLIS) {
                    stopped = endRound(roundMillis, done);
                }
            }
        } finally {
            tree.kill();
        }
        int status = process.waitFor();
        stdout.finish();
        stderr.finish();
        return facts(stopped.isPresent() ? stopped.get() : ownEnding(status), status);
    }

    private Optional<Ending> measure() {
        ProcessTree.Usage usage = tree.usage();
        cpuMillis = Math.max(cpuMillis, usage.cpuMillis());
        if (usage.tasks() > limits.tasks()) {
            return Optional.of(Ending.TASK_LIMIT);
        } else if (usage.residentBytes() > limits.residentBytes()) {
            return Optional.of(Ending.MEMORY_LIMIT);
        } else if (stdout.bytes() + stderr.bytes() > (long) limits.outputMegabytes() << 20) {
            return Optional.of(Ending.OUTPUT_LIMIT);
        }
        return cpuMillis > limits.cpuMillis() ? Optional.of(Ending.CPU_LIMIT) : Optional.empty();
    }

    private Optional<Ending> endRound(long roundMillis, Predicate<Facts> done) throws IOException {
        // A very long round means that the grader itself was suspended, which is not the program's time.
        long millis = Math.min(roundMillis, 5 * ROUND_MILLIS);
        boolean idle = cpuMillis - cpuAtRoundStart <= POLL_MILLIS;
        wallMillis += millis;
        idleMillis += idle ? millis : 0;
        idleStreakMillis = idle ? idleStreakMillis + millis : 0;
        roundStart = System.nanoTime();
        cpuAtRoundStart = cpuMillis;
        tree.refresh();
        if (FolderSize.reaches(job.folder(), limits.fileBytes() - tree.unlinkedBytes())) {
            return Optional.of(Ending.FILE_LIMIT);
        } else if (idleStreakMillis >= SETTLE_MILLIS && done.test(facts(Ending.SETTLED, 0))) {
            return Optional.of(Ending.SETTLED);
        } else if (idleMillis > limits.idleMillis()) {
            return Optional.of(Ending.IDLE_LIMIT);
        }
        return wallMillis > limits.wallMillis() ? Optional.of(Ending.WALL_LIMIT) : Optional.empty();
    }

    /** A program that ended between two measurements may still have met a limit. */
    private Ending ownEnding(int status) throws IOException {
        if (FolderSize.reaches(job.folder(), limits.fileBytes())) {
            return Ending.FILE_LIMIT;
        } else if (status == Guard.TOO_MANY_THREADS && stderr.text().contains(Guard.THREADS_MESSAGE)) {
            return Ending.TASK_LIMIT;
        } else if (status != 0 && (stdout.text() + stderr.text()).contains("java.lang.OutOfMemoryError")) {
            return Ending.MEMORY_LIMIT;
        }
        return Ending.EXITED;
    }

    private Facts facts(Ending ending, int status) {
        String errors = stderr.text().replaceAll(POLICY_WARNINGS, "");
        return new Facts(ending, status, cpuMillis, stdout.text(), errors, stdout.bytes() + stderr.bytes());
    }

    /** On a thread of its own, since a program that does not read would block the writer. */
    private void feed() {
        Thread writer = new Thread(
                () -> {
                    try (OutputStream stdin = process.getOutputStream()) {
                        stdin.write(job.stdin().getBytes(StandardCharsets.UTF_8));
                    } catch (IOException unread) {
                        // A program need not read its input.
                    }
                },
                "stdin");
        writer.setDaemon(true);
        writer.start();
    }
}
