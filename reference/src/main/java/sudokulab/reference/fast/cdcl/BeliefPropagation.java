package sudokulab.reference.fast.cdcl;

import java.util.Arrays;

/**
 * Estimates, for each free variable, the share of the remaining solutions in which it is true.
 *
 * <p>Method: belief propagation. Each value of each box is a node that chooses a cell. It trades messages with the
 * groups of the cells, rows and columns that it may choose. Where a line crosses the box, all candidates share one
 * link, which spares the method the short loops that would count their evidence twice. The estimates only guide
 * decisions: no answer rests on them. Cost: a sweep is linear in the free variables.
 */
final class BeliefPropagation {
    /** Keeps every message positive and finite. */
    private static final double TINY = 1e-6;

    /** How much of an old message stays. Without it the messages swing. */
    private static final double DAMPING = 0.2;

    /** The {@link #cavity} that predicts the solutions of hard 25x25 boards best. From 0.9 up, the messages run away. */
    private static final double TEMPERED_CAVITY = 0.84;

    /** By variable: the estimate of the last sweep. */
    final double[] chance;

    /** The free variables, node after node. */
    private final int[] free;

    private int freeCount;

    long updates;

    private final ExactCover cover;
    private final Trail trail;

    /** Entry {@code 3 * variable + kind} is its link to its cell, row or column. */
    private final int[] linkOf;

    /** By link: its group. */
    private final int[] groupOf;

    /** By link: the odds that the node takes the group, leaving out what the group itself has said. */
    private final double[] odds;

    /** By link: the odds of the group's other links, summed. */
    private final double[] rivals;

    /** By link: the weight of the node's choices that take it. Zero between updates. */
    private final double[] weight;

    /** By group: the odds of its links, summed. */
    private final double[] total;

    /** The links of the free variables, node after node. */
    private final int[] links;

    private final int[] freeEnd;
    private final int[] linksEnd;
    private int nodes;

    /** How much of what a link itself has said is left out of the message to it. */
    private double cavity = 1;

    BeliefPropagation(ExactCover cover, Trail trail) {
        this.cover = cover;
        this.trail = trail;
        chance = new double[cover.variables];
        free = new int[cover.variables];
        linkOf = new int[3 * cover.variables];
        groupOf = new int[3 * cover.variables];
        total = new double[ExactCover.BOX * cover.blanks];
        int count = numberLinks();
        odds = new double[count];
        Arrays.fill(odds, 1.0 / cover.boxSize());
        rivals = new double[count];
        weight = new double[count];
        links = new int[count];
        freeEnd = new int[cover.blanks + 1];
        linksEnd = new int[cover.blanks + 1];
    }

    private int numberLinks() {
        int count = 0;
        int[] latest = new int[total.length];
        Arrays.fill(latest, -1);
        for (int node = ExactCover.BOX * cover.blanks; node < ExactCover.KINDS * cover.blanks; node++) {
            int firstOfNode = count;
            for (int k = cover.start[node]; k < cover.start[node + 1]; k++) {
                for (int kind = 0; kind < ExactCover.BOX; kind++) {
                    int group = cover.group(cover.members[k], kind);
                    if (latest[group] < firstOfNode) {
                        groupOf[count] = group;
                        latest[group] = count++;
                    }
                    linkOf[3 * cover.members[k] + kind] = latest[group];
                }
            }
        }
        return count;
    }

    /**
     * Starts afresh with estimates that can be read as chances. Until then the board's loops drive nearly all of them
     * to 0 or 1, which is a good way to settle on one of many solutions, but says little about a rare one.
     */
    void temper() {
        cavity = TEMPERED_CAVITY;
        Arrays.fill(odds, 1.0 / cover.boxSize());
    }

    /** Brings the estimates nearer to the propagated trail, starting from the messages of the last call. */
    void update(int sweeps) {
        listFree();
        for (int sweep = 0; sweep < sweeps; sweep++) {
            for (int node = 0; node < nodes; node++) {
                updateNode(node);
            }
        }
        updates += (long) (sweeps + 1) * freeCount;
    }

    private void listFree() {
        Arrays.fill(total, 0);
        nodes = 0;
        freeCount = 0;
        int linkCount = 0;
        for (int node = ExactCover.BOX * cover.blanks; node < ExactCover.KINDS * cover.blanks; node++) {
            long open = trail.open[node];
            if ((open & (open - 1)) == 0) {
                continue;
            }
            for (; open != 0; open &= open - 1) {
                int variable = cover.members[cover.start[node] + Long.numberOfTrailingZeros(open)];
                free[freeCount++] = variable;
                for (int kind = 0; kind < ExactCover.BOX; kind++) {
                    int link = linkOf[3 * variable + kind];
                    if (weight[link] == 0) {
                        weight[link] = 1;
                        links[linkCount++] = link;
                        total[groupOf[link]] += odds[link];
                    }
                }
            }
            nodes++;
            freeEnd[nodes] = freeCount;
            linksEnd[nodes] = linkCount;
        }
        Arrays.fill(weight, 0);
    }

    private void updateNode(int node) {
        for (int i = linksEnd[node]; i < linksEnd[node + 1]; i++) {
            int link = links[i];
            rivals[link] = Math.abs(total[groupOf[link]] - cavity * odds[link]) + TINY;
        }
        double sum = 0;
        for (int i = freeEnd[node]; i < freeEnd[node + 1]; i++) {
            int variable = free[i];
            int cell = linkOf[3 * variable];
            int row = linkOf[3 * variable + 1];
            int column = linkOf[3 * variable + 2];
            double own = 1 / (rivals[cell] * rivals[row] * rivals[column]);
            chance[variable] = own;
            weight[cell] = own;
            weight[row] += own;
            weight[column] += own;
            sum += own;
        }
        double scale = 1 / sum;
        for (int i = freeEnd[node]; i < freeEnd[node + 1]; i++) {
            chance[free[i]] *= scale;
        }
        for (int i = linksEnd[node]; i < linksEnd[node + 1]; i++) {
            int link = links[i];
            // Damping mixes shares, not odds, because odds have no upper bound.
            double taken = weight[link] * rivals[link];
            double left = sum - cavity * weight[link] + TINY * taken;
            double old = odds[link];
            double newPart = (1 - DAMPING) * (1 + old);
            double oldPart = DAMPING * (taken + left);
            double fresh = (newPart * taken + oldPart * old) / (newPart * left + oldPart);
            total[groupOf[link]] += fresh - old;
            odds[link] = fresh;
            weight[link] = 0;
        }
    }
}
