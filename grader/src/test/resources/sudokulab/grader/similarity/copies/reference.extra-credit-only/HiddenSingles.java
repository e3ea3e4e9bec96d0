package sudokulab.csse413;

import java.util.*;
import sudokulab.kit.*;

public class HiddenSingles extends Ac3 {

    @Override
    public boolean propagate(Domains domains, Queue<Arc> queue) {
        do {
            if (!super.propagate(domains, queue)) {
                return false;
            }
            for (List<Cell> unit : domains.units()) {
                if (!placeHiddenSingles(domains, unit, queue)) {
                    return false;
                }
            }
        } while (!queue.isEmpty());
        return true;
    }

    private void settle(Domains d, Cell c, int v, Queue<Arc> q) {
        d.assign(c, v);
        q.addAll(d.arcsTo(c));
    }

    public boolean placeHiddenSingles(Domains domains, List<Cell> unit, Queue<Arc> queue) {
        int v = 1;
        while (v <= domains.size()) {
            Cell where = unit.get(0);
            int seen = 0;
            for (Cell c : unit) if (domains.contains(c, v)) { where = c; seen += 1; }
            if (seen == 0) return false;
            if (seen == 1 && domains.count(where) > 1) settle(domains, where, v, queue);
            v++;
        }
        return true;
    }
}
