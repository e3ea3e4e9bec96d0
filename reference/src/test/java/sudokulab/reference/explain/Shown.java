package sudokulab.reference.explain;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import sudokulab.kit.Grid;
import sudokulab.reference.explain.Story.Step;

/** The board that the page draws at one step. It works out rows, columns and boxes by itself, to be a second opinion. */
record Shown(int size, int[] values, long[] marks) {
    /** By a size and a cell. */
    private static final Map<List<Integer>, List<Integer>> PEERS = new HashMap<>();

    static Shown of(Grid puzzle) {
        return new Shown(puzzle.size(), puzzle.toArray(), new long[puzzle.size() * puzzle.size()]);
    }

    Shown after(Step step) {
        Shown next = new Shown(size, values.clone(), marks.clone());
        for (PencilMarks.Change change : step.changes()) {
            next.values[change.cell()] = change.value();
            next.marks[change.cell()] = Long.parseUnsignedLong(change.candidates(), 16);
        }
        return next;
    }

    /** The number of a cell such as "r2c7". */
    int cell(String name) {
        String[] parts = name.split("[rc]");
        return (Integer.parseInt(parts[1]) - 1) * size + Integer.parseInt(parts[2]) - 1;
    }

    /** The number of a unit such as "column 4". */
    int unit(String name) {
        String[] parts = name.split(" ");
        return List.of("row", "column", "box").indexOf(parts[0]) * size + Integer.parseInt(parts[1]) - 1;
    }

    List<Integer> unitsOf(int cell) {
        int box = (int) Math.sqrt(size);
        return List.of(cell / size, size + cell % size, 2 * size + cell / size / box * box + cell % size / box);
    }

    List<Integer> cells(IntPredicate which) {
        return IntStream.range(0, values.length).filter(which).boxed().toList();
    }

    List<Integer> blanks() {
        return cells(cell -> values[cell] == 0);
    }

    List<Integer> peers(int cell) {
        return PEERS.computeIfAbsent(
                List.of(size, cell),
                unknown -> cells(other -> other != cell && !Collections.disjoint(unitsOf(cell), unitsOf(other))));
    }

    /** A cell's value, or else what is pencilled in. */
    List<Integer> candidates(int cell) {
        return valuesThat(value -> values[cell] == value || (marks[cell] >> (value - 1) & 1) == 1);
    }

    /** The values that no peer holds. */
    List<Integer> fitting(int cell) {
        List<Integer> held = peers(cell).stream().map(peer -> values[peer]).toList();
        return valuesThat(value -> !held.contains(value));
    }

    /** The cells of a unit that hold a value, or have it pencilled in. */
    List<Integer> places(int unit, int value) {
        return cells(cell -> unitsOf(cell).contains(unit) && candidates(cell).contains(value));
    }

    private List<Integer> valuesThat(IntPredicate which) {
        return IntStream.rangeClosed(1, size).filter(which).boxed().toList();
    }
}
