package sudokulab.reference.explain;

import java.util.Locale;
import sudokulab.kit.Grid;
import sudokulab.reference.trace.Method;

/** The page's tabs: each has a solver, and a narrator that describes its steps. */
enum SolverTab {
    ELIMINATION(
            Method.ELIMINATION,
            "Elimination",
            "Fill each blank that has only one candidate, pass after pass. Never guess."),
    BACKTRACKING(
            Method.BACKTRACKING,
            "Backtracking",
            "Try a value in the first blank and go on. At a dead end, take back the latest guess."),
    AC3(Method.PLAIN_AC3, "AC-3", "Revise arcs until the queue is empty. Then guess where the candidates are fewest."),
    HIDDEN_SINGLES(
            Method.AC3,
            "AC-3 + hidden singles",
            "Run AC-3, and before guessing, place each value that has one place in a unit."),
    DANCING_LINKS(Method.DLX, "Dancing links", "Always meet the constraint that has the fewest ways left to be met.");

    final Method method;
    final String title;
    final String idea;

    SolverTab(Method method, String title, String idea) {
        this.method = method;
        this.title = title;
        this.idea = idea;
    }

    /** Names the tab in the page's address. */
    String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    Narrator narrator(Grid puzzle) {
        Numbering units = new Numbering(puzzle.size());
        return switch (this) {
            case ELIMINATION -> new PassNarrator(units);
            case BACKTRACKING -> new BacktrackingNarrator(units);
            case AC3, HIDDEN_SINGLES -> new ArcNarrator(units);
            case DANCING_LINKS -> new LinksNarrator(units);
        };
    }
}
