package sudokulab.reference.fast;

import java.util.Random;

/**
 * Says where to branch: in the group that has been in most conflicts lately, for the square of its open variables.
 *
 * <p>Method: a conflict raises the four groups of each variable in it, by an amount that grows with every conflict, so
 * that old conflicts fade. Invariant: every score is positive. Cost: choosing scans all groups, which is cheaper than a
 * heap, because the sizes change with every assignment.
 */
final class Activity {
    private static final float DECAY = 0.995f;
    private static final float TOO_HIGH = 1e20f;

    /** By number of open variables: the weight of a group's score. A group of one is settled. */
    private static final float[] WEIGHTS = new float[Long.SIZE + 1];

    static {
        for (int open = 2; open <= Long.SIZE; open++) {
            WEIGHTS[open] = 1f / (open * open);
        }
    }

    private final Cover cover;
    private final float[] scores;
    private float increment = 1;

    Activity(Cover cover, Random random) {
        this.cover = cover;
        scores = new float[Cover.KINDS * cover.blanks];
        for (int group = 0; group < scores.length; group++) {
            scores[group] = 1e-3f * (1 + random.nextFloat());
        }
    }

    void bump(int variable) {
        for (int kind = 0; kind < Cover.KINDS; kind++) {
            scores[cover.group(variable, kind)] += increment;
        }
    }

    /** Lets the conflicts so far count a little less than the next. */
    void decay() {
        increment /= DECAY;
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
            float score = scores[group] * WEIGHTS[Long.bitCount(open[group])];
            if (score > top) {
                top = score;
                best = group;
            }
        }
        return best;
    }
}
