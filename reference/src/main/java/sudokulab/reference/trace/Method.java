package sudokulab.reference.trace;

import sudokulab.kit.Solver;

/** The teaching solvers. */
public enum Method {
    /** Never guesses, so its answer may have blanks. */
    ELIMINATION,
    BACKTRACKING,
    /** AC-3 maintained during search. */
    PLAIN_AC3,
    /** AC-3 with hidden singles. */
    AC3,
    DLX;

    /** The solver, which tells the watcher what it does. Use it for one solve only. */
    public Solver watchedBy(Watcher watcher) {
        return new DeepStack(
                switch (this) {
                    case ELIMINATION -> new WatchedElimination(watcher);
                    case BACKTRACKING -> new WatchedBacktracking(watcher);
                    case PLAIN_AC3, AC3 -> new WatchedAc3(watcher, this == AC3);
                    case DLX -> new WatchedDancingLinks(watcher);
                });
    }
}
