package sudokulab.benchmark.solver;

import java.io.IOException;
import java.util.Optional;
import sudokulab.kit.Grid;
import sudokulab.reference.fast.Candidates;

/** A general solver behind our own presolve. It is not even started on a puzzle that the presolve settles. */
abstract class Peer implements Contender {
    /** Works on a puzzle that the presolve has left open. */
    abstract Attempt search(Candidates candidates, double capSeconds) throws IOException, InterruptedException;

    @Override
    public final Attempt attempt(Grid puzzle, double capSeconds) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Optional<Candidates> candidates = Candidates.of(puzzle);
        Optional<Grid> known = candidates.map(Candidates::grid);
        double presolve = Contender.secondsSince(start);
        if (known.isEmpty() || known.get().blanks() == 0) {
            return new Attempt(true, known, presolve);
        }
        Attempt search = search(candidates.orElseThrow(), capSeconds);
        return new Attempt(search.finished(), search.answer(), presolve + search.seconds());
    }
}
