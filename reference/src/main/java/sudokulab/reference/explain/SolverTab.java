package sudokulab.reference.explain;

import java.util.Locale;
import sudokulab.kit.Grid;
import sudokulab.kit.Solver;
import sudokulab.reference.trace.Method;
import sudokulab.reference.trace.Watcher;

/** The page's tabs: each has a solver, and a narrator that describes its steps. */
enum SolverTab {
    ELIMINATION("Elimination", "Fill each blank that has only one candidate, pass after pass. Never guess."),
    BACKTRACKING(
            "Backtracking", "Try a value in the first blank and go on. At a dead end, take back the latest guess."),
    AC3("AC-3", "Revise arcs until the queue is empty. Then guess where the candidates are fewest."),
    HIDDEN_SINGLES(
            "AC-3 + hidden singles", "Run AC-3, and before guessing, place each value that has one place in a unit."),
    DANCING_LINKS("Dancing links", "Always meet the constraint that has the fewest ways left to be met.");

    private final String title;
    private final String idea;

    SolverTab(String title, String idea) {
        this.title = title;
        this.idea = idea;
    }

    /** Names the tab in the page's address. */
    String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    String title() {
        return title;
    }

    String idea() {
        return idea;
    }

    Solver solver(Watcher watcher) {
        return switch (this) {
            case ELIMINATION -> Method.ELIMINATION.watchedBy(watcher);
            case BACKTRACKING -> Method.BACKTRACKING.watchedBy(watcher);
            case AC3 -> Method.plainAc3WatchedBy(watcher);
            case HIDDEN_SINGLES -> Method.AC3.watchedBy(watcher);
            case DANCING_LINKS -> Method.DLX.watchedBy(watcher);
        };
    }

    Narrator narrator(Grid puzzle) {
        Numbering units = new Numbering(puzzle.size());
        return switch (this) {
            case ELIMINATION -> new PassNarrator(units);
            case BACKTRACKING -> new BacktrackingNarrator(units);
            case AC3, HIDDEN_SINGLES -> new ArcNarrator(units);
            case DANCING_LINKS -> new LinksNarrator(puzzle);
        };
    }
}
