package sudokulab.reference.trace;

import java.util.Optional;
import sudokulab.easylab.Elimination;
import sudokulab.kit.Grid;

/** Elimination, reporting each pass. */
final class WatchedElimination extends Elimination {
    private final Watcher watcher;

    WatchedElimination(Watcher watcher) {
        this.watcher = watcher;
    }

    @Override
    public Optional<Grid> pass(Grid board) {
        watcher.saw(new Event.PassBegun(board));
        Optional<Grid> next = super.pass(board);
        next.ifPresent(after -> watcher.saw(new Event.PassMade(board, after)));
        return next;
    }
}
