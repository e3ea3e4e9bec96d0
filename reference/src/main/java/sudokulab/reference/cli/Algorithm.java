package sudokulab.reference.cli;

import java.util.Locale;
import java.util.Optional;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;
import sudokulab.reference.hp41.Sdk;
import sudokulab.reference.trace.Method;
import sudokulab.reference.trace.Work;

/** The choices of {@code --algorithm}. Every command that solves a puzzle does it through here. */
enum Algorithm {
    ELIMINATION,
    BACKTRACKING,
    AC3,
    DLX,
    HP41;

    static final Algorithm DEFAULT = DLX;

    /** Solves the puzzle. The storage matters only to {@link #HP41}. */
    Work run(Grid puzzle, Sdk.Storage storage) {
        if (!Rules.repeats(puzzle).isEmpty()) {
            return new Work(Optional.empty(), 0, 0);
        }
        return switch (this) {
            case ELIMINATION -> Work.of(Method.ELIMINATION, puzzle);
            case BACKTRACKING -> Work.of(Method.BACKTRACKING, puzzle);
            case AC3 -> Work.of(Method.AC3, puzzle);
            case DLX -> Work.of(Method.DLX, puzzle);
            case HP41 -> Sdk.run(puzzle, storage);
        };
    }

    Optional<Grid> solve(Grid puzzle) {
        return run(puzzle, Sdk.Storage.COLUMNS).answer();
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
