package sudokulab.csse413;

import java.util.List;
import java.util.Queue;
import sudokulab.kit.Cell;

/**
 * Extra credit. {@link Ac3} with one more inference: a value that has only one place left in a unit must go there.
 *
 * <p>AC-3 cannot see such a hidden single, because it looks at two cells at a time and this takes a whole unit. A sweep
 * over every unit of an n by n board takes about 3n&sup3; steps.
 */
public class HiddenSingles extends Ac3 {
    /** Given. Takes turns between AC-3 and a sweep for hidden singles, until a sweep finds none. */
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

    /**
     * Task 7 (hidden singles). For each value that only one cell of the unit can take, assigns it to that cell and adds
     * the arcs to that cell to the queue, unless it is the cell's only candidate already. Returns false if some value
     * has no place in the unit, and true otherwise.
     */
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

    /** Settles a cell. Its peers hear of it through the queue. */
    protected void place(Domains domains, Cell cell, int value, Queue<Arc> queue) {
        domains.assign(cell, value);
        queue.addAll(domains.arcsTo(cell));
    }
}
