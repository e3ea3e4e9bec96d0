package sudokulab.reference.explain;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import sudokulab.csse413.Domains;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;
import sudokulab.kit.Units;
import sudokulab.reference.trace.SolverEvent;

/** What the page's board shows at one moment: a value or some candidates in each cell, row after row. */
final class PencilMarks {
    private final int[] values;

    /** Bit {@code v - 1} is set where v is pencilled in. */
    private final long[] candidates;

    /** A cell's new marks. Its candidates are in hexadecimal, because JavaScript's numbers cannot hold 64 bits. */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    record Change(int cell, int value, String candidates) {}

    /** Values only. */
    PencilMarks(Grid board) {
        this(board.toArray(), new long[board.size() * board.size()]);
    }

    private PencilMarks(int[] values, long[] candidates) {
        this.values = values;
        this.candidates = candidates;
    }

    /** Values, and in each blank the values that none of its peers holds. */
    static PencilMarks withCandidates(Grid board) {
        PencilMarks marks = new PencilMarks(board);
        int size = board.size();
        Arrays.setAll(marks.candidates, i -> marks.values[i] == Grid.BLANK ? -1L >>> (Long.SIZE - size) : 0);
        for (List<Cell> unit : Units.of(size).all()) {
            long held = 0;
            for (Cell cell : unit) {
                held |= board.get(cell) == Grid.BLANK ? 0 : 1L << (board.get(cell) - 1);
            }
            for (Cell cell : unit) {
                marks.candidates[cell.row() * size + cell.column()] &= ~held;
            }
        }
        return marks;
    }

    /** A value where a cell has one candidate, and otherwise its candidates. */
    static PencilMarks of(Domains domains) {
        PencilMarks marks = new PencilMarks(new Grid(domains.size()));
        domains.cells().forEach(cell -> marks.read(domains, cell));
        return marks;
    }

    /** The domains with the guess made. */
    static PencilMarks ofGuess(SolverEvent.Guessed guess) {
        Domains trial = guess.domains().copy();
        trial.assign(guess.cell(), guess.value());
        return of(trial);
    }

    /** The marks after a change to this one cell. On a large board this is far quicker than {@link #of}. */
    PencilMarks with(Domains domains, Cell cell) {
        PencilMarks marks = new PencilMarks(values.clone(), candidates.clone());
        marks.read(domains, cell);
        return marks;
    }

    private void read(Domains domains, Cell cell) {
        int i = new Numbering(domains.size()).index(cell);
        values[i] = domains.value(cell);
        candidates[i] = 0;
        if (values[i] == Grid.BLANK) {
            for (int value : domains.candidates(cell)) {
                candidates[i] |= 1L << (value - 1);
            }
        }
    }

    /** The cells that differ from the earlier marks. */
    List<Change> since(PencilMarks earlier) {
        List<Change> changes = new ArrayList<>();
        for (int i = 0; i < values.length; i++) {
            if (values[i] != earlier.values[i] || candidates[i] != earlier.candidates[i]) {
                changes.add(new Change(i, values[i], Long.toHexString(candidates[i])));
            }
        }
        return changes;
    }
}
