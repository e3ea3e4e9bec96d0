package sudokulab.reference.measure;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import sudokulab.kit.Grid;
import sudokulab.kit.Units;

/** A board that knows each blank's candidates. Cells count row after row, and bit v - 1 of a mask stands for v. */
final class CandidateBoard {
    private static final Map<Integer, CandidateBoard> EMPTY = new ConcurrentHashMap<>();

    final int size;

    /** The cells of every row, then of every column, then of every box. */
    final int[][] units;

    /** The row, column and box of a cell are the three entries from {@code 3 * cell}, as indices of {@link #units}. */
    private final int[] unitsOf;

    /** Like {@link #unitsOf}, the units in which a cell's value is seen. One that is overlooked goes to a spare last entry. */
    private final int[] seenIn;

    private final byte[] values;

    /** The values that each unit does not hold yet. */
    private final long[] missing;

    /** The grid must have no repeated clue. */
    CandidateBoard(Grid grid) {
        this(empty(grid.size()));
        placeClues(grid);
    }

    CandidateBoard(CandidateBoard original) {
        this(original, original.seenIn);
    }

    private CandidateBoard(CandidateBoard original, int[] seenIn) {
        size = original.size;
        units = original.units;
        unitsOf = original.unitsOf;
        this.seenIn = seenIn;
        values = original.values.clone();
        missing = original.missing.clone();
    }

    private CandidateBoard(int size) {
        this.size = size;
        Units geometry = Units.of(size);
        units = geometry.all().stream()
                .map(unit -> unit.stream()
                        .mapToInt(cell -> cell.row() * size + cell.column())
                        .toArray())
                .toArray(int[][]::new);
        unitsOf = new Grid(size)
                .cells().stream()
                        .flatMap(cell -> geometry.containing(cell).stream())
                        .mapToInt(unit -> unit)
                        .toArray();
        seenIn = unitsOf;
        values = new byte[size * size];
        missing = new long[3 * size + 1];
        Arrays.fill(missing, -1L >>> (Long.SIZE - size));
    }

    /** The grid as a faulty rule check sees it, which leaves out the {@code skipped} cells of one kind of unit. */
    static CandidateBoard overlooking(Grid grid, Order.Scan kind, IntPredicate skipped) {
        CandidateBoard empty = empty(grid.size());
        int[] seenIn = empty.unitsOf.clone();
        IntStream.range(0, empty.cells())
                .filter(skipped)
                .forEach(cell -> seenIn[3 * cell + kind.ordinal()] = 3 * grid.size());
        CandidateBoard board = new CandidateBoard(empty, seenIn);
        board.placeClues(grid);
        return board;
    }

    private static CandidateBoard empty(int size) {
        return EMPTY.computeIfAbsent(size, CandidateBoard::new);
    }

    private void placeClues(Grid grid) {
        int[] clues = grid.toArray();
        for (int cell = 0; cell < clues.length; cell++) {
            if (clues[cell] != Grid.BLANK) {
                place(cell, bit(clues[cell]));
            }
        }
    }

    boolean isIn(int cell, int unit) {
        return unit < units.length && unitsOf[3 * cell + unit / size] == unit;
    }

    /** The three units in which a cell's value is seen. */
    int[] seenIn(int cell) {
        return Arrays.copyOfRange(seenIn, 3 * cell, 3 * cell + 3);
    }

    static long bit(int value) {
        return 1L << (value - 1);
    }

    int cells() {
        return values.length;
    }

    boolean isBlank(int cell) {
        return values[cell] == Grid.BLANK;
    }

    long missing(int unit) {
        return missing[unit];
    }

    long candidates(int blank) {
        return missing[unitsOf[3 * blank]] & missing[unitsOf[3 * blank + 1]] & missing[unitsOf[3 * blank + 2]];
    }

    void place(int blank, long candidate) {
        values[blank] = (byte) (Long.numberOfTrailingZeros(candidate) + 1);
        toggle(blank, candidate);
    }

    /** Takes a value from the units of a cell, or gives it back, and leaves the cell itself as it is. */
    void toggle(int cell, long value) {
        missing[seenIn[3 * cell]] ^= value;
        missing[seenIn[3 * cell + 1]] ^= value;
        missing[seenIn[3 * cell + 2]] ^= value;
    }

    Grid toGrid() {
        Grid grid = new Grid(size);
        for (int cell = 0; cell < values.length; cell++) {
            grid.set(cell / size, cell % size, values[cell]);
        }
        return grid;
    }
}
