package sudokulab.reference.fast.cdcl;

import java.util.Random;

/**
 * Says where to branch: in a small group that has been in many conflicts lately, whose decisions have set off much
 * propagation, and that has a clear favourite.
 *
 * <p>Method: a conflict raises the four groups of each variable in it, by an amount that grows with every conflict, so
 * that old conflicts fade. A decision's impact then scales the scores, which gives much of the gain of looking ahead at
 * none of its cost. Invariant: no score is negative or infinite. Cost: choosing scans all groups, which is cheaper than
 * a heap, because the sizes change with every assignment.
 */
final class Activity {
    private static final float DECAY = 0.995f;
    private static final float TEMPERED_DECAY = 0.999f;
    private static final float TOO_HIGH = 1e20f;
    private static final float HIGHEST_SCORE = 1e30f;

    /** By number of open variables: the weight of a group's score. A group of one is settled. */
    private static final float[] WEIGHTS = new float[Long.SIZE + 1];

    static {
        for (int open = 2; open <= Long.SIZE; open++) {
            WEIGHTS[open] = 1f / (open * open);
        }
    }

    private final ExactCover cover;
    private final float[] scores;

    /** By group: its likeliest variable's chance; until {@link #temper}, to the third power. */
    private final float[] confidence;

    private float increment = 1;
    private double usualImpact = 50;
    private boolean tempered;

    Activity(ExactCover cover, Random random) {
        this.cover = cover;
        scores = new float[ExactCover.KINDS * cover.blanks];
        confidence = new float[scores.length];
        for (int group = 0; group < scores.length; group++) {
            scores[group] = 1e-3f * (1 + random.nextFloat());
        }
    }

    /** From now on, conflicts are remembered longer and a clear favourite counts less. */
    void temper() {
        tempered = true;
    }

    void bump(int variable) {
        for (int kind = 0; kind < ExactCover.KINDS; kind++) {
            scores[cover.group(variable, kind)] += increment;
        }
    }

    /** Records how many literals a decision implied. Returns that number divided by the running average. */
    double weigh(int variable, int impact, boolean failed) {
        double share = Math.max(impact / usualImpact, failed ? 2 : 0);
        usualImpact += (impact - usualImpact) / 100;
        // Square roots, unlike Math.pow, give the same bits on every machine.
        float factor = (float) Math.sqrt(Math.sqrt(Math.sqrt(share)));
        for (int kind = 0; kind < ExactCover.KINDS; kind++) {
            int group = cover.group(variable, kind);
            scores[group] = Math.min(scores[group] * factor, HIGHEST_SCORE);
        }
        return share;
    }

    /** Lowers a group's score, so that the next best group is chosen. */
    void demote(int group) {
        scores[group] *= 0.8f;
    }

    /** Takes in new estimates of each variable's chance. */
    void believe(double[] chance) {
        for (int group = 0; group < scores.length; group++) {
            double most = 0;
            for (int k = cover.start[group]; k < cover.start[group + 1]; k++) {
                most = Math.max(most, chance[cover.members[k]]);
            }
            confidence[group] = (float) (tempered ? most : most * most * most);
        }
    }

    /** Decays the scores: past conflicts count a little less than the next one. */
    void decay() {
        increment /= tempered ? TEMPERED_DECAY : DECAY;
        if (increment > TOO_HIGH) {
            for (int group = 0; group < scores.length; group++) {
                scores[group] = scores[group] / TOO_HIGH + 1e-10f;
            }
            increment /= TOO_HIGH;
        }
    }

    /** The best of the groups, by their masks of open variables. One must be unsettled. */
    int best(long[] open) {
        int best = 0;
        float top = 0;
        for (int group = 0; group < scores.length; group++) {
            float score = scores[group] * confidence[group] * WEIGHTS[Long.bitCount(open[group])];
            if (score > top) {
                top = score;
                best = group;
            }
        }
        // Every score may have sunk to zero.
        while (Long.bitCount(open[best]) == 1) {
            best++;
        }
        return best;
    }
}
