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
        // the column
        for (int i = 0; i < board.size(); i++)
            if (board.get(i, column) == value) return false;
        // the row
        for (int j = 0; j < board.size(); j++)
            if (board.get(row, j) == value) return false;
        // the box
        int side = board.boxSize();
        int firstCol = column - column % side;
        int firstRow = row - row % side;
        for (int i = firstRow; i < firstRow + side; i++)
            for (int j = firstCol; j < firstCol + side; j++)
                if (board.get(i, j) == value) return false;
        return true;
    }

    private boolean guessHere(Grid g, int i, int j) {
        for (int n = 1; n <= g.size(); n++)
            if (isConsistent(g, i, j, n)) {
                g.set(i, j, n);
                if (backtrack(g)) return true;
                g.set(i, j, Grid.BLANK);
            }
        return false;
    }

    public boolean backtrack(Grid board) {
        for (int i = 0; i < board.size(); i++)
            for (int j = 0; j < board.size(); j++)
                if (board.get(i, j) == Grid.BLANK) return guessHere(board, i, j);
        return true;
    }
}
