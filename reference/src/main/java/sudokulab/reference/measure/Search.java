package sudokulab.reference.measure;

import sudokulab.kit.Grid;

/** The two searches by which puzzles are measured. Their cost is in placements: legal values written. */
public enum Search {
    /** Takes the first blank in its order. */
    PLAIN,
    /** Takes a blank with the fewest candidates, the first in its order. So it plays naked singles, as AC-3 does. */
    FEWEST_CANDIDATES;

    /** The placements until it finds a solution or proves that there is none, or {@code budget + 1} if that is less. */
    public long placements(Grid puzzle, Order order, long budget) {
        return placements(new CandidateBoard(puzzle), order, budget);
    }

    /** Counts the placements on this very board, which is left as the search left it. */
    long placements(CandidateBoard board, Order order, long budget) {
        // At each depth: the cell being tried, its value, and the candidates that it has yet to take.
        int[] cells = order.blanks(board);
        long[] taken = new long[cells.length];
        long[] untried = new long[cells.length];
        // Plain backtracking takes the cells as they stand, and too many steps to ask a choice at each.
        Choice[] choices = new Choice[cells.length + 1];
        choices[0] = start(board, cells.clone());
        long placements = 0;
        int depth = 0;
        while (depth < cells.length && placements <= budget) {
            if (this != PLAIN) {
                cells[depth] = choices[depth].cell();
            }
            long candidates = board.candidates(cells[depth]);
            while (candidates == 0) {
                if (--depth < 0) {
                    return placements;
                }
                board.toggle(cells[depth], taken[depth]);
                candidates = untried[depth];
            }
            long value = order.first(candidates);
            taken[depth] = value;
            untried[depth] = candidates ^ value;
            board.toggle(cells[depth], value);
            if (this != PLAIN) {
                choices[depth + 1] = choices[depth].after(value);
            }
            depth++;
            placements++;
        }
        for (int filled = 0; filled < depth; filled++) {
            board.toggle(cells[filled], taken[filled]);
            board.place(cells[filled], taken[filled]);
        }
        return placements;
    }

    /** The search's first choice among these blanks. */
    Choice start(CandidateBoard board, int[] blanks) {
        return this == PLAIN ? new Choice.InOrder(blanks, 0) : new FewestCandidates(board, blanks);
    }

    @Override
    public String toString() {
        return this == PLAIN ? "plain backtracking" : "fewest-candidates search";
    }
}
