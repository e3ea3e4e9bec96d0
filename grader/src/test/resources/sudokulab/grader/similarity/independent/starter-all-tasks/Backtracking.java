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
        int k = board.boxSize();
        for (Cell c : board.cells()) {
            boolean peer = c.row() == row || c.column() == column || (c.row() / k == row / k && c.column() / k == column / k);
            if (peer && board.get(c) == value) return false;
        }
        return true;
    }

    public boolean backtrack(Grid board) {
        return from(board, 0);
    }

    private boolean from(Grid board, int index) {
        int n = board.size();
        while (index < n * n && board.get(index / n, index % n) != Grid.BLANK) index++;
        if (index == n * n) return true;
        int r = index / n, c = index % n;
        for (int v = 1; v <= n; v++) {
            if (!isConsistent(board, r, c, v)) continue;
            board.set(r, c, v);
            if (from(board, index + 1)) return true;
            board.set(r, c, Grid.BLANK);
        }
        return false;
    }
}
