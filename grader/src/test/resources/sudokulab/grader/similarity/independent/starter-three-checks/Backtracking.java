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
        return rowOk(board, row, value) && columnOk(board, column, value) && boxOk(board, row, column, value);
    }

    private boolean rowOk(Grid board, int row, int value) {
        for (int j = 0; j < board.size(); j++) {
            if (board.get(row, j) == value) {
                return false;
            }
        }
        return true;
    }

    private boolean columnOk(Grid board, int column, int value) {
        for (int i = 0; i < board.size(); i++) {
            if (board.get(i, column) == value) {
                return false;
            }
        }
        return true;
    }

    private boolean boxOk(Grid board, int row, int column, int value) {
        int startRow = (row / board.boxSize()) * board.boxSize();
        int startColumn = (column / board.boxSize()) * board.boxSize();
        for (int i = 0; i < board.boxSize(); i++) {
            for (int j = 0; j < board.boxSize(); j++) {
                if (board.get(startRow + i, startColumn + j) == value) {
                    return false;
                }
            }
        }
        return true;
    }

    public boolean backtrack(Grid board) {
        return helper(board, 0, 0);
    }

    private boolean helper(Grid board, int row, int column) {
        if (row == board.size()) {
            return true;
        } else if (column == board.size()) {
            return helper(board, row + 1, 0);
        } else if (board.get(row, column) != 0) {
            return helper(board, row, column + 1);
        }
        for (int value = 1; value <= board.size(); value++) {
            if (isConsistent(board, row, column, value)) {
                board.set(row, column, value);
                if (helper(board, row, column + 1)) {
                    return true;
                }
            }
            board.set(row, column, 0);
        }
        return false;
    }
}
