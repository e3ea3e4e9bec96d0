package sudokulab.csse413;

import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;
import sudokulab.kit.Solver;

public class Ac3 implements Solver {

    @Override
    public Optional<Grid> solve(Grid puzzle) {
        Domains domains = new Domains(puzzle);
        Queue<Arc> queue = new ArrayDeque<>();
        for (Cell cell : domains.cells()) {
            if (domains.count(cell) == 1) {
                queue.addAll(domains.arcsTo(cell));
            }
        }
        return propagate(domains, queue) ? backtrack(domains) : Optional.empty();
    }

    public boolean revise(Domains domains, Arc arc) {
        return domains.count(arc.to()) == 1 && domains.remove(arc.from(), domains.value(arc.to()));
    }

    public boolean propagate(Domains domains, Queue<Arc> queue) {
        while (!queue.isEmpty()) {
            Arc arc = queue.remove();
            if (revise(domains, arc)) {
                if (domains.count(arc.from()) == 0) {
                    return false;
                }
                if (domains.count(arc.from()) == 1) {
                    queue.addAll(domains.arcsTo(arc.from()));
                }
            }
        }
        return true;
    }

    public Optional<Cell> selectUnassignedVariable(Domains domains) {
        Optional<Cell> best = Optional.empty();
        int fewest = Integer.MAX_VALUE;
        for (Cell cell : domains.cells()) {
            int count = domains.count(cell);
            if (count > 1 && count < fewest) {
                best = Optional.of(cell);
                fewest = count;
            }
        }
        return best;
    }

    public Optional<Grid> backtrack(Domains domains) {
        Optional<Cell> cell = selectUnassignedVariable(domains);
        if (cell.isEmpty()) {
            return Optional.of(domains.toGrid());
        }
        for (int value : domains.candidates(cell.get())) {
            Optional<Grid> answer = guess(domains, cell.get(), value);
            if (answer.isPresent()) {
                return answer;
            }
        }
        return Optional.empty();
    }

    protected Optional<Grid> guess(Domains domains, Cell cell, int value) {
        Domains trial = domains.copy();
        trial.assign(cell, value);
        return propagate(trial, new ArrayDeque<>(trial.arcsTo(cell))) ? backtrack(trial) : Optional.empty();
    }
}
