package sudokulab.grader.execution.child.search;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Turns a program's stores into writes to one board. Whatever holds all the clues is a copy of the board. When the
 * program turns to another copy, the differences are logged too, so that the log can be played on a single board.
 */
final class BoardFollower {
    private static final int RECENT_CONTAINERS = 4;
    private static final int RECENT_STORES = 1024;

    /** A program that copies at each guess would fill the heap. Copies that are forgotten are simply found again. */
    private static final int MAX_HOLDERS = 50_000;

    /** What programs store for a blank. A null reads as 0. */
    private static final long[] SIGNS_FOR_A_BLANK = {0, -1, '0', '.', ' ', '_', '-'};

    private record Store(Object holder, int index, int site, long changes) {}

    private final int[] puzzle;
    private final int size;
    private final int lastClue;
    private final ByteBuffer log;

    /** The board as the log leaves it, and where in the log each cell was last written. */
    private final int[] shown;

    private final int[] writtenAt;
    private final Map<Object, FoundBoard> boardOf = new IdentityHashMap<>();
    private final long[] raws;

    /** Which of the {@link #SIGNS_FOR_A_BLANK} this program uses. */
    private final boolean[] usesSign = new boolean[SIGNS_FOR_A_BLANK.length];

    /** A row does not know its board, but the program has just come through the board to reach the row. */
    private final @Nullable Object[] containers = new Object[RECENT_CONTAINERS];

    /** They tell which line wrote a value into a copy before it had all its clues. */
    private final @Nullable Store[] strayStores = new Store[RECENT_STORES];

    private long strays;
    private long changesAtFirstWrite = Long.MAX_VALUE;
    private @Nullable FoundBoard current;
    private boolean copied;

    /** A copy that is being made cell by cell, whose blanks may only be waiting for their turn. */
    private @Nullable FoundBoard filling;

    private @Nullable FoundBoard target;
    private int[] before;

    BoardFollower(int[] puzzle, int maxWrites) {
        this.puzzle = puzzle;
        this.size = (int) Math.sqrt(puzzle.length);
        this.log = ByteBuffer.allocate((maxWrites + 4 * puzzle.length) * Recording.SHORTS_PER_WRITE * Short.BYTES);
        this.shown = puzzle.clone();
        this.before = puzzle;
        this.raws = new long[puzzle.length];
        this.writtenAt = new int[puzzle.length];
        int clue = puzzle.length - 1;
        while (puzzle[clue] == 0) {
            clue--;
        }
        this.lastClue = clue;
    }

    /** The program is taking something out of this array or list. */
    void reached(Object container) {
        for (Object recent : containers) {
            if (recent == container) {
                return;
            }
        }
        if (FoundBoard.mayBe(container, size)) {
            System.arraycopy(containers, 0, containers, 1, containers.length - 1);
            containers[0] = container;
            if (current == null) {
                find(container);
            }
        }
    }

    /** Returns whether the store is to a board. */
    boolean beforeStore(Object holder) {
        target = find(holder);
        if (target != null) {
            before = target.whole() ? read(target) : shown.clone();
        }
        return target != null;
    }

    /** {@code changes} counts what the program has stored so far, anywhere. */
    void afterStore(Object holder, int index, int site, int depth, long changes) {
        FoundBoard board = target;
        if (board == null) {
            strayStores[(int) (strays++ % RECENT_STORES)] = new Store(holder, index, site, changes);
            board = find(holder);
            if (board != null) {
                filling = board;
                before = read(board);
                logFilling(board, before, site, depth);
            }
        } else if (board.whole()) {
            if (holder instanceof Object[] || holder instanceof List) {
                register(board);
            }
            int[] now = read(board);
            if (!Arrays.equals(before, now) && (board != filling || !logFilling(board, now, site, depth))) {
                turnTo(before, site, depth);
                for (int cell = Arrays.mismatch(shown, now); cell >= 0; cell = Arrays.mismatch(shown, now)) {
                    write(board, cell, now[cell], site, depth);
                }
            }
        }
        changesAtFirstWrite = writes() > 0 ? Math.min(changesAtFirstWrite, changes) : changesAtFirstWrite;
    }

    /** Logs what a new copy adds to the board. Returns false if it contradicts the board, and so is no longer a mere copy. */
    private boolean logFilling(FoundBoard board, int[] now, int site, int depth) {
        for (int cell = 0; cell < now.length; cell++) {
            boolean changed = before[cell] != 0 && before[cell] != now[cell];
            if (changed || (now[cell] != 0 && shown[cell] != 0 && now[cell] != shown[cell])) {
                filling = null;
                return false;
            }
        }
        for (int cell = 0; cell < now.length; cell++) {
            if (now[cell] != 0 && shown[cell] == 0) {
                write(board, cell, now[cell], before[cell] == 0 ? site : siteOfStray(board, cell, site), depth);
            }
        }
        return true;
    }

