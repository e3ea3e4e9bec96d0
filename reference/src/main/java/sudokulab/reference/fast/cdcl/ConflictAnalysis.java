package sudokulab.reference.fast.cdcl;

/**
 * Turns a conflict into a learnt clause.
 *
 * <p>Method: resolve back to the first unique implication point, then drop the literals that the others imply. A struck
 * candidate stands for the placement that struck it, so that many literals merge into one; where only one
 * does, the candidate goes back in, which makes the clause stronger at the same length. Invariant: the
 * clause follows from the groups and the stored clauses, is false, and has only its first literal on the current level.
 * Cost: linear in the reasons that it reads.
 */
final class ConflictAnalysis {
    private static final byte IN_CLAUSE = 1;
    private static final byte IMPLIED = 2;
    private static final byte NOT_IMPLIED = 3;
    private static final int MAX_RECURSION = 30;

    /** The learnt clause. Its second literal is of the highest level among all but the first. */
    final int[] learnt;

    int length;

    /** How many levels the clause spans. */
    int glue;

    private final ExactCover cover;
    private final Trail trail;
    private final Clauses clauses;
    private final Activity activity;
    private final byte[] marks;
    private final int[] marked;
    private int markedCount;

    /** By level: the last conflict whose clause had a literal there. */
    private final int[] levelSeen;

    /**
     * By marked variable: the one candidate that it struck and the clause needs, or itself if the clause needs more.
     */
    private final int[] needed;

    private int now;

    /** How many marked variables of the current level are still to be resolved. */
    private int pending;

    ConflictAnalysis(ExactCover cover, Trail trail, Clauses clauses, Activity activity) {
        this.cover = cover;
        this.trail = trail;
        this.clauses = clauses;
        this.activity = activity;
        learnt = new int[cover.variables + 1];
        marks = new byte[cover.variables];
        needed = new int[cover.variables];
        marked = new int[cover.variables];
        levelSeen = new int[cover.variables + 1];
    }

    /** Learns from a conflict above level 0, whose number is new. Returns the level where the clause is unit. */
    int learn(int conflict, int number) {
        now = number;
        length = 1;
        pending = 0;
        if (conflict == Clauses.CLASH) {
            include(trail.clash[0] >> 1);
            include(trail.clash[1] >> 1);
        } else {
            resolve(conflict);
        }
        for (int i = trail.size - 1; pending > 0; i--) {
            int variable = trail.literals[i] >> 1;
            if (marks[variable] != 0 && --pending > 0) {
                resolve(trail.reason[variable]);
            }
            learnt[0] = trail.literals[i] ^ 1;
        }
        minimize();
        for (int i = 0; i < length; i++) {
            learnt[i] = trail.falseLiteral(needed[learnt[i] >> 1]);
        }
        while (markedCount > 0) {
            marks[marked[--markedCount]] = 0;
        }
        return measure();
    }

    private void resolve(int reason) {
        if (reason >= 0) {
            int[] arena = clauses.arena;
            arena[reason + Clauses.USED] = now;
            int first = reason + Clauses.LITERALS;
            for (int k = first; k < first + arena[reason + Clauses.LENGTH]; k++) {
                include(arena[k] >> 1);
            }
        } else {
            int group = Trail.groupReason(reason);
            for (int k = cover.start[group]; k < cover.start[group + 1]; k++) {
                include(cover.members[k]);
            }
        }
    }

    private void include(int assigned) {
        int variable = trail.cause[assigned];
        int level = trail.level[variable];
        if (marks[variable] != 0) {
            alsoNeed(variable, assigned);
        } else if (level > 0) {
            mark(variable, IN_CLAUSE);
            needed[variable] = assigned;
            activity.bump(variable);
            if (level == trail.depth) {
                pending++;
            } else {
                levelSeen[level] = now;
                learnt[length++] = trail.falseLiteral(variable);
            }
        }
    }

    private void alsoNeed(int variable, int assigned) {
        needed[variable] = needed[variable] == assigned ? assigned : variable;
    }

    private void minimize() {
        int kept = 1;
        for (int i = 1; i < length; i++) {
            if (!reasonIsImplied(learnt[i] >> 1, 0)) {
                learnt[kept++] = learnt[i];
            }
        }
        length = kept;
    }

    private boolean reasonIsImplied(int variable, int recursion) {
        int reason = trail.reason[variable];
        if (reason == Trail.DECISION || recursion > MAX_RECURSION) {
            return false;
        }
        boolean isClause = reason >= 0;
        int[] items = isClause ? clauses.arena : cover.members;
        int first = isClause ? reason + Clauses.LITERALS : cover.start[Trail.groupReason(reason)];
        int stop = isClause ? first + items[reason + Clauses.LENGTH] : cover.start[Trail.groupReason(reason) + 1];
        for (int k = first; k < stop; k++) {
            int assigned = isClause ? items[k] >> 1 : items[k];
            int other = trail.cause[assigned];
            int level = trail.level[other];
            if (other == variable || level == 0) {
                continue;
            }
            alsoNeed(other, assigned);
            if (marks[other] == 0) {
                boolean implied = levelSeen[level] == now && reasonIsImplied(other, recursion + 1);
                mark(other, implied ? IMPLIED : NOT_IMPLIED);
            }
            if (marks[other] == NOT_IMPLIED) {
                return false;
            }
        }
        return true;
    }

    /** Counts the glue, and moves a literal of the highest earlier level into second place. */
    private int measure() {
        glue = 1;
        int highest = 0;
        for (int i = 1; i < length; i++) {
            int literal = learnt[i];
            int level = trail.level[trail.cause[literal >> 1]];
            if (levelSeen[level] == now) {
                levelSeen[level] = 0;
                glue++;
            }
            if (level > highest) {
                highest = level;
                learnt[i] = learnt[1];
                learnt[1] = literal;
            }
        }
        return highest;
    }

    private void mark(int variable, byte mark) {
        marks[variable] = mark;
        marked[markedCount++] = variable;
    }
}
