package sudokulab.grader.execution.child.search;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudokulab.grader.execution.child.search.Recording.Ending;
import sudokulab.grader.execution.child.search.Recording.Holds;

/**
 * What an instrumented program calls: at each line, loop, load and store. The budget is counted in steps, so a program
 * always gives the same record. Once the run is over every step throws, so that no {@code catch} keeps it going.
 */
public final class Recorder {
    private static final Error OVER = new Error("The recorded run is over.");

    /** A program has stalled when it has spent this share of the budget, or gone this much deeper, with no write. */
    private static final int STALL_SHARE = 5;

    private static final int STALL_DEPTH = 3000;
    /** So much that the budget ends an endless recursion. Where a stack overflows differs from run to run. */
    private static final long STACK_BYTES = 64L << 20;

    private static final int POLL_MILLIS = 10;
    private static final int FRAMES = 1 << 13;
    private static final int STEPS_PER_STORE = 60;
    private static final int STEPS_PER_WRITE = 1000;

    private static Recorder run = new Recorder(new int[] {1}, 0, 0);

    private final BoardFollower follower;
    private final int cells;
    private final long budget;

    /** The site at which each frame of the program's stack stands. */
    private final int[] frames = new int[FRAMES];

    /** For each site: the step at which it first ran since the board was found, and whether it ran before that. */
    private final long[] firstRun;

    private final boolean[] ranEarlier;

    /** For each loop: the step and depth of its latest turn. */
    private final long[] lastTurn;

    private final int[] turnDepth;

    private long steps = 1;
    private long limit;
    private int depth;
    private int depthAtWrite;

    private long lastWriteAt;
    private long reads;
    private long changes;
    private int stalledAt;
    private @Nullable Object root;
    private @Nullable Object holder;
    private int index;
    private @Nullable Thread writer;
    private boolean severalWriters;
    private volatile @Nullable Ending ending;

    private Recorder(int[] puzzle, int sites, long budget) {
        this.follower = new BoardFollower(puzzle, (int) (budget / STEPS_PER_WRITE));
        this.cells = puzzle.length;
        this.budget = budget;
        this.limit = budget;
        this.firstRun = new long[sites];
        this.ranEarlier = new boolean[sites];
        this.lastTurn = new long[sites];
        this.turnDepth = new int[sites];
    }

    /** A program's main, with its arguments. */
    public interface Main {
        void run() throws Throwable;
    }

    /** Runs an instrumented program on a puzzle that has a clue. One JVM records one program at a time. */
    public static Recording record(Main main, int[] puzzle, int sites, long budget) throws InterruptedException {
        Recorder recorder = new Recorder(puzzle, sites, budget);
        run = recorder;
        ThreadGroup group = new ThreadGroup("program") {
            @Override
            public void uncaughtException(Thread thread, Throwable thrown) {
                recorder.end(Ending.CRASHED);
            }
        };
        Thread program = new Thread(group, () -> recorder.start(main), "main", STACK_BYTES);
        program.start();
        // A main may leave its work to a thread with a larger stack.
        while (recorder.ending == null && (program.isAlive() || anyRunning(group))) {
            Thread.sleep(POLL_MILLIS);
        }
        recorder.end(Ending.ENDED);
        return recorder.recording();
    }

    private void start(Main main) {
        try {
            main.run();
        } catch (Throwable thrown) {
            end(Ending.CRASHED);
        }
    }

    private static boolean anyRunning(ThreadGroup group) {
        Thread[] threads = new Thread[group.activeCount()];
        boolean running = false;
        for (int i = group.enumerate(threads) - 1; i >= 0; i--) {
            running |= threads[i].getState() == Thread.State.RUNNABLE;
        }
        return running;
    }

    /** At the start of a method. Returns its depth, which it keeps, since an exception leaves methods without a word. */
    public static int enter() {
        Recorder at = run;
        if (++at.depth > at.depthAtWrite + STALL_DEPTH) {
            at.stalledAt = at.frames[(at.depth - 2) % FRAMES];
            throw at.end(Ending.STALLED);
        }
        return at.depth;
    }

    /** Before a return. */
    public static void leave(int depth) {
        run.depth = depth - 1;
    }

    /** At the start of a line. */
    public static void line(int site, int depth) {
        Recorder at = run;
        at.depth = depth;
        at.frames[depth % FRAMES] = site;
        if (at.firstRun[site] == 0) {
            at.firstRun[site] = at.steps;
        }
        take(1);
    }

