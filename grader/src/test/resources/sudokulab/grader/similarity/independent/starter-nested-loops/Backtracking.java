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
        int n = board.size();
        for (int i = 0; i < n; i++) {
            if (board.get(row, i) == value) return false;
        }
        for (int i = 0; i < n; i++) {
            if (board.get(i, column) == value) return false;
        }
        int m = (int) Math.sqrt(n);
        int r0 = (row / m) * m;
        int c0 = (column / m) * m;
        for (int i = r0; i < r0 + m; i++) {
            for (int j = c0; j < c0 + m; j++) {
                if (board.get(i, j) == value) return false;
            }
        }
        return true;
    }

    public boolean backtrack(Grid board) {
        int n = board.size();
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (board.get(i, j) == 0) {
                    for (int k = 1; k <= n; k++) {
                        if (isConsistent(board, i, j, k)) {
                            board.set(i, j, k);
                            if (backtrack(board)) return true;
                            else board.set(i, j, 0);
                        }
                    }
                    return false;
                }
            }
        }
        return true;
    }
}
