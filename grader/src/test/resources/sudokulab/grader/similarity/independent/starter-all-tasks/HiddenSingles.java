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

    public boolean placeHiddenSingles(Domains domains, List<Cell> unit, Queue<Arc> queue) {
        for (int v = 1; v <= domains.size(); v++) {
            List<Cell> homes = new ArrayList<>();
            for (Cell c : unit) if (domains.contains(c, v)) homes.add(c);
            if (homes.isEmpty()) return false;
            if (homes.size() > 1 || domains.value(homes.get(0)) == v) continue;
            domains.assign(homes.get(0), v);
            queue.addAll(domains.arcsTo(homes.get(0)));
        }
        return true;
    }
}