    /** Before a loop's next turn. */
    public static void turn(int site, int depth) {
        run.lastTurn[site] = run.steps;
        run.turnDepth[site] = depth;
        take(1);
    }

    /** Pays for work that has no line of the student's. */
    public static void take(int steps) {
        Recorder at = run;
        at.steps += steps;
        if (at.steps > at.limit) {
            throw at.outOfSteps();
        }
    }

    /** Before a number or character is taken out of an array. */
    public static void load(Object array) {
        if (run.root == array || run.root == null) {
            reach(array);
        }
    }

    /** Before an object is taken out of an array or a list. */
    public static void reach(Object container) {
        Recorder at = run;
        if (container == at.root) {
            at.reads++;
        } else {
            at.follower.reached(container);
            at.noteBoard();
        }
    }

    /** Before a store into an array, a list or a field; the last has the index -1. */
    public static void store(@Nullable Object holder, int index) {
        Recorder at = run;
        take(1);
        at.holder = holder instanceof boolean[] ? null : holder;
        at.index = index;
        if (at.holder != null) {
            at.steps += at.follower.beforeStore(at.holder) ? 4L * at.cells : STEPS_PER_STORE;
        }
    }

    /** Before the student's own code stores anything, or changes any collection. */
    public static void change() {
        run.changes += run.root == null ? 0 : 1;
    }

    /** After that store. */
    public static void stored() {
        Recorder at = run;
        if (at.holder != null) {
            int before = at.follower.writes();
            at.follower.afterStore(at.holder, at.index, at.frames[at.depth % FRAMES], at.depth, at.changes);
            at.noteBoard();
            if (at.follower.writes() > before) {
                at.noteWrite();
            }
        }
    }

    /** In place of any exit. */
    public static void exit(int status) {
        throw run.end(Ending.ENDED);
    }

    private void noteBoard() {
        FoundBoard board = follower.current();
        if (board != null && root == null) {

            lastWriteAt = steps;
            limit = Math.min(limit, steps + budget / STALL_SHARE);
            for (int site = 0; site < firstRun.length; site++) {
                ranEarlier[site] = firstRun[site] > 0;
                firstRun[site] = 0;
            }
        }
        root = board == null ? null : board.root();
    }

    private void noteWrite() {
        severalWriters |= writer != null && writer != Thread.currentThread();

        writer = Thread.currentThread();
        lastWriteAt = steps;
        depthAtWrite = depth;
        limit = ending == null ? Math.min(budget, steps + budget / STALL_SHARE) : 0;
        if (follower.writes() >= budget / STEPS_PER_WRITE) {
            throw end(Ending.OVER_BUDGET);
        }
    }

    /** The loop that does not end is the outermost of those that still turned in the second half of the stall. */
    private Error outOfSteps() {
        int outermost = -1;
        for (int site = 0; ending == null && site < lastTurn.length; site++) {
            if (lastTurn[site] > (lastWriteAt + steps) / 2
                    && (outermost < 0 || turnDepth[site] <= turnDepth[outermost])) {
                outermost = site;
            }
        }
        if (ending == null) {
            stalledAt = outermost < 0 ? frames[depth % FRAMES] : outermost;
        }
        return end(steps - lastWriteAt >= budget / STALL_SHARE ? Ending.STALLED : Ending.OVER_BUDGET);
    }

    private synchronized Error end(Ending why) {
        limit = 0;
        ending = ending == null ? why : ending;
        return OVER;
    }

    private Recording recording() {
        byte[] sites = new byte[firstRun.length];
        for (int site = 0; site < sites.length; site++) {
            boolean inSearch = firstRun[site] > 0 && firstRun[site] <= lastWriteAt;
            boolean ran = firstRun[site] > 0 || ranEarlier[site];
            sites[site] = inSearch ? Recording.RAN_IN_SEARCH : ran ? Recording.RAN : Recording.NEVER_RAN;
        }

        FoundBoard board = follower.current();
        Holds holds = board == null || severalWriters
                ? Holds.UNKNOWN
                : board.offset() == FoundBoard.BITS ? Holds.CANDIDATES : Holds.VALUES;
        return new Recording(
                holds,
                ending == null ? Ending.ENDED : ending,
                follower.finish(frames[depth % FRAMES]),
                sites,
                stalledAt,
                follower.copied(),
                board == null || board.field() != null || root instanceof List ? -1 : reads,
                Math.min(changes, follower.changesAtFirstWrite()));
    }
}
