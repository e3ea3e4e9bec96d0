package sudokulab.grader.run;

import java.io.IOException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import sudokulab.grader.assignment.Rubric;
import sudokulab.grader.assignment.Section;
import sudokulab.grader.sandbox.Limits;
import sudokulab.grader.sandbox.Sandbox;

/** The machine that all runs share, and what makes time on it fair. */
public final class Bench {
    /**
     * Programs that run side by side share caches and cores, which costs them CPU time. So they get this much over
     * their limit, and one that needs it is run again, alone, to the limit itself.
     */
    private static final double MARGIN = 1.5;

    private final Sandbox sandbox;
    private final double speedFactor;
    private final boolean shared;
    private final ReadWriteLock turns = new ReentrantReadWriteLock(true);

    /** {@code jobs} is how many programs run at once. */
    public Bench(Sandbox sandbox, double speedFactor, int jobs) {
        this.sandbox = sandbox;
        this.speedFactor = speedFactor;
        this.shared = jobs > 1;
    }

    interface Run<T> {
        T call() throws IOException, InterruptedException;
    }

    public Sandbox sandbox() {
        return sandbox;
    }

    public double speedFactor() {
        return speedFactor;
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
                Math.round(millis(section) * share * (shared && !alone ? MARGIN : 1)),
                section.heapMegabytes(),
                limits.stackMegabytes(),
                limits.tasks(),
                limits.fileMegabytes(),
                limits.outputMegabytes());
    }

    <T> T inTurn(boolean alone, Run<T> run) throws IOException, InterruptedException {
        Lock turn = alone ? turns.writeLock() : turns.readLock();
        turn.lockInterruptibly();
        try {
            return run.call();
        } finally {
            turn.unlock();
        }
    }
}
