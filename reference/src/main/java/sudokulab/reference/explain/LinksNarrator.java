package sudokulab.reference.explain;

import static sudokulab.reference.explain.Wording.counted;
import static sudokulab.reference.explain.Wording.name;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import sudokulab.kit.Grid;
import sudokulab.reference.explain.Scene.Kind;
import sudokulab.reference.trace.Constraint;
import sudokulab.reference.trace.SolverEvent;

/** Describes dancing links in the board's terms: the matrix's linked rows are the candidates that the page shows. */
final class LinksNarrator implements Narrator {
    private final Numbering units;

    /** The constraint at each level of the search, the deepest first. */
    private final Deque<Level> levels = new ArrayDeque<>();

    private static final class Level {
        final SolverEvent.Chosen chosen;
        int tried;

        Level(SolverEvent.Chosen chosen) {
            this.chosen = chosen;
        }
    }

    LinksNarrator(Numbering units) {
        this.units = units;
    }

    @Override
    public Optional<Scene> tell(SolverEvent event, PencilMarks shown) {
        if (event instanceof SolverEvent.Chosen chosen) {
            levels.push(new Level(chosen));
            return chosen.ways().isEmpty() ? Optional.of(deadEnd(chosen.constraint(), shown)) : Optional.empty();
        }
        if (event instanceof SolverEvent.Written written) {

            return Optional.of(choice(written));
        }
        if (event instanceof SolverEvent.Cleared cleared) {
            levels.pop();

            String text = "Take back the " + cleared.value() + " in " + name(cleared.cell())
                    + ", and link in again the choices that it ruled out.";
            return Optional.of(
                    new Scene(Kind.UNDO, text, draw(cleared.board())).about(List.of(cleared.cell()), List.of()));
        }
        return Optional.empty();
    }

    @Override
    public PencilMarks draw(Grid board) {
        return PencilMarks.withCandidates(board);
    }

    private Scene choice(SolverEvent.Written written) {
        Level level = levels.element();
        level.tried++;
        Constraint constraint = level.chosen.constraint();
        int ways = level.chosen.ways().size();
        String choice =
                written.value() + (constraint instanceof Constraint.Holds ? " in " + name(written.cell()) : "") + ".";
        String text = ways == 1
                ? "There is only one way " + goal(constraint) + ": " + choice
                : "The tightest constraint has " + counted(ways, "way") + " " + goal(constraint) + ". Try way "
                        + level.tried + ": " + choice;
        return new Scene(ways == 1 ? Kind.FORCED : Kind.GUESS, text, draw(written.board()))
                .about(List.of(written.cell()), shade(constraint))
                .against(level.chosen.ways().stream()
                        .filter(way -> !way.equals(written.cell()))
                        .toList());
    }

    private Scene deadEnd(Constraint constraint, PencilMarks marks) {
        return new Scene(Kind.DEAD_END, "There is no way left " + goal(constraint) + ".", marks)
                .about(
                        constraint instanceof Constraint.Filled filled ? List.of(filled.cell()) : List.of(),
                        shade(constraint));
    }

    private String goal(Constraint constraint) {
        return constraint instanceof Constraint.Holds holds
                ? "to give " + units.name(holds.unit()) + " its " + holds.value()
                : "to fill " + name(((Constraint.Filled) constraint).cell());
    }

    private List<Integer> shade(Constraint constraint) {
        return constraint instanceof Constraint.Holds holds
                ? List.of(holds.unit())
                : units.of(((Constraint.Filled) constraint).cell());
    }
}
