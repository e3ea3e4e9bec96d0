package sudokulab.reference.fast.cdcl;

import java.util.Arrays;

/**
 * The learnt clauses of a search, and unit propagation over them.
 *
 * <p>Method: clauses lie end to end in one array and are known by their offset. Each watches its first two literals,
 * and a watch carries a blocker: another literal of the clause, which lets the clause be skipped while it is
 * true. Invariant: after propagation without a
 * conflict, a watched literal is false only in a clause that is true. Cost: a clause is visited only when a watched
 * literal turns false, and undoing is free.
 */
final class Clauses {
    /** What {@link #propagate} returns when there is no conflict. */
    static final int NO_CONFLICT = -1;

    /** What {@link #propagate} returns when the conflict is the trail's clash. */
    static final int CLASH = -2;

    /** The glue of a clause that must never be forgotten. */
    static final int PERMANENT = 0;

    /** Offsets in a clause: its length, its glue (how many levels it spanned), when it was last used, its literals. */
    static final int LENGTH = 0;

    static final int GLUE = 1;
    static final int USED = 2;
    static final int LITERALS = 3;

    /** Clauses up to this glue stay for good. */
    private static final int KEPT_GLUE = 2;

    /** One more level of glue weighs as much against a clause as lying unused for this many conflicts. */
    private static final int CONFLICTS_PER_GLUE = 300;

    private static final int[] NO_WATCHES = {};

    int[] arena = new int[1 << 12];
    long visits;

    private final Trail trail;
    private int end;
    private int count;

    /** By literal: pairs of a clause that watches it and another literal of that clause. */
    private final int[][] watches;

    private final int[] watchEnd;

    /** The trail's literals before this one have had their watches visited. */
    private int head;

    Clauses(Trail trail) {
        this.trail = trail;
        watches = new int[trail.holds.length][];
        Arrays.fill(watches, NO_WATCHES);
        watchEnd = new int[trail.holds.length];
    }

    /** Stores a clause of two or more literals, watching the first two. */
    int add(int[] literals, int length, int glue, int now) {
        if (end + LITERALS + length > arena.length) {
            arena = Arrays.copyOf(arena, (end + LITERALS + length) / 2 * 3);
        }
        int clause = end;
        arena[clause + LENGTH] = length;
        arena[clause + GLUE] = glue;
        arena[clause + USED] = now;
        System.arraycopy(literals, 0, arena, clause + LITERALS, length);
        end += LITERALS + length;
        count++;
        watch(literals[0], clause, literals[1]);
        watch(literals[1], clause, literals[0]);
        return clause;
    }

    /** Takes in a clause from outside, at level 0. Returns false if it is false there. */
    boolean adopt(int[] literals, int glue, int now) {
        int[] free = new int[literals.length];
        int length = 0;
        for (int literal : literals) {
            if (trail.holds[literal]) {
                return true;
            } else if (!trail.holds[literal ^ 1]) {
                free[length++] = literal;
            }
        }
        if (length == 1) {
            trail.assign(free[0], Trail.DECISION);
        } else if (length > 1) {
            add(free, length, glue, now);
        }
        return length > 0;
    }

    /** Propagates groups, which are cheap and go first, and clauses. Returns a false clause, CLASH or NO_CONFLICT. */
    int propagate() {
        while (trail.propagate()) {
            int placed = trail.placed;
            while (trail.placed == placed) {
                if (head == trail.size) {
                    return NO_CONFLICT;
                }
                int literal = trail.literals[head++] ^ 1;
                int conflict = watchEnd[literal] == 0 ? NO_CONFLICT : visit(literal);
                if (conflict != NO_CONFLICT) {
                    return conflict;
                }
            }
        }
        return CLASH;
    }

    /** Takes back every decision above a level. */
    void undo(int toLevel) {
        if (toLevel < trail.depth) {
            trail.undo(toLevel);
            head = trail.size;
        }
    }

    private int visit(int falsified) {
        boolean[] holds = trail.holds;
        int[] clauses = arena;
        int[] list = watches[falsified];
        int length = watchEnd[falsified];
        visits += length >> 1;
        int kept = 0;
        for (int i = 0; i < length; i += 2) {
            int clause = list[i];
            int other = list[i + 1];
            if (!holds[other]) {
                int first = clause + LITERALS;
                other = clauses[first] ^ clauses[first + 1] ^ falsified;
                if (!holds[other]) {
                    int stop = first + clauses[clause + LENGTH];
                    int k = first + 2;
                    while (k < stop && holds[clauses[k] ^ 1]) {
                        k++;
                    }
                    if (k == stop && holds[other ^ 1]) {
                        System.arraycopy(list, i, list, kept, length - i);
                        watchEnd[falsified] = kept + length - i;
                        return clause;
                    } else if (k == stop) {
                        trail.assign(other, clause);
                    } else if (holds[clauses[k]]) {
                        other = clauses[k];
                    } else {
                        clauses[first] = other;
                        clauses[first + 1] = clauses[k];
                        clauses[k] = falsified;
                        watch(clauses[first + 1], clause, other);
                        continue;
                    }
                }
            }
            list[kept++] = clause;
            list[kept++] = other;
        }
        watchEnd[falsified] = kept;
        return NO_CONFLICT;
    }

    private void watch(int literal, int clause, int other) {
        int length = watchEnd[literal];
        if (length == watches[literal].length) {
            watches[literal] = Arrays.copyOf(watches[literal], 2 * length + 8);
        }
        watches[literal][length] = clause;
        watches[literal][length + 1] = other;
        watchEnd[literal] = length + 2;
    }

    /**
     * Forgets the worse half of the clauses: those of high glue that have not been used lately. The trail must be
     * propagated and at level 0, where no reason is ever read, so clauses are free to move.
     */
    void reduce(int now) {
        int[] costs = new int[count];
        for (int clause = 0, i = 0; clause < end; clause += LITERALS + arena[clause + LENGTH]) {
            costs[i++] = cost(clause, now);
        }
        Arrays.sort(costs);
        int safe = 0;
        while (safe < count && costs[safe] == 0) {
            safe++;
        }
        int limit = safe == count ? 0 : costs[safe + (count - safe) / 2];
        int oldEnd = end;
        int[] literals = new int[trail.literals.length];
        end = 0;
        count = 0;
        Arrays.fill(watchEnd, 0);
        for (int clause = 0, next; clause < oldEnd; clause = next) {
            next = clause + LITERALS + arena[clause + LENGTH];
            boolean keep = cost(clause, now) <= limit;
            int length = 0;
            for (int k = clause + LITERALS; k < next && keep; k++) {
                keep = !trail.holds[arena[k]];
                if (trail.isFree(arena[k] >> 1)) {
                    literals[length++] = arena[k];
                }
            }
            if (keep) {
                add(literals, length, arena[clause + GLUE], arena[clause + USED]);
            }
        }
    }

    private int cost(int clause, int now) {
        int glue = arena[clause + GLUE];
        return glue <= KEPT_GLUE ? 0 : glue * CONFLICTS_PER_GLUE + (now - arena[clause + USED]);
    }
}
