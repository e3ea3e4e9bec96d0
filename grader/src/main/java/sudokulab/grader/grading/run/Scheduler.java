package sudokulab.grader.grading.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.Section;
import sudokulab.grader.execution.process.Starved;
import sudokulab.grader.execution.sandbox.Limits;

/** Shares this machine among the runs of a class, so that each gets the time that the rubric promises. */
public final class Scheduler {
    private static final int TRIES_WHEN_STARVED = 3;
    private static final int STOP_SECONDS = 10;

    private final double speedFactor;
    private final boolean shared;
    private final double margin;
    private final ReadWriteLock turns = new ReentrantReadWriteLock(true);
    private final Semaphore places;

    /**
     * {@code jobs} programs run at once. They share caches and cores, which costs them CPU time. So their limit is
     * multiplied by {@code margin}, and one that needs this is run again, alone, to the limit itself.
     */
    public Scheduler(double speedFactor, int jobs, double margin) {
        this.speedFactor = speedFactor;
        this.margin = margin;
        this.shared = jobs > 1;
        this.places = new Semaphore(Math.max(1, jobs), true);
    }

    /** Something that starts a program and waits for it. */
    public interface Run<T> {
        T call() throws IOException, InterruptedException;
    }

    /** What time limits are multiplied by on this machine. */
    public double speedFactor() {
        return speedFactor;
    }

    /** Runs beside the others, or alone. A run that was starved of CPU time is repeated alone. */
    public <T> T inTurn(boolean alone, Run<T> run) throws IOException, InterruptedException {
        for (int tries = 1; ; tries++) {
            Lock turn = alone || tries > 1 ? turns.writeLock() : turns.readLock();
            turn.lockInterruptibly();
            try {
                return inPlace(run);
            } catch (Starved starved) {
                if (tries == TRIES_WHEN_STARVED) {
                    throw starved;
                }
            } finally {
                turn.unlock();
            }
        }
    }

    private <T> T inPlace(Run<T> run) throws IOException, InterruptedException {
        places.acquire();
        try {
            return run.call();
        } finally {
            places.release();
        }
    }

    /** Does each on a thread of its own. Their programs still wait {@link #inTurn}, so no more run than there are jobs. */
    static <T> List<T> sideBySide(List<Run<T>> runs) throws IOException, InterruptedException {
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            List<T> results = new ArrayList<>();
            for (Future<T> result :
                    runs.stream().map(run -> threads.submit(run::call)).toList()) {
                results.add(result.get());
            }
            return results;
        } catch (ExecutionException failed) {
            throw failed.getCause() instanceof IOException cause ? cause : new IOException(failed.getCause());
        } finally {
            threads.shutdownNow();
            threads.awaitTermination(STOP_SECONDS, TimeUnit.SECONDS);
        }
    }

    /** Runs beside the others; nothing, if the run was starved. */
    <T> Optional<T> once(Run<T> run) throws IOException, InterruptedException {
        return inTurn(false, () -> {
            try {
                return Optional.of(run.call());
            } catch (Starved starved) {
                return Optional.empty();
            }
        });
    }

    /** The section's time limit on this machine. */
    long millis(Section.Puzzles section) {
        return Math.round(section.seconds() * 1000 * speedFactor);
    }

    boolean shared() {
        return shared;
    }

    /** The rubric's limits, for a run that may take this long on a machine of the usual speed. */
    public Limits limits(Rubric.Limits limits, double seconds, int heapMegabytes) {
        return new Limits(
                Math.round(seconds * 1000 * speedFactor),
                heapMegabytes,
                limits.stackMegabytes(),
                limits.tasks(),
                limits.fileMegabytes(),
                limits.outputMegabytes());
    }

    Limits limits(Rubric.Limits limits, Section.Puzzles section, double share, boolean alone) {
        return limits(limits, section.seconds() * share * (shared && !alone ? margin : 1), section.heapMegabytes());
    }
}
