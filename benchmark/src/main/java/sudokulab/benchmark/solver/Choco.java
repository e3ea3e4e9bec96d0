package sudokulab.benchmark.solver;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;
import sudokulab.kit.Units;
import sudokulab.reference.fast.Candidates;

/** Choco's default search, with an all-different constraint on each unit. */
final class Choco extends Peer {
    @Override
    public String name() {
        return "Choco";
    }

    @Override
    Attempt search(Candidates candidates, double capSeconds) {
        long start = System.nanoTime();
        int size = candidates.size();
        Model model = new Model();
        IntVar[] cells = new IntVar[size * size];
        for (int cell = 0; cell < cells.length; cell++) {
            long mask = candidates.mask(cell);
            cells[cell] = model.intVar(IntStream.rangeClosed(1, size)
                    .filter(value -> (mask >> value - 1 & 1) == 1)
                    .toArray());
        }
        for (List<Cell> unit : Units.of(size).all()) {
            // The presolve has struck the known values already.
            IntVar[] blanks = unit.stream()
                    .map(cell -> cells[cell.row() * size + cell.column()])
                    .filter(cell -> !cell.isInstantiated())
                    .toArray(IntVar[]::new);
            if (blanks.length > 1) {
                model.allDifferent(blanks).post();
            }
        }
        model.getSolver().limitTime(Math.max(1, (long) (capSeconds * 1000)));
        boolean solved = model.getSolver().solve();
        Optional<Grid> answer = solved
                ? Optional.of(
                        Grid.of(Arrays.stream(cells).mapToInt(IntVar::getValue).toArray()))
                : Optional.empty();
        return new Attempt(solved || !model.getSolver().isStopCriterionMet(), answer, Contender.secondsSince(start));
    }
}
