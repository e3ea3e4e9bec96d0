package sudokulab.reference.fast.cdcl;

import java.util.PriorityQueue;
import java.util.Queue;

/**
 * Leads a {@link CdclSearch} through cubes, the most promising first. Left to itself, a search that makes one wrong
 * guess early refutes all that lies below it, however unlikely, before it tries the other value.
 *
 * <p>Method: cube and conquer. The search takes a cube's literals as its first decisions, and gets a few conflicts to
 * refute it or find a solution. If it does neither, the cube is split on the variable that assigns most on both sides,
 * and {@link BeliefPropagation} gives each half its chance. Invariant: the literals are decisions like any other, so
 * every learnt clause holds outside the cube too. Cost: a proof that there is no solution takes about as many conflicts
 * as without cubes.
 */
final class CubeSearch {
    private static final int CONFLICTS_PER_CUBE = 100;
    private static final int SWEEPS_AT_ENTRY = 5;
    private static final int SWEEPS_AT_SPLIT = 2;

    /** How many variables are tried out for a split. */
    private static final int PROBES = 10;

    /** Added to both sides of a probe, so that a side from which nothing follows does not hide the other. */
    private static final int LEAST_GAIN = 5;

    /** Beliefs are only estimates, so neither half is ever written off. */
    private static final double LEAST_CHANCE = 0.03;

    /** The cubes that wait for this search. */
    final Queue<Cube> hand = new PriorityQueue<>();

    private final CdclSearch search;
    private final Trail trail;
    private Cube cube = Cube.WHOLE;
    private boolean inCube;
    private boolean believed;
    private long splitAt;

    /** How many of the decisions that stand are the cube's. */
    private int floor;

    CubeSearch(CdclSearch search) {
        this.search = search;
        trail = search.trail;
        search.temper();
    }

    boolean isInCube() {
        return inCube;
    }

    /** Searches for about this many steps, or until the search is no longer OPEN or the cubes run out. */
    void run(long steps) {
        long stop = search.steps() + steps;
        while (search.state == CdclSearch.State.OPEN && search.steps() < stop) {
            if (!inCube) {
                if (hand.isEmpty()) {
                    return;
                }
                enter(hand.remove());
            }
            if (search.advance() && assume()) {
                searchOrSplit();
            }
        }
    }

    private void enter(Cube next) {
        cube = next;
        inCube = true;
        believed = false;
        splitAt = search.conflicts + CONFLICTS_PER_CUBE;
        search.restartSoon();
    }

    /** Returns true if the cube's literals hold. Otherwise it decides the next one, or leaves a cube that is refuted. */
    private boolean assume() {
        floor = Math.min(floor, trail.depth);
        for (int literal : cube.literals) {
            if (trail.holds[literal ^ 1]) {
                inCube = false;
                return false;
            } else if (!trail.holds[literal]) {
                trail.decide(literal);
                floor = trail.depth;
                return false;
            }
        }
        return true;
    }

    private void searchOrSplit() {
        if (!believed) {
            believed = true;
            search.believe(SWEEPS_AT_ENTRY);
        }
        if (search.conflicts < splitAt) {
            search.decide();
        } else {
            search.clauses.undo(floor);
            search.believe(SWEEPS_AT_SPLIT);
            split();
            inCube = false;
        }
    }

    private void split() {
        long[] untried = trail.open.clone();
        int best = 0;
        long mostGain = 0;
        // A variable is in four groups of at most 64, so the probes cannot run out of groups.
        for (int probes = Math.min(PROBES, Math.max(1, trail.free() / 16)); probes > 0; probes--) {
            int group = search.activity.best(untried);
            untried[group] = 1;
            int variable = search.likeliest(group);
            long gain = (long) (probe(2 * variable) - trail.size + LEAST_GAIN)
                    * (probe(2 * variable + 1) - trail.size + LEAST_GAIN);
            if (gain > mostGain) {
                mostGain = gain;
                best = variable;
            }
        }
        double chance = Math.max(LEAST_CHANCE, Math.min(1 - LEAST_CHANCE, search.beliefs.chance[best]));
        hand.add(cube.with(2 * best, chance, probe(2 * best)));
        hand.add(cube.with(2 * best + 1, 1 - chance, probe(2 * best + 1)));
    }

    /** How many variables are assigned once the literal holds: all of them if it fails at once. */
    private int probe(int literal) {
        trail.decide(literal);
        int assigned = search.clauses.propagate() == Clauses.NO_CONFLICT ? trail.size : trail.literals.length;
        search.clauses.undo(trail.depth - 1);
        return assigned;
    }
}
