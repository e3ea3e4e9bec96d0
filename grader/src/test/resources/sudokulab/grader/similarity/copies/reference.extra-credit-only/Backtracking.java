package sudokulab.csse413;

import java.util.*;
import sudokulab.kit.*;

public class Backtracking implements Solver {

    @Override
    public Optional<Grid> solve(Grid puzzle) {
        Grid board = puzzle.copy();
        return Rules.repeats(board).isEmpty() && backtrack(board) ? Optional.of(board) : Optional.empty();
    }

    public boolean isConsistent(Grid board, int row, int column, int value) {
        Grid trial = board.copy();
        trial.set(row, column, value);
        return Rules.repeats(trial).size() < 1;
    }

    public boolean backtrack(Grid board) {
        int[] flat = board.toArray();
        int at = flat.length - 1;
        while (at >= 0 && flat[at] > 0) at--;
        if (at < 0) return true;
        Cell last = board.cells().get(at);
        for (int digit = board.size(); digit > 0; digit--) {
            if (!isConsistent(board, last.row(), last.column(), digit)) continue;
            board.set(last, digit);
            if (backtrack(board)) return true;
        }
        board.set(last, 0);
        return false;
    }
}
