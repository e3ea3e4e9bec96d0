package sudokulab.grader.execution.process;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import sudokulab.grader.execution.sandbox.Facts;
import sudokulab.grader.execution.sandbox.Facts.Ending;
import sudokulab.grader.execution.sandbox.Limits;

/**
 * Holds one running process to its limits by measuring it from outside. The system's own limits cannot do that job:
 * the one on tasks does not bind root, and control groups are not open to an ordinary user.
 */
final class Supervisor {
    private static final int LEAST_POLL_MILLIS = 10;
    private static final int MOST_POLL_MILLIS = 100;

    /** Measuring costs CPU time, so a long run is measured less often: to within this fraction of its time, until it nears its limit. */
    private static final int PRECISION = 50;

    /** The costlier checks, of the folder and the process table, are made this often. */
    private static final int ROUND_MILLIS = 200;

    /** A program that has been idle for this long is asked whether its work is done. */
    private static final int SETTLE_MILLIS = 1500;

    private final Process process;
    private final Command command;
    private final String seenFolder;
    private final RunClock clock;
    private final Limits limits;
    private final ProcessTree tree;
    private final Meter meter;
    private final Capture stdout;
    private final Capture stderr;

    private long cpuMillis;

    private long roundStart = System.nanoTime();
    private long cpuAtRoundStart;

    Supervisor(Process process, Command command, String seenFolder, Meter meter) {
        this.meter = meter;
        this.process = process;
        this.command = command;
        this.seenFolder = seenFolder;
        this.limits = command.limits();
        this.clock = new RunClock(limits);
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
            while (stopped.isEmpty() && !process.waitFor(pollMillis(), TimeUnit.MILLISECONDS)) {
                if (tree.members().size() < processes) {
                    tree.refresh();
                }
                long roundMillis = (System.nanoTime() - roundStart) / 1_000_000;
                stopped = roundMillis < ROUND_MILLIS ? measure() : endRound(roundMillis, done);
            }
            cpuMillis += stopped.isEmpty() ? meter.unseenMillis() : 0;
        } finally {
            tree.kill();
        }
        int status = process.waitFor();
        stdout.finish();
        stderr.finish();
        // A program that ended between two rounds may still have filled its folder.
        boolean full = stopped.isEmpty() && FolderSize.reaches(command.folder(), limits.fileBytes());
        return facts(stopped.orElse(full ? Ending.FILE_LIMIT : Ending.EXITED), status);
    }

    private long pollMillis() {
        long untilLimit = limits.cpuMillis() - cpuMillis;
        return Math.max(LEAST_POLL_MILLIS, Math.min(MOST_POLL_MILLIS, Math.min(cpuMillis / PRECISION, untilLimit / 2)));
    }

    private Optional<Ending> measure() {
        Meter.Usage usage = meter.usage(tree.members());
        cpuMillis = Math.max(cpuMillis, usage.cpuMillis());
        if (usage.tasks() > limits.tasks()) {
            return Optional.of(Ending.TASK_LIMIT);
        } else if (usage.residentBytes() > limits.residentBytes()
                && meter.distinctBytes(tree.members()) > limits.residentBytes()) {
            return Optional.of(Ending.MEMORY_LIMIT);
        } else if (stdout.bytes() + stderr.bytes() > (long) limits.outputMegabytes() << 20) {
            return Optional.of(Ending.OUTPUT_LIMIT);
        }
        return meter.measuresCpu() && cpuMillis > limits.cpuMillis() ? Optional.of(Ending.CPU_LIMIT) : Optional.empty();
    }

    private Optional<Ending> endRound(long roundMillis, Predicate<Facts> done) throws IOException {
        roundStart = System.nanoTime();
        tree.refresh();
        meter.sample(tree.members());
        Optional<Ending> over = measure();
        if (over.isPresent()) {
            return over;
        }
        // A very long round means that the grader itself was suspended, which is not the program's time.
        clock.pass(
                Math.min(roundMillis, 5 * ROUND_MILLIS), cpuMillis - cpuAtRoundStart, meter.runnable(tree.members()));
        cpuAtRoundStart = cpuMillis;
        long room = limits.fileBytes() - meter.unlinkedBytes(tree.members(), seenFolder, limits.fileBytes());
        if (FolderSize.reaches(command.folder(), room)) {
            return Optional.of(Ending.FILE_LIMIT);
        } else if (clock.idleStreakMillis() >= SETTLE_MILLIS && done.test(facts(Ending.SETTLED, 0))) {
            return Optional.of(Ending.SETTLED);
        }
        Optional<Ending> late = meter.measuresCpu() ? clock.limitReached() : clock.elapsedLimitReached();
        if (late.isPresent() && meter.mayBeStarved()) {
            throw new Starved();
        }
        return late;
    }

    private Facts facts(Ending ending, int status) {
        return new Facts(ending, status, cpuMillis, stdout.text(), stderr.text(), stdout.bytes() + stderr.bytes());
    }

    /** On a thread of its own, since a program that does not read would block the writer. */
    private void feed() {
        Thread writer = new Thread(
                () -> {
                    try (OutputStream stdin = process.getOutputStream()) {
                        stdin.write(command.stdin().getBytes(StandardCharsets.UTF_8));
                    } catch (IOException unread) {
                        // A program need not read its input.
                    }
                },
                "stdin");
        writer.setDaemon(true);
        writer.start();
    }
}
