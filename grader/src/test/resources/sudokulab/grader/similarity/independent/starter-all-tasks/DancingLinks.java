package sudokulab.csse413;

import java.util.*;
import sudokulab.kit.*;
import sudokulab.csse413.Matrix.Column;
import sudokulab.csse413.Matrix.Node;

public class DancingLinks implements Solver {

    @Override
    public Optional<Grid> solve(Grid puzzle) {
        if (!Rules.repeats(puzzle).isEmpty()) {
            return Optional.empty();
        }
        Matrix matrix = new Matrix(4 * puzzle.size() * puzzle.size());
        for (Cell cell : puzzle.cells()) {
            if (puzzle.get(cell) == Grid.BLANK) {
                for (int value = 1; value <= puzzle.size(); value++) {
                    matrix.addRow(cell, value, constraints(puzzle, cell, value));
                }
            }
        }
        for (Cell cell : puzzle.cells()) {
            if (puzzle.get(cell) != Grid.BLANK) {
                for (int number : constraints(puzzle, cell, puzzle.get(cell))) {
                    cover(matrix.column(number));
                }
            }
        }
        Grid board = puzzle.copy();
        return search(matrix, board) ? Optional.of(board) : Optional.empty();
    }

    public int[] constraints(Grid board, Cell cell, int value) {
        int n = board.size(), k = board.boxSize(), r = cell.row(), c = cell.column();
        int[] out = {r * n + c, r * n + value - 1, c * n + value - 1, (r / k * k + c / k) * n + value - 1};
        for (int i = 0; i < 4; i++) out[i] += i * n * n;
        return out;
    }

    public void cover(Column column) {
        column.right.left = column.left;
        column.left.right = column.right;
        for (Node i = column.down; i != column; i = i.down)
            for (Node j = i.right; j != i; j = j.right) {
                j.down.up = j.up;
                j.up.down = j.down;
                j.column.size--;
            }
    }

    public void uncover(Column column) {
        for (Node i = column.up; i != column; i = i.up)
            for (Node j = i.left; j != i; j = j.left) {
                j.column.size++;
                j.down.up = j;
                j.up.down = j;
            }
        column.right.left = column;
        column.left.right = column;
    }

    public boolean search(Matrix matrix, Grid board) {
        Column c = null;
        for (Node h = matrix.root.right; h != matrix.root; h = h.right)
            if (c == null || ((Column) h).size < c.size) c = (Column) h;
        if (c == null) return true;
        cover(c);
        for (Node r = c.down; r != c; r = r.down) {
            for (Node j = r.right; j != r; j = j.right) cover(j.column);
            if (search(matrix, board)) {
                board.set(r.cell, r.value);
                return true;
            }
            for (Node j = r.left; j != r; j = j.left) uncover(j.column);
        }
        uncover(c);
        return false;
    }
}
