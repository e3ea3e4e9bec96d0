package sudokulab.reference.measure;

import sudokulab.kit.Grid;
import sudokulab.kit.Rules;

/**
 * How elimination goes when each pass reads the board as it stood at the pass's start.
 *
 * <p>A program that updates the board in place, in any order, ends on the same board, or meets a cell with no candidate
 * if this ends in either kind of contradiction. So only {@link End#CLASH} makes the two styles of program differ.
 *
 * @param count how many passes filled a cell
 */
public record Passes(int count, End end) {
    /** Why the passes stop. */
    public enum End {
        FULL,
        STUCK,
        /** A cell has no candidate, and the board still breaks no rule. */
        NO_CANDIDATE,
        /** A unit holds a value twice: among the clues, or because two cells took it in the same pass. */
        CLASH
    }

    /** Makes the passes. */
    public static Passes of(Grid puzzle) {
        if (!Rules.repeats(puzzle).isEmpty()) {
            return new Passes(0, End.CLASH);
        }
        CandidateBoard board = new CandidateBoard(puzzle);
        int blanks = puzzle.blanks();
        for (int count = 0; ; count++) {
            CandidateBoard before = new CandidateBoard(board);
            int filled = 0;
            boolean clash = false;
            for (int cell = 0; cell < board.cells(); cell++) {
                long candidates = before.isBlank(cell) ? before.candidates(cell) : -1;
                if (candidates == 0) {
                    return new Passes(count, End.NO_CANDIDATE);
                }
                if (Long.bitCount(candidates) == 1) {
                    clash |= board.candidates(cell) == 0;
                    board.place(cell, candidates);
                    filled++;
                }
            }
            if (clash || filled == 0) {
                return new Passes(count, clash ? End.CLASH : blanks == 0 ? End.FULL : End.STUCK);
            }
            blanks -= filled;
        }
    }
}
