package sudokulab.reference.fast.cdcl;

import static sudokulab.reference.fast.cdcl.ExactCover.KINDS;
import static sudokulab.reference.fast.cdcl.ExactCover.SLOT_BITS;

/**
 * The assignments of a search in the order they were made, and what the exactly-one groups conclude from them.
 *
 * <p>The literal {@code 2 * v} says that variable v is true (a placement), and {@code 2 * v + 1} that it is false.
 *
 * <p>Method: each group keeps a bit mask of its variables that are not false, so it needs no clauses. Invariant: no
 * mask is empty, because a group's last variable is made true at once; a conflict therefore shows as two true variables
 * in one group. Cost: four mask updates to make a variable false, and four to undo that.
 */
final class Trail {
    /** The reason of a decision, and of a fact at level 0. Clauses are reasons from 0 up, and groups from -2 down. */
    static final int DECISION = -1;

    /** By literal: is it true? Neither literal of a free variable is. */
    final boolean[] holds;

    /** By variable: how many decisions stood when it was assigned. Valid only for a variable that is its own cause. */
    final int[] level;

    /** By variable: the clause or group that implied it. Valid only for a variable that is its own cause. */
    final int[] reason;

    /** By variable: the placement that struck it from a group, or else the variable itself. */
    final int[] cause;

    /** By group: the places whose variables are not false. */
    final long[] open;

    final int[] literals;
    int size;

    /** The number of decisions that stand. */
    int depth;

    /** The two placements that met in one group, as a clause that is false. */
    final int[] clash = new int[2];

    long propagations;

    private final int[] slots;
    private final int[] members;
    private final int[] start;

    /** Entry d is the size that the trail had before decision d + 1. */
    private final int[] sizeAt;

    /** The true variables in order; those before {@code head} have struck their groups. */
    final int[] placements;

    int placed;
    private int head;

    Trail(ExactCover cover) {
        slots = cover.slots;
        members = cover.members;
        start = cover.start;
        holds = new boolean[2 * cover.variables];
        level = new int[cover.variables];
        reason = new int[cover.variables];
        cause = new int[cover.variables];
        literals = new int[cover.variables];
        placements = new int[cover.variables];
        sizeAt = new int[cover.variables + 1];
        open = new long[KINDS * cover.blanks];
        for (int group = 0; group < open.length; group++) {
            open[group] = -1L >>> (Long.SIZE - (start[group + 1] - start[group]));
        }
    }

    /** Turns a group into a reason, and such a reason back into its group. */
    static int groupReason(int group) {
        return -2 - group;
    }

    boolean isFree(int variable) {
        return !holds[2 * variable] && !holds[2 * variable + 1];
    }

    int free() {
        return literals.length - size;
    }

    /** The literal of an assigned variable that is false. */
    int falseLiteral(int variable) {
        return 2 * variable + (holds[2 * variable] ? 1 : 0);
    }

    void decide(int literal) {
        sizeAt[depth++] = size;
        assign(literal, DECISION);
    }

    /** Makes the literal of a free variable true. */
    void assign(int literal, int why) {
        int variable = literal >> 1;
        if ((literal & 1) == 0) {
            place(variable, why);
        } else {
            reason[variable] = why;
            level[variable] = depth;
            strike(variable, variable, ExactCover.CELL);
            leave(slots[KINDS * variable + ExactCover.CELL]);
        }
    }

    /** Lets each new placement strike the rest of its groups. Returns false on a conflict, which is in clash. */
    boolean propagate() {
        while (head < placed) {
            int variable = placements[head++];
            for (int kind = 0; kind < KINDS; kind++) {
                int slot = slots[KINDS * variable + kind];
                int group = slot >> SLOT_BITS;
                for (long rest = open[group] & ~(1L << slot); rest != 0; rest &= rest - 1) {
                    int other = members[start[group] + Long.numberOfTrailingZeros(rest)];
                    if (holds[2 * other]) {
                        clash[0] = 2 * variable + 1;
                        clash[1] = 2 * other + 1;
                        return false;
                    }
                    strike(other, variable, kind);
                }
                open[group] = 1L << slot;
            }
        }
        return true;
    }

    /** Takes back every decision above a level, which must be less than the depth. */
    void undo(int toLevel) {
        int keep = sizeAt[toLevel];
        propagations += size - keep;
        for (int i = size - 1; i >= keep; i--) {
            int literal = literals[i];
            holds[literal] = false;
            placed -= ~literal & 1;
            int first = KINDS * (literal >> 1);
            rejoin(slots[first + ExactCover.CELL]);
            rejoin(slots[first + ExactCover.ROW]);
            rejoin(slots[first + ExactCover.COLUMN]);
            rejoin(slots[first + ExactCover.BOX]);
        }
        size = keep;
        head = placed;
        depth = toLevel;
    }

    private void place(int variable, int why) {
        holds[2 * variable] = true;
        literals[size++] = 2 * variable;
        cause[variable] = variable;
        level[variable] = depth;
        reason[variable] = why;
        placements[placed++] = variable;
    }

    /** Makes a variable false and takes it out of three groups. The caller updates the group of the given kind. */
    private void strike(int variable, int by, int kind) {
        holds[2 * variable + 1] = true;
        literals[size++] = 2 * variable + 1;
        cause[variable] = by;
        int own = KINDS * variable + kind;
        leave(slots[own ^ 1]);
        leave(slots[own ^ 2]);
        leave(slots[own ^ 3]);
    }

    private void leave(int slot) {
        int group = slot >> SLOT_BITS;
        long rest = open[group] & ~(1L << slot);
        open[group] = rest;
        if ((rest & (rest - 1)) == 0) {
            int last = members[start[group] + Long.numberOfTrailingZeros(rest)];
            if (!holds[2 * last]) {
                place(last, groupReason(group));
            }
        }
    }

    private void rejoin(int slot) {
        open[slot >> SLOT_BITS] |= 1L << slot;
    }
}
