package sudokulab.csse413;

import java.util.Optional;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;
import sudokulab.kit.Solver;

public class Backtracking implements Solver {

    @Override
    public Optional<Grid> solve(Grid puzzle) {
        Grid board = puzzle.copy();
        return Rules.repeats(board).isEmpty() && backtrack(board) ? Optional.of(board) : Optional.empty();
    }

    public boolean isConsistent(Grid board, int row, int column, int value) {
        for (int c = 0; c < board.size(); c++) {
            if (board.get(row, c) == value) {
                return false;
            }
        }
        for (int r = 0; r < board.size(); r++) {
            if (board.get(r, column) == value) {
                return false;
            }
        }
        int box = board.boxSize();
        int top = row - row % box;
        int left = column - column % box;
        for (int r = top; r < top + box; r++) {
            for (int c = left; c < left + box; c++) {
                if (board.get(r, c) == value) {
                    return false;
                }
            }
        }
        return true;
    }

    public boolean backtrack(Grid board) {
        for (int row = 0; row < board.size(); row++) {
            for (int column = 0; column < board.size(); column++) {
                if (board.get(row, column) == Grid.BLANK) {
                    return tryEachValue(board, row, column);
                }
            }
        }
        return true;
    }

    private boolean tryEachValue(Grid board, int row, int column) {
        for (int value = 1; value <= board.size(); value++) {
            if (isConsistent(board, row, column, value)) {
                board.set(row, column, value);
                if (backtrack(board)) {
                    return true;
                }
                board.set(row, column, Grid.BLANK);
            }
        }
        return false;
    }
}
