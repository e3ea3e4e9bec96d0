package sudokulab.reference.explain;

import static sudokulab.reference.explain.Phrases.name;

import java.util.List;
import java.util.Optional;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;
import sudokulab.reference.explain.Scene.Kind;
import sudokulab.reference.trace.Event;

/** Describes plain backtracking. It shows no candidates, because that solver keeps none. */
final class BacktrackingNarrator implements Narrator {
    private final Numbering units;

    /** Was the last thing that the solver did to clear a cell? */
    private boolean goingBack;

    BacktrackingNarrator(Numbering units) {
        this.units = units;
    }

    @Override
    public Optional<Scene> tell(Event event, PencilMarks shown) {
        if (event instanceof Event.Written written) {
            String text = goingBack
                    ? "The next value that fits " + name(written.cell()) + " is " + written.value() + "."
                    : "The first blank is " + name(written.cell()) + ". The smallest value that fits is "
                            + written.value() + ".";
            goingBack = false;
            return scene(Kind.GUESS, text, written.board(), written.cell());
        }
        if (event instanceof Event.Cleared cleared) {
            String text = (goingBack
                            ? "No other value fits there, so take back the guess before: "
                            : "Take back the latest guess: ")
                    + "the " + cleared.value() + " in " + name(cleared.cell()) + ".";
            goingBack = true;
            return scene(Kind.UNDO, text, cleared.board(), cleared.cell());
        }
        if (event instanceof Event.DeadEnd end && !goingBack) {
            String text = "No value fits " + name(end.cell()) + ": its peers hold them all.";
            return scene(Kind.DEAD_END, text, end.board(), end.cell());
        }
        return Optional.empty();
    }

    private Optional<Scene> scene(Kind kind, String text, Grid board, Cell cell) {
        return Optional.of(new Scene(kind, text, new PencilMarks(board)).about(List.of(cell), units.of(cell)));
    }
}
