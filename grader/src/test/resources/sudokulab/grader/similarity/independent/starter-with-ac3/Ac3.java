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
        boolean revised = false;
        for (int x : domains.candidates(arc.from())) {
            boolean supported = false;
            for (int y : domains.candidates(arc.to())) {
                if (x != y) {
                    supported = true;
                    break;
                }
            }
            if (!supported) {
                domains.remove(arc.from(), x);
                revised = true;
            }
        }
        return revised;
    }

    public boolean propagate(Domains domains, Queue<Arc> queue) {
        while (!queue.isEmpty()) {
            Arc arc = queue.poll();
            if (revise(domains, arc)) {
                if (domains.count(arc.from()) == 0) {
                    return false;
                }
                for (Arc incoming : domains.arcsTo(arc.from())) {
                    if (!incoming.from().equals(arc.to())) {
                        queue.add(incoming);
                    }
                }
            }
        }
        return true;
    }

    public Optional<Cell> selectUnassignedVariable(Domains domains) {
        Cell best = null;
        for (Cell cell : domains.cells()) {
            if (domains.count(cell) > 1 && (best == null || domains.count(cell) < domains.count(best))) {
                best = cell;
            }
        }
        return Optional.ofNullable(best);
    }

    public Optional<Grid> backtrack(Domains domains) {
        Optional<Cell> variable = selectUnassignedVariable(domains);
        if (!variable.isPresent()) {
            return Optional.of(domains.toGrid());
        }
        Cell cell = variable.get();
        for (int value : domains.candidates(cell)) {
            Domains copy = domains.copy();
            copy.assign(cell, value);
            Queue<Arc> queue = new ArrayDeque<>(copy.arcsTo(cell));
            if (propagate(copy, queue)) {
                Optional<Grid> result = backtrack(copy);
                if (result.isPresent()) {
                    return result;
                }
            }
        }
        return Optional.empty();
    }
}
