package sudokulab.benchmark.solver;

import static sudokulab.benchmark.solver.Contender.secondsSince;

import java.util.Optional;
import org.sat4j.core.VecInt;
import org.sat4j.minisat.SolverFactory;
import org.sat4j.specs.ContradictionException;
import org.sat4j.specs.ISolver;
import org.sat4j.specs.TimeoutException;
import sudokulab.kit.Grid;
import sudokulab.reference.fast.Candidates;

/** Sat4j's default solver, with its own exactly-one constraints. The clock starts once the formula is worked out. */
final class Sat4j extends Peer {
    @Override
    public String name() {
        return "Sat4j";
    }

    @Override
    Attempt search(Candidates candidates, double capSeconds) {
        Formula formula = new Formula(candidates);
        long start = System.nanoTime();
        ISolver solver = SolverFactory.newDefault();
        if (candidates.size() > 9) {
            solver.setTimeoutMs(Math.max(1, (long) (capSeconds * 1000)));
        } else {
            // A limit in time starts a timer thread, which would cost Sat4j more than such a puzzle does.
            solver.setTimeoutOnConflicts(Integer.MAX_VALUE);
        }
        solver.newVar(formula.variables());
        try {
            for (int[] group : formula.groups) {
                solver.addExactly(new VecInt(group), 1);
            }
            Optional<Grid> answer =
                    solver.isSatisfiable() ? Optional.of(formula.grid(solver::model)) : Optional.empty();
            return new Attempt(true, answer, secondsSince(start));
        } catch (ContradictionException unsolvable) {
            return new Attempt(true, Optional.empty(), secondsSince(start));
        } catch (TimeoutException capped) {
            return new Attempt(false, Optional.empty(), secondsSince(start));
        }
    }
}