    private int siteOfStray(FoundBoard board, int cell, int otherwise) {
        for (long i = strays - 1; i >= Math.max(0, strays - RECENT_STORES); i--) {
            Store store = strayStores[(int) (i % RECENT_STORES)];
            if (store != null
                    && store.holder == board.holder(cell)
                    && (store.index < 0 || store.index == board.index(cell))) {
                changesAtFirstWrite = Math.min(changesAtFirstWrite, store.changes);
                return store.site;
            }
        }
        return otherwise;
    }

    /** Takes back what the other copy lacks, the latest first, and then puts in what it has. */
    private void turnTo(int[] other, int site, int depth) {
        if (Arrays.equals(shown, other)) {
            return;
        }
        for (int latest = latestDiffering(other); latest >= 0; latest = latestDiffering(other)) {
            log(latest, 0, site, depth, true);
        }
        for (int cell = 0; cell < other.length; cell++) {
            if (shown[cell] != other[cell]) {
                log(cell, other[cell], site, depth, true);
            }
        }
    }

    private int latestDiffering(int[] other) {
        int latest = -1;
        for (int cell = 0; cell < other.length; cell++) {
            if (shown[cell] != 0 && shown[cell] != other[cell] && (latest < 0 || writtenAt[cell] > writtenAt[latest])) {
                latest = cell;
            }
        }
        return latest;
    }

    private void write(FoundBoard board, int cell, int value, int site, int depth) {
        copied |= writes() > 0 && current != null && current.root() != board.root();
        current = board;
        log(cell, value, site, depth, false);
    }

    private void log(int cell, int value, int site, int depth, boolean implied) {
        shown[cell] = value;
        writtenAt[cell] = log.position();
        log.putShort((short) cell).putShort((short) value).putShort((short) site);
        log.putShort((short) Math.min(depth, Short.MAX_VALUE)).putShort((short) (implied ? 1 : 0));
    }

    /** The board that this holder is part of, which may be found only now. */
    private @Nullable FoundBoard find(Object holder) {
        FoundBoard known = boardOf.get(holder);
        for (int i = -1; known == null && i < containers.length; i++) {
            Object root = i < 0 ? holder : containers[i];
            FoundBoard found = root == null || boardOf.containsKey(root)
                    ? null
                    : FoundBoard.in(root, puzzle, size, lastClue).orElse(null);
            if (found != null) {
                current = current == null ? found : current;
                register(found);
                known = boardOf.get(holder);
            }
        }
        return known;
    }

    private void register(FoundBoard board) {
        if (boardOf.size() > MAX_HOLDERS) {
            boardOf.clear();
        }
        boardOf.put(board.root(), board);
        for (int cell = 0; cell < puzzle.length; cell++) {
            if (cell % size == 0 || cell < size) {
                boardOf.put(board.row(cell), board);
            }
            if (board.field() != null) {
                boardOf.put(board.holder(cell), board);
            }
        }
    }

    private int[] read(FoundBoard board) {
        board.readInto(raws);
        int[] values = new int[puzzle.length];
        for (int cell = 0; cell < values.length; cell++) {
            // A plain 0 is by far the commonest blank, and once it is known as one it needs no further look.
            if (raws[cell] != 0 || !usesSign[0]) {
                int value = board.value(raws[cell]);
                values[cell] = (value < 0 || value > size) && isBlank(cell) ? 0 : value;
            }
        }
        return values;
    }

    /** Whatever sign for a blank a program puts into a cell that is blank already is one of its signs from then on. */
    private boolean isBlank(int cell) {
        for (int sign = 0; sign < usesSign.length; sign++) {
            if (raws[cell] == SIGNS_FOR_A_BLANK[sign]) {
                usesSign[sign] |= shown[cell] == 0;
                return usesSign[sign];
            }
        }
        return false;
    }

    /** The log, after what the JDK's own methods have done to the board since the last write. */
    byte[] finish(int site) {
        if (current != null && current != filling && current.whole()) {
            turnTo(read(current), site, 0);
        }
        return Arrays.copyOf(log.array(), log.position());
    }

    int writes() {
        return log.position() / (Recording.SHORTS_PER_WRITE * Short.BYTES);
    }

    /** The count that came with the first write; larger than any if there was none. */
    long changesAtFirstWrite() {
        return changesAtFirstWrite;
    }

    boolean copied() {
        return copied;
    }

    /** The copy that was last written to, or else the first that was found. */
    @Nullable
    FoundBoard current() {
        return current;
    }
}
