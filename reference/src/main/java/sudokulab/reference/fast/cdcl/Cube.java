package sudokulab.reference.fast.cdcl;

import java.util.Arrays;

/**
 * A part of the search space: the solutions in which some literals hold. The most promising cube sorts first.
 *
 * <p>A cube's <em>promise</em> is the logarithm of the chance that it holds a solution, divided by the work that it
 * takes. Searching in that order makes the expected work least.
 */
final class Cube implements Comparable<Cube> {
    static final Cube WHOLE = new Cube(new int[0], 0, 0);

    /** The work falls by this share with each variable that is assigned. */
    private static final double SAVING_PER_VARIABLE = 0.015;

    final int[] literals;

    private final double logChance;
    private final double promise;

    private Cube(int[] literals, double logChance, int assigned) {
        this.literals = literals;
        this.logChance = logChance;
        promise = logChance + SAVING_PER_VARIABLE * assigned;
    }

    /** The part in which one more literal holds. It has that chance here, and leaves that many variables assigned. */
    Cube with(int literal, double chance, int assigned) {
        int[] more = Arrays.copyOf(literals, literals.length + 1);
        more[literals.length] = literal;
        // StrictMath gives the same bits on every machine.
        return new Cube(more, logChance + StrictMath.log(chance), assigned);
    }

    @Override
    public int compareTo(Cube other) {
        return Double.compare(other.promise, promise);
    }
}
