package sudokulab.grader.run;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import sudokulab.formats.Internal;
import sudokulab.grader.assignment.Rubric;
import sudokulab.grader.assignment.Section;
import sudokulab.grader.sandbox.Limits;
import sudokulab.grader.sandbox.process.Starved;

/** Shares this machine among the runs of a class, so that each gets the time that the rubric promises. */
@Internal
public final class Scheduler {
    /** The margin where the machine has not been measured with its cores busy. */
    private static final double UNMEASURED_MARGIN = 1.5;

    private static final int TRIES_WHEN_STARVED = 3;

    private final double speedFactor;
    private final boolean shared;
    private final double margin;
    private final ReadWriteLock turns = new ReentrantReadWriteLock(true);

    /** {@code jobs} is how many programs run at once. */
    public Scheduler(double speedFactor, int jobs) {
        this(speedFactor, jobs, UNMEASURED_MARGIN);
    }

    /**
     * Programs that run side by side share caches and cores, which costs them CPU time. So their limit is multiplied by
     * {@code margin}, and one that needs this is run again, alone, to the limit itself.
     */
    public Scheduler(double speedFactor, int jobs, double margin) {
        this.speedFactor = speedFactor;
        this.margin = margin;
        this.shared = jobs > 1;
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
                return run.call();
            } catch (Starved starved) {
                if (tries == TRIES_WHEN_STARVED) {
                    throw starved;
                }
            } finally {
                turn.unlock();
            }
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

    Limits limits(Rubric.Limits limits, Section.Puzzles section, double share, boolean alone) {
        return new Limits(
                Math.round(millis(section) * share * (shared && !alone ? margin : 1)),
                section.heapMegabytes(),
                limits.stackMegabytes(),
                limits.tasks(),
                limits.fileMegabytes(),
                limits.outputMegabytes());
    }
}
