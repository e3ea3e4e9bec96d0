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
 * @param others the cells that it gives as the reason, or as the other ways
 * @param units the units to shade, numbered as in {@link Numbering}
 * @param arc the arc just revised
 * @param queue the arcs that wait
 */
record Scene(
        Kind kind,
        String text,
        PencilMarks marks,
        List<Cell> focus,
        List<Cell> others,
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
        this(kind, text, marks, List.of(), List.of(), List.of(), Optional.empty(), List.of());
    }

    Scene about(List<Cell> cells, List<Integer> shaded) {
        return new Scene(kind, text, marks, cells, others, shaded, arc, queue);
    }

    Scene against(List<Cell> cells) {
        return new Scene(kind, text, marks, focus, cells, units, arc, queue);
    }

    Scene withArcs(Optional<Arc> revised, Collection<Arc> waiting) {
        return new Scene(kind, text, marks, focus, others, units, revised, waiting);
    }
}
