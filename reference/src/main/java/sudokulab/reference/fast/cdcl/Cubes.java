package sudokulab.reference.fast.cdcl;

import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * Shares the cubes of one puzzle out among its searches, between their rounds.
 *
 * <p>Invariant: each solution that has not been excluded lies in exactly one cube, here or with a search.
 */
public final class Cubes {
    /** More than a search gets through in a round. */
    private static final int HAND = 64;

    private final Queue<Cube> waiting = new PriorityQueue<>();
    private final List<CubeSearch> searches = new ArrayList<>();

    /** From now on, the searches work on cubes. They keep what they have learnt. */
    public Cubes(List<CdclSearch> members) {
        for (CdclSearch member : members) {
            searches.add(new CubeSearch(member));
        }
        waiting.add(Cube.WHOLE);
    }

    /** Deals the most promising cubes round. Returns false if none is left, so that there are no more solutions. */
    public boolean deal() {
        boolean begun = false;
        for (CubeSearch search : searches) {
            waiting.addAll(search.hand);
            search.hand.clear();
            begun |= search.isInCube();
        }
        int dealt = 0;
        while (dealt < HAND * searches.size() && !waiting.isEmpty()) {
            searches.get(dealt++ % searches.size()).hand.add(waiting.remove());
        }
        return begun || dealt > 0;
    }

    /** Runs one of the searches for about this many steps. Different ones may run at the same time. */
    public void run(int search, long steps) {
        searches.get(search).run(steps);
    }
}
