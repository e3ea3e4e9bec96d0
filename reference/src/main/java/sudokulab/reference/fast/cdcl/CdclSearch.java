package sudokulab.reference.fast.cdcl;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * One conflict-driven clause-learning search of an exact-cover problem, which can be run a little at a time.
 *
 * <p>Method: take the group that {@link Activity} names and place the variable in it that {@link BeliefPropagation} thinks most
 * likely, unless little follows from it; learn a clause from each conflict; restart by Luby's sequence. Invariant:
 * every stored clause holds in every solution that has not been excluded. Cost: exponential at worst. Work is counted
 * in <em>steps</em>, never in time, so a run is the same on every machine.
 */
public final class CdclSearch {
    /** Where a search stands. */
    public enum State {
        OPEN,
        SOLVED,
        EXHAUSTED
    }

    /** A clause on its way from one search to another. */
    public record Shared(int[] literals, int glue) {}

    private static final int RESTART_UNIT = 100;
    private static final int FIRST_REDUCTION = 2000;
    private static final int REDUCTION_GROWTH = 300;
    private static final int SWEEPS = 20;
    private static final int MAX_SHARED_GLUE = 6;

    /**
     * A decision with less than this share of the usual impact would double the tree for little, so it is retracted.
     */
    private static final double WEAK_IMPACT = 0.3;

    /** The most retractions in a row. The bound guarantees that the search makes progress. */
    private static final int MOST_RETRACTIONS = 4;

    /** Beliefs change slowly, so they get only one step in this many. */
    private static final int BELIEF_SHARE = 40;

    /** The clauses learnt since the caller last emptied this list that are good enough to share. */
    public final List<Shared> outbox = new ArrayList<>();

    /** Clauses to take in at the next restart. */
    public final List<Shared> inbox = new ArrayList<>();

    public State state = State.OPEN;
    public long conflicts;
    public long decisions;

    final Trail trail;
    final Clauses clauses;
    final Activity activity;
    final BeliefPropagation beliefs;

    private final ExactCover cover;
    private final ConflictAnalysis analysis;

    private long restartAt;
    private int restarts;
    private int retractions;
    private long reduceAt = FIRST_REDUCTION;
    private int reductions;

    public CdclSearch(ExactCover cover, int seed) {
        this.cover = cover;
        trail = new Trail(cover);
        clauses = new Clauses(trail);
        activity = new Activity(cover, new Random(seed));
        analysis = new ConflictAnalysis(cover, trail, clauses, activity);
        beliefs = new BeliefPropagation(cover, trail);
    }

    /** Searches until the state is no longer OPEN, or for about this many steps. */
    public void run(long steps) {
        long stop = steps() + steps;
        while (state == State.OPEN && steps() < stop) {
            if (advance()) {
                decide();
            }
        }
    }

    /** Propagates, and then learns, restarts or finds the puzzle solved. Returns true if a decision is due instead. */
    boolean advance() {
        int conflict = clauses.propagate();
        if (conflict != Clauses.NO_CONFLICT) {
            learn(conflict);
        } else if (conflicts >= restartAt) {
            restart();
        } else if (trail.free() == 0) {
            state = State.SOLVED;
        } else {
            return true;
        }
        return false;
    }

    /** Makes the search restart before its next decision or solution. */
    void restartSoon() {
        restartAt = 0;
    }

    /** Changes from a quick guess at one of many solutions to a patient search for a rare one. */
    void temper() {
        beliefs.temper();
        activity.temper();
    }

    /** Brings the beliefs nearer to the trail, which must be propagated. */
    void believe(int sweeps) {
        beliefs.update(sweeps);
        activity.believe(beliefs.chance);
    }

    /** The true variables of a search that is SOLVED. */
    public int[] solution() {
        return Arrays.copyOf(trail.placements, trail.placed);
    }

    /** Rules a solution out. The restart that takes the clause in comes before any other solution is reported. */
    public void exclude(int[] solution) {
        int[] literals = new int[solution.length];
        for (int i = 0; i < literals.length; i++) {
            literals[i] = 2 * solution[i] + 1;
        }
        inbox.add(new Shared(literals, Clauses.PERMANENT));
        restartSoon();
        state = state == State.SOLVED ? State.OPEN : state;
    }

    /** The weights make a step take about the same time, whichever part does it. */
    long steps() {
        return 4 * trail.propagations + clauses.visits + beliefs.updates + decisions * cover.blanks / 4;
    }

    private void learn(int conflict) {
        conflicts++;
        if (trail.depth == 0) {
            state = State.EXHAUSTED;
            return;
        }
        clauses.undo(analysis.learn(conflict, (int) conflicts));
        int reason = analysis.length == 1
                ? Trail.DECISION
                : clauses.add(analysis.learnt, analysis.length, analysis.glue, (int) conflicts);
        trail.assign(analysis.learnt[0], reason);
        activity.decay();
        if (analysis.glue <= MAX_SHARED_GLUE) {
            outbox.add(new Shared(Arrays.copyOf(analysis.learnt, analysis.length), analysis.glue));
        }
    }

    private void restart() {
        clauses.undo(0);
        if (conflicts >= reduceAt) {
            clauses.reduce((int) conflicts);
            reduceAt = conflicts + FIRST_REDUCTION + (long) (REDUCTION_GROWTH * Math.sqrt(++reductions));
        }
        restartAt = Math.min(reduceAt, conflicts + (long) RESTART_UNIT * luby(++restarts));
        if (beliefs.updates * BELIEF_SHARE <= steps()) {
            believe(SWEEPS);
        }
        for (Shared clause : inbox) {
            if (!clauses.adopt(clause.literals(), clause.glue(), (int) conflicts)) {
                state = State.EXHAUSTED;
            }
        }
        inbox.clear();
    }

    void decide() {
        decisions++;
        int group = activity.best(trail.open);
        int best = likeliest(group);
        int before = trail.size;
        trail.decide(2 * best);
        int conflict = clauses.propagate();
        boolean failed = conflict != Clauses.NO_CONFLICT;
        boolean weak = activity.weigh(best, trail.size - before, failed) < WEAK_IMPACT;
        retractions = weak && retractions < MOST_RETRACTIONS ? retractions + 1 : 0;
        if (failed) {
            learn(conflict);
        } else if (retractions > 0) {
            clauses.undo(trail.depth - 1);
            activity.demote(group);
        }
    }

    int likeliest(int group) {
        int best = -1;
        for (long rest = trail.open[group]; rest != 0; rest &= rest - 1) {
            int variable = cover.members[cover.start[group] + Long.numberOfTrailingZeros(rest)];
            if (best < 0 || beliefs.chance[variable] > beliefs.chance[best]) {
                best = variable;
            }
        }
        return best;
    }

    /** Term n, counted from 1, of 1, 1, 2, 1, 1, 2, 4, 1, ... */
    private static int luby(int n) {
        int high = Integer.highestOneBit(n);
        return n == 2 * high - 1 ? high : luby(n - high + 1);
    }
}
