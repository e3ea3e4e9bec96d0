package sudokulab.csse413;

import java.util.*;
import sudokulab.kit.*;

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

    private Optional<Grid> tryValue(Domains d, Cell c, int v) {
        Domains next = d.copy();
        next.assign(c, v);
        return propagate(next, new ArrayDeque<>(next.arcsTo(c))) ? backtrack(next) : Optional.empty();
    }

    public Optional<Grid> backtrack(Domains domains) {
        var pick = selectUnassignedVariable(domains);
        if (pick.isEmpty()) return Optional.of(domains.toGrid());
        for (int v : domains.candidates(pick.get())) {
            var solution = tryValue(domains, pick.get(), v);
            if (solution.isPresent()) return solution;
        }
        return Optional.empty();
    }

    public Optional<Cell> selectUnassignedVariable(Domains domains) {
        int min = Integer.MAX_VALUE;
        Optional<Cell> pick = Optional.empty();
        for (Cell c : domains.cells()) {
            int n = domains.count(c);
            if (n > 1 && n < min) { min = n; pick = Optional.of(c); }
        }
        return pick;
    }

    public boolean propagate(Domains domains, Queue<Arc> queue) {
        while (!queue.isEmpty()) {
            Arc next = queue.remove();
            if (revise(domains, next)) {
                if (domains.count(next.from()) == 0) return false;
                if (domains.count(next.from()) == 1) queue.addAll(domains.arcsTo(next.from()));
            }
        }
        return true;
    }

    public boolean revise(Domains domains, Arc arc) {
        return domains.count(arc.to()) == 1 && domains.remove(arc.from(), domains.value(arc.to()));
    }
}
