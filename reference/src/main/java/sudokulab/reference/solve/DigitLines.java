package sudokulab.reference.solve;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.Supplier;
import sudokulab.formats.PuzzleReader;
import sudokulab.kit.Grid;
import sudokulab.reference.fast.FastSolver;
import sudokulab.reference.fast.bands.BandSearch;

/**
 * A batch of 9x9 puzzles as lines of 81 digits, which the fast solver turns into the lines of their answers in place.
 * An easy puzzle takes a few microseconds, so objects for each would cost more than its search.
 */
final class DigitLines implements Supplier<byte[]> {
    /** Answers a puzzle that the band search gave up on. */
    interface Fallback {
        byte[] answer(Grid puzzle, int line);
    }

    private static final int LINE_LENGTH = 82;
    private static final int CAPACITY = 128;
    private static final byte[] NO_SOLUTION = "-1\n".getBytes(StandardCharsets.UTF_8);

    private final byte[] text = new byte[CAPACITY * LINE_LENGTH];

    /** By puzzle: where it starts in its file. */
    private final int[] lineNumbers = new int[CAPACITY];

    private final SolveTotals totals;
    private final Fallback fallback;
    private int count;

    DigitLines(SolveTotals totals, Fallback fallback) {
        this.totals = totals;
        this.fallback = fallback;
    }

    boolean isEmpty() {
        return count == 0;
    }

    boolean isFull() {
        return count == CAPACITY;
    }

    /** Takes puzzles from the reader for as long as it has them as digits, and there is room. */
    void fill(PuzzleReader reader) throws IOException {
        while (count < CAPACITY && reader.nextDigits(text, count * LINE_LENGTH)) {
            lineNumbers[count++] = reader.line();
        }
    }

    void add(Grid puzzle, int line) {
        System.arraycopy(BandSearch.digits(puzzle), 0, text, count * LINE_LENGTH, 81);
        lineNumbers[count++] = line;
    }

    /** Solves the puzzles. No answer is longer than its puzzle, so none overwrites the next. */
    @Override
    public byte[] get() {
        long start = System.nanoTime();
        BandSearch search = FastSolver.bandSearch(1);
        int solved = 0;
        int unsolvable = 0;
        long guesses = 0;
        long conflicts = 0;
        int end = 0;
        for (int i = 0; i < count; i++) {
            search.start(text, i * LINE_LENGTH);
            if (search.findNext()) {
                solved++;
                search.writeSolution(text, end);
                end += LINE_LENGTH;
                text[end - 1] = '\n';
            } else if (search.gaveUp()) {
                // The fallback adds its own work and time to the totals.
                start -= System.nanoTime();
                end = put(fallback.answer(BandSearch.grid(text, i * LINE_LENGTH), lineNumbers[i]), end);
                start += System.nanoTime();
                continue;
            } else {
                unsolvable++;
                end = put(NO_SOLUTION, end);
            }
            guesses += search.guesses;
            conflicts += search.conflicts;
        }
        totals.add(solved, unsolvable, guesses, conflicts, System.nanoTime() - start);
        return end == text.length ? text : Arrays.copyOf(text, end);
    }

    private int put(byte[] line, int at) {
        System.arraycopy(line, 0, text, at, line.length);
        return at + line.length;
    }
}
