package sudokulab.csse413;

import java.util.*;
import sudokulab.kit.*;

public class Backtracking implements Solver {

    @Override
    public Optional<Grid> solve(Grid puzzle) {
        Grid board = puzzle.copy();
        return Rules.repeats(board).isEmpty() && backtrack(board) ? Optional.of(board) : Optional.empty();
    }

    public boolean backtrack(Grid board) {
        return visit(board, 0, 0);
    }

    /** Walks the board from this square on. */
    private boolean visit(Grid g, int r, int c) {
        if (r == g.size()) return true;
        if (c == g.size()) return visit(g, r + 1, 0);
        if (g.get(r, c) != Grid.BLANK) return visit(g, r, c + 1);
        for (int d = 1; d <= g.size(); ++d) {
            if (isConsistent(g, r, c, d)) {
                g.set(r, c, d);
                if (visit(g, r, c + 1)) return true;
            }
            g.set(r, c, Grid.BLANK);
        }
        return false;
    }

    private static boolean notInBox(Grid g, int r, int c, int d) {
        int left = (c / g.boxSize()) * g.boxSize();
        int top = (r / g.boxSize()) * g.boxSize();
        for (int y = 0; y < g.boxSize(); ++y)
            for (int x = 0; x < g.boxSize(); ++x)
                if (g.get(top + y, left + x) == d) return false;
        return true;
    }

    private static boolean notInColumn(Grid g, int c, int d) {
        for (int y = 0; y < g.size(); ++y) if (g.get(y, c) == d) return false;
        return true;
    }

    private static boolean notInRow(Grid g, int r, int d) {
        for (int x = 0; x < g.size(); ++x) if (g.get(r, x) == d) return false;
        return true;
    }

    public boolean isConsistent(Grid board, int row, int column, int value) {
        return notInColumn(board, column, value) && notInRow(board, row, value) && notInBox(board, row, column, value);
    }
}
