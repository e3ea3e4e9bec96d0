package sudokulab.reference.fast;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;
import sudokulab.kit.Units;
import sudokulab.reference.fast.cdcl.ExactCover;

/**
 * What simple logic leaves of a puzzle: the candidates of each cell, as a bit mask.
 *
 * <p>Method: naked singles, hidden singles and locked candidates, until none applies. Invariant: a candidate is struck
 * only if no solution has it, so the solutions stay the same. Cost: a pass is linear in the number of cells, and
 * striking a placed value from its peers is linear in the size.
 */
public final class Candidates {
    private final int size;
    private final int box;
    private final Units geometry;

    /** Bit {@code value - 1} is set while the cell may hold the value. */
    private final long[] masks;

    /** The cells of each row, then of each column, then of each box. */
    private final int[][] units;

    /** Has the cell's value been struck from its peers? */
    private final boolean[] placed;

    private boolean changed;
    private boolean contradiction;

    private Candidates(Grid puzzle) {
        size = puzzle.size();
        box = puzzle.boxSize();
        masks = new long[size * size];
        placed = new boolean[size * size];
        units = new int[3 * size][size];
        geometry = Units.of(size);
        for (int unit = 0; unit < units.length; unit++) {
            List<Cell> cells = geometry.all().get(unit);
            for (int place = 0; place < size; place++) {
                units[unit][place] =
                        cells.get(place).row() * size + cells.get(place).column();
            }
        }
        int[] clues = puzzle.toArray();
        for (int cell = 0; cell < clues.length; cell++) {
            masks[cell] = clues[cell] == Grid.BLANK ? everyValue() : 1L << (clues[cell] - 1);
        }
    }

    /** The candidates that the logic leaves, or nothing if it shows that the puzzle has no solution. */
    public static Optional<Candidates> of(Grid puzzle) {
        Candidates candidates = new Candidates(puzzle);
        return candidates.narrow() ? Optional.of(candidates) : Optional.empty();
    }

    /** The number of rows. */
    public int size() {
        return size;
    }

    /** The candidates of the cell {@code row * size + column}: bit 0 stands for the value 1. */
    public long mask(int cell) {
        return masks[cell];
    }

    /** The board with every cell filled that has one candidate left. */
    public Grid grid() {
        Grid grid = new Grid(size);
        for (int cell = 0; cell < masks.length; cell++) {
            if (placed[cell]) {
                grid.set(cell / size, cell % size, Long.numberOfTrailingZeros(masks[cell]) + 1);
            }
        }
        return grid;
    }

    /** What is left to solve, in the form that the searches take. */
    ExactCover exactCover() {
        return new ExactCover(grid(), masks);
    }

    int[][] units() {
        return units;
    }

    int boxOf(int cell) {
        return geometry.box(cell / size, cell % size);
    }

    private long everyValue() {
        return -1L >>> (Long.SIZE - size);
    }

    private boolean narrow() {
        do {
            changed = false;
            for (int[] unit : units) {
                singles(unit);
            }
            for (int first = 0; first < 2 * size && !changed; first += box) {
                lockedCandidates(first);
            }
        } while (changed && !contradiction);
        return !contradiction;
    }

    private void singles(int[] unit) {
        long once = 0;
        long twice = 0;
        long fixed = 0;
        for (int cell : unit) {
            long mask = masks[cell];
            twice |= once & mask;
            once |= mask;
            if ((mask & (mask - 1)) == 0) {
                contradiction |= mask == 0 || (fixed & mask) != 0;
                fixed |= mask;
                placed[cell] = true;
            }
        }
        contradiction |= once != everyValue();
        long hidden = once & ~twice & ~fixed;
        for (int cell : unit) {
            if (!placed[cell]) {
                long own = masks[cell] & hidden;
                contradiction |= (own & (own - 1)) != 0;
                strike(cell, own == 0 ? fixed : ~own);
            }
        }
    }

    /** Looks at the lines from {@code first} that share their boxes. A segment is where a line crosses a box. */
    private void lockedCandidates(int first) {
        long[] segments = new long[size];
        for (int line = 0; line < box; line++) {
            for (int place = 0; place < size; place++) {
                segments[line * box + place / box] |= masks[units[first + line][place]];
            }
        }
        long[] allowed = new long[size];
        Arrays.fill(allowed, -1L);
        for (int line = 0; line < box; line++) {
            for (int part = 0; part < box; part++) {
                lock(segments, allowed, line, part);
            }
        }
        for (int line = 0; line < box; line++) {
            for (int place = 0; place < size; place++) {
                strike(units[first + line][place], ~allowed[line * box + place / box]);
            }
        }
    }

    /** A value that its line can hold only in this segment leaves the rest of the box, and the other way round. */
    private void lock(long[] segments, long[] allowed, int line, int part) {
        long restOfLine = 0;
        long restOfBox = 0;
        for (int other = 0; other < box; other++) {
            restOfLine |= other == part ? 0 : segments[line * box + other];
            restOfBox |= other == line ? 0 : segments[other * box + part];
        }
        long locked = segments[line * box + part] & ~(restOfLine & restOfBox);
        for (int other = 0; other < box; other++) {
            allowed[line * box + other] &= other == part ? -1L : ~locked;
            allowed[other * box + part] &= other == line ? -1L : ~locked;
        }
    }

    private void strike(int cell, long values) {
        changed |= (masks[cell] & values) != 0;
        masks[cell] &= ~values;
    }
}
