package sudokulab.grader.run;

import sudokulab.grader.build.Build;
import sudokulab.grader.files.Traces;
import sudokulab.grader.sandbox.Sandbox;
import sudokulab.grader.toolchain.Programs;
import sudokulab.grader.toolchain.java.JavaProgram;

/**
 * A sandbox for Java, and the machine that its runs share.
 *
 * @deprecated The grader itself uses a {@link Scheduler}, and leaves the sandbox to a program's toolchain.
 */
@Deprecated
public final class Bench {
    private final Sandbox sandbox;
    private final Scheduler scheduler;

    /** {@code jobs} is how many programs run at once. */
    public Bench(Sandbox sandbox, double speedFactor, int jobs) {
        this.sandbox = sandbox;
        this.scheduler = new Scheduler(speedFactor, jobs);
    }

    public Sandbox sandbox() {
        return sandbox;
    }

    public double speedFactor() {
        return scheduler.speedFactor();
    }

    Scheduler scheduler() {
        return scheduler;
    }

    Programs programsOf(Build build) {
        return JavaProgram.of(build, sandbox, Traces.NONE);
    }
}
