package sudokulab.reference.trace;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import sudokulab.kit.Grid;
import sudokulab.kit.Solver;

/** Runs a recursive solver on a large stack: it goes a few calls deeper for each blank, and a large board has thousands. */
record DeepStack(Solver solver) implements Solver {
    /** Up to here the usual stack is enough, and a thread for each of a file's puzzles would cost more than solving. */
    private static final int FEW_BLANKS = 500;

    private static final long STACK_BYTES = 64L << 20;

    @Override
    public Optional<Grid> solve(Grid puzzle) {
        if (puzzle.blanks() <= FEW_BLANKS) {
            return solver.solve(puzzle);
        }
        Executor deep = task -> new Thread(null, task, "solver", STACK_BYTES).start();
        try {
            return CompletableFuture.supplyAsync(() -> solver.solve(puzzle), deep)
                    .join();
        } catch (CompletionException wrapped) {
            if (wrapped.getCause() instanceof Error error) {
                throw error;
            }
            throw wrapped.getCause() instanceof RuntimeException cause ? cause : wrapped;
        }
    }
}
