package sudokulab.reference.measure;

import java.util.Optional;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;

/** Logic without guessing. Where it ends does not depend on the order in which it finds its singles. */
public enum Singles {
    /** A cell with one candidate takes it. This is elimination, and all that AC-3 can infer. */
    NAKED,
    /** Besides, a value with one place left in a unit goes there. */
    NAKED_AND_HIDDEN;

    private static final int CONTRADICTION = -1;

    /** The board as far as this logic fills it, or nothing if it meets a contradiction. */
    public Optional<Grid> fill(Grid puzzle) {
        if (!Rules.repeats(puzzle).isEmpty()) {
            return Optional.empty();
        }
        CandidateBoard board = new CandidateBoard(puzzle);
        return fill(board) ? Optional.of(board.toGrid()) : Optional.empty();
    }

    /** Does this logic fill the whole board? If so, the puzzle has exactly one solution. */
    public boolean finishes(Grid puzzle) {
        return fill(puzzle).filter(board -> board.blanks() == 0).isPresent();
    }

    /** Does this logic fill that blank of a solvable puzzle? */
    public boolean finds(Grid puzzle, Cell blank) {
        CandidateBoard board = new CandidateBoard(puzzle);
        int cell = blank.row() * puzzle.size() + blank.column();
        while (board.isBlank(cell) && Long.bitCount(board.candidates(cell)) != 1) {
            if (sweep(board) <= 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns false on a contradiction. */
    boolean fill(CandidateBoard board) {
        int placed = 1;
        while (placed > 0) {
            placed = sweep(board);
        }
        return placed != CONTRADICTION;
    }

    /** Returns how many cells it filled. */
    private int sweep(CandidateBoard board) {
        int placed = 0;
        for (int cell = 0; cell < board.cells(); cell++) {
            if (board.isBlank(cell)) {
                long candidates = board.candidates(cell);
                if (candidates == 0) {
                    return CONTRADICTION;
                }
                if (Long.bitCount(candidates) == 1) {
                    board.place(cell, candidates);
                    placed++;
                }
            }
        }
        for (int unit = 0; this == NAKED_AND_HIDDEN && unit < board.units.length; unit++) {
            int hidden = placeHidden(board, unit);
            if (hidden == CONTRADICTION) {
                return CONTRADICTION;
            }
            placed += hidden;
        }
        return placed;
    }

    private static int placeHidden(CandidateBoard board, int unit) {
        long once = 0;
        long twice = 0;
        for (int cell : board.units[unit]) {
            long candidates = board.isBlank(cell) ? board.candidates(cell) : 0;
            twice |= once & candidates;
            once |= candidates;
        }
        if (once != board.missing(unit)) {
            return CONTRADICTION;
        }
        int placed = 0;
        for (int i = 0; once != twice && i < board.size; i++) {
            int cell = board.units[unit][i];
            long single = board.isBlank(cell) ? board.candidates(cell) & ~twice : 0;
            if (single != 0) {
                board.place(cell, Long.lowestOneBit(single));
                placed++;
            }
        }
        return placed;
    }
}
