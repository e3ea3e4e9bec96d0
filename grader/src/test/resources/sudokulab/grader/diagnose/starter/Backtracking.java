package sudokulab.csse413;

import java.util.Optional;
import sudokulab.kit.Cell;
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
        for (int i = 0; i < board.size(); i++) {
            if (board.get(row, i) == value) return false;
            if (board.get(i, column) == value) return false;
        }
        int b = board.boxSize();
        int firstRow = b * (row / b);
        int firstColumn = b * (column / b);
        for (int dr = 0; dr < b; dr++) {
            for (int dc = 0; dc < b; dc++) {
                if (board.get(firstRow + dr, firstColumn + dc) == value) return false;
            }
        }
        return true;
    }

    private Cell firstBlank(Grid board) {
        for (int r = 0; r < board.size(); r++) {
            for (int c = 0; c < board.size(); c++) {
                if (board.get(r, c) == Grid.BLANK) {
                    return new Cell(r, c);
                }
            }
        }
        return null;
    }

    public boolean backtrack(Grid board) {
        Cell blank = firstBlank(board);
        if (blank == null) {
            return true;
        }
        int value = 1;
        while (value <= board.size()) {
            if (isConsistent(board, blank.row(), blank.column(), value)) {
                board.set(blank, value);
                boolean worked = backtrack(board);
                if (worked) {
                    return true;
                }
                board.set(blank, Grid.BLANK);
            }
            value++;
        }
        return false;
    }
}
