package sudokulab.reference.fast.cdcl;

import static sudokulab.reference.fast.cdcl.ExactCover.KINDS;

import java.util.Arrays;
import java.util.Random;

/**
 * Local search for a solution. It is quick on large boards with few clues, where clause learning meets its mistakes too
 * late to learn from them. It can never show that there is no solution.
 *
 * <p>Method: take a random group that has no true variable, and make true the one that evicts fewest others. A move
 * that evicts several is rarely made, and an evicted variable stays out for a few moves. Invariant: no group has two
 * true variables, so when none is vacant they are a solution. Cost: a move is linear in the group's size.
 */
public final class LocalSearch {
    private static final int NOBODY = -1;

    /** The most moves for which an evicted variable stays out. */
    private static final int LONGEST_BAN = 30;

    /** One in this many of the moves that leave more cells blank is made. */
    private static final int ODDS_AGAINST_LOSS = 35;

    private final ExactCover cover;
    private final Random random;

    /** By group: its true variable, or NOBODY. */
    private final int[] holder;

    /** The groups that nobody holds, in the first {@code vacancies} entries; and by group, its entry there. */
    private final int[] vacant;

    private final int[] entry;
    private int vacancies;

    /** By variable: the move from which it may be true again. */
    private final long[] bannedUntil;

    private long moves;

    public LocalSearch(ExactCover cover, int seed) {
        random = new Random(seed);
        this.cover = cover;
        holder = new int[KINDS * cover.blanks];
        vacant = new int[holder.length];
        entry = new int[holder.length];
        bannedUntil = new long[cover.variables];
        for (int group = 0; group < holder.length; group++) {
            vacate(group);
        }
    }

    /** Walks on for about this many steps, weighed as in {@link CdclSearch}. */
    public void run(long steps) {
        for (long left = steps; left > 0 && vacancies > 0; ) {
            int group = vacant[random.nextInt(vacancies)];
            left -= 2 + cover.start[group + 1] - cover.start[group];
            move(group);
        }
    }

    public boolean isSolved() {
        return vacancies == 0;
    }

    /** The true variables, once there is a solution. */
    public int[] solution() {
        return Arrays.copyOf(holder, cover.blanks);
    }

    private void move(int group) {
        moves++;
        int best = NOBODY;
        int fewest = KINDS;
        int ties = 0;
        for (int k = cover.start[group]; k < cover.start[group + 1]; k++) {
            int variable = cover.members[k];
            int evicted = evictedBy(variable);
            if (evicted <= fewest && bannedUntil[variable] <= moves) {
                ties = evicted < fewest ? 1 : ties + 1;
                fewest = evicted;
                best = ties == 1 || random.nextInt(ties) == 0 ? variable : best;
            }
        }
        if (fewest <= 1 || (best != NOBODY && random.nextInt(ODDS_AGAINST_LOSS) == 0)) {
            place(best);
        }
    }

    /** Of a variable in a vacant group: how many different variables hold its other groups. */
    private int evictedBy(int variable) {
        int cell = holder[cover.group(variable, ExactCover.CELL)];
        int box = holder[cover.group(variable, ExactCover.BOX)];
        int row = holder[cover.group(variable, ExactCover.ROW)];
        int column = holder[cover.group(variable, ExactCover.COLUMN)];
        // Only the box's holder can hold a second of these groups: the row or the column.
        return (cell == NOBODY ? 0 : 1)
                + (box == NOBODY ? 0 : 1)
                + (row == NOBODY | row == box ? 0 : 1)
                + (column == NOBODY | column == box ? 0 : 1);
    }

    private void place(int variable) {
        for (int kind = 0; kind < KINDS; kind++) {
            int group = cover.group(variable, kind);
            if (holder[group] != NOBODY) {
                evict(holder[group]);
            }
            holder[group] = variable;
            int last = vacant[--vacancies];
            vacant[entry[group]] = last;
            entry[last] = entry[group];
        }
    }

    private void evict(int variable) {
        bannedUntil[variable] = moves + 1 + random.nextInt(LONGEST_BAN);
        for (int kind = 0; kind < KINDS; kind++) {
            vacate(cover.group(variable, kind));
        }
    }

    private void vacate(int group) {
        holder[group] = NOBODY;
        entry[group] = vacancies;
        vacant[vacancies++] = group;
    }
}
