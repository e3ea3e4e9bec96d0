package sudokulab.formats.files;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.stream.Stream;

/**
 * The one shutdown hook, which lets Ctrl+C end any command without leaving a process, a scratch folder or half a file.
 *
 * <p>The other threads go on while a hook runs, and must not take a program that was killed here for one that crashed.
 * So the hook first closes a gate for good. Starting a process, replacing a file, and making or closing a scratch
 * folder all pass that gate, and every program runs inside a scratch folder.
 */
public final class Shutdown {
    private static final int PATIENCE_SECONDS = 5;
    private static final ReadWriteLock GATE = new ReentrantReadWriteLock();
    private static final List<Runnable> FIRST = new CopyOnWriteArrayList<>();
    private static final Set<Process> CHILDREN = ConcurrentHashMap.newKeySet();
    private static final List<Runnable> LAST = new CopyOnWriteArrayList<>();
    private static volatile boolean begun;

    static {
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(Shutdown::end, "shutdown"));
        } catch (IllegalStateException alreadyEnding) {
            begun = true;
            holdIfBegun();
        }
    }

    private Shutdown() {}

    /** Something that is done whole or not at all. */
    public interface Action<T, E extends Exception> {
        T run() throws E;
    }

    /** A step of the shutdown, which is called off when this is closed. */
    public interface Step extends AutoCloseable {
        @Override
        void close();
    }

    /** Starts a process that ends with this JVM, as does all that it starts. */
    public static Process start(ProcessBuilder builder) throws IOException {
        return whole(() -> {
            CHILDREN.removeIf(child -> !child.isAlive());
            Process child = builder.start();
            CHILDREN.add(child);
            return child;
        });
    }

    /**
     * What a living process has started. On Windows an orphan keeps its parent's id, which is soon used again. The JDK
     * tells such a stranger from a child by the parent's start time, which it knows only while the parent lives.
     */
    public static List<ProcessHandle> descendants(ProcessHandle parent) {
        List<ProcessHandle> found = parent.isAlive() ? parent.descendants().toList() : List.of();
        return parent.isAlive() ? found : List.of();
    }

    /** Runs a short action, for which a shutdown waits. Once the gate is closed, this never returns. */
    public static <T, E extends Exception> T whole(Action<T, E> action) throws E {
        GATE.readLock().lock();
        try {
            return action.run();
        } finally {
            GATE.readLock().unlock();
        }
    }

    /** Has a shutdown begin with this step, while files can still be written. */
    public static Step first(Runnable step) {
        FIRST.add(step);
        return () -> {
            holdIfBegun();
            FIRST.remove(step);
        };
    }

    /** Never returns during a shutdown, so that what the shutdown broke is not reported as a failure. */
    public static void holdIfBegun() {
        while (begun) {
            LockSupport.park();
            Thread.interrupted();
        }
    }

    /** Has a shutdown end with this step, once no child holds a file open. */
    static void last(Runnable step) {
        LAST.add(step);
    }

    private static void end() {
        begun = true;
        try {
            FIRST.forEach(Runnable::run);
        } finally {
            closeGate();
            killChildren();
            LAST.forEach(Runnable::run);
        }
    }

    private static void closeGate() {
        try {
            // If a disk hangs, the children must still be ended.
            GATE.writeLock().tryLock(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException impatient) {
            Thread.currentThread().interrupt();
        }
    }

    private static void killChildren() {
        List<Process> children = CHILDREN.stream().filter(Process::isAlive).toList();
        // Listed first, since a process whose parent has gone is nobody's descendant.
        List<ProcessHandle> all = children.stream()
                .map(Process::toHandle)
                .flatMap(child -> Stream.concat(Stream.of(child), descendants(child).stream()))
                .toList();
        all.forEach(ProcessHandle::destroyForcibly);
        for (Process child : children) {
            CompletableFuture<Process> exit = child.onExit();
            exit.completeOnTimeout(child, PATIENCE_SECONDS, TimeUnit.SECONDS).join();
        }
    }
}
