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
        int b = board.boxSize();
        for (int i = 0; i < board.size(); i++) {
            if (board.get(row, i) == value || board.get(i, column) == value
                    || board.get(row / b * b + i / b, column / b * b + i % b) == value) {
                return false;
            }
        }
        return true;
    }

    public boolean backtrack(Grid board) {
        for (Cell cell : board.cells()) {
            if (board.get(cell) != Grid.BLANK) continue;
            for (int v = 1; v <= board.size(); v++) {
                if (isConsistent(board, cell.row(), cell.column(), v)) {
                    board.set(cell, v);
                    if (backtrack(board)) return true;
                    board.set(cell, Grid.BLANK);
                }
            }
            return false;
        }
        return true;
    }
}
