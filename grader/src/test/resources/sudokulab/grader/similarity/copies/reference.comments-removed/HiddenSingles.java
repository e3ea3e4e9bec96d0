package sudokulab.csse413;

import java.util.List;
import java.util.Queue;
import sudokulab.kit.Cell;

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
        for (int value = 1; value <= domains.size(); value++) {
            int places = 0;
            Cell place = unit.get(0);
            for (Cell cell : unit) {
                if (domains.contains(cell, value)) {
                    places++;
                    place = cell;
                }
            }
            if (places == 0) {
                return false;
            }
            if (places == 1 && domains.count(place) > 1) {
                place(domains, place, value, queue);
            }
        }
        return true;
    }

    protected void place(Domains domains, Cell cell, int value, Queue<Arc> queue) {
        domains.assign(cell, value);
        queue.addAll(domains.arcsTo(cell));
    }
}
