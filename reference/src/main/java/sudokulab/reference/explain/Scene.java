package sudokulab.reference.explain;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import sudokulab.csse413.Arc;
import sudokulab.kit.Cell;

/**
 * What one step says and shows.
 *
 * @param focus the cells that the sentence is about
 * @param units the units to shade, numbered as in {@link Numbering}
 * @param arc the arc just revised
 * @param queue the arcs that wait
 */
record Scene(
        Kind kind,
        String text,
        PencilMarks marks,
        List<Cell> focus,
        List<Integer> units,
        Optional<Arc> arc,
        Collection<Arc> queue) {

    /** Gives a step its label and colour. The page also keeps its list of standing guesses by GUESS and UNDO. */
    enum Kind {
        START,
        CANDIDATES,
        REVISE,
        FORCED,
        HIDDEN,
        GUESS,
        DEAD_END,
        UNDO,
        CUT,
        END
    }

    Scene(Kind kind, String text, PencilMarks marks) {
        this(kind, text, marks, List.of(), List.of(), Optional.empty(), List.of());
    }

    Scene about(List<Cell> cells, List<Integer> shaded) {
        return new Scene(kind, text, marks, cells, shaded, arc, queue);
    }

    Scene withArcs(Optional<Arc> revised, Collection<Arc> waiting) {
        return new Scene(kind, text, marks, focus, units, revised, waiting);
    }
}
