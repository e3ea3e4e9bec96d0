package sudokulab.grader.child;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import sudokulab.formats.Internal;

/**
 * Makes the threads behind parallel streams. Under a security manager the JDK gives its own no rights at all, so they
 * could not write in the program's folder. These have the rights of the program.
 */
@Internal
public final class PoolThreads implements ForkJoinPool.ForkJoinWorkerThreadFactory {
    @Override
    public ForkJoinWorkerThread newThread(ForkJoinPool pool) {
        return new ForkJoinWorkerThread(pool) {};
    }
}
