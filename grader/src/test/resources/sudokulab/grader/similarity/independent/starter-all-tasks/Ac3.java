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

    public boolean revise(Domains domains, Arc arc) {
        int only = domains.value(arc.to());
        if (only == Grid.BLANK) return false;
        return domains.remove(arc.from(), only);
    }

    public boolean propagate(Domains domains, Queue<Arc> queue) {
        Arc a;
        while ((a = queue.poll()) != null) {
            if (!revise(domains, a)) continue;
            int left = domains.count(a.from());
            if (left == 0) return false;
            if (left == 1) queue.addAll(domains.arcsTo(a.from()));
        }
        return true;
    }

    public Optional<Cell> selectUnassignedVariable(Domains domains) {
        return domains.cells().stream().filter(c -> domains.count(c) > 1).min(Comparator.comparingInt(domains::count));
    }

    public Optional<Grid> backtrack(Domains domains) {
        Cell c = selectUnassignedVariable(domains).orElse(null);
        if (c == null) return Optional.of(domains.toGrid());
        for (int v : domains.candidates(c)) {
            Domains d = domains.copy();
            d.assign(c, v);
            if (!propagate(d, new LinkedList<>(d.arcsTo(c)))) continue;
            Optional<Grid> g = backtrack(d);
            if (g.isPresent()) return g;
        }
        return Optional.empty();
    }
}
