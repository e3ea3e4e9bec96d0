package sudokulab.csse413;

import java.util.Optional;
import sudokulab.csse413.Matrix.Column;
import sudokulab.csse413.Matrix.Node;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;
import sudokulab.kit.Solver;
import sudokulab.kit.Units;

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
        int n = board.size();
        int box = Units.of(n).box(cell.row(), cell.column());
        return new int[] {
            cell.row() * n + cell.column(),
            n * n + cell.row() * n + value - 1,
            2 * n * n + cell.column() * n + value - 1,
            3 * n * n + box * n + value - 1
        };
    }

    public void cover(Column column) {
        column.left.right = column.right;
        column.right.left = column.left;
        for (Node row = column.down; row != column; row = row.down) {
            for (Node node = row.right; node != row; node = node.right) {
                node.up.down = node.down;
                node.down.up = node.up;
                node.column.size--;
            }
        }
    }

    public void uncover(Column column) {
        for (Node row = column.up; row != column; row = row.up) {
            for (Node node = row.left; node != row; node = node.left) {
                node.column.size++;
                node.up.down = node;
                node.down.up = node;
            }
        }
        column.left.right = column;
        column.right.left = column;
    }

    public boolean search(Matrix matrix, Grid board) {
        if (matrix.root.right == matrix.root) {
            return true;
        }
        Column column = shortestColumn(matrix);
        cover(column);
        for (Node row = column.down; row != column; row = row.down) {
            board.set(row.cell, row.value);
            for (Node node = row.right; node != row; node = node.right) {
                cover(node.column);
            }
            if (search(matrix, board)) {
                return true;
            }
            for (Node node = row.left; node != row; node = node.left) {
                uncover(node.column);
            }
            board.set(row.cell, Grid.BLANK);
        }
        uncover(column);
        return false;
    }

    protected Column shortestColumn(Matrix matrix) {
        Column shortest = matrix.root.right.column;
        for (Node head = shortest.right; head != matrix.root; head = head.right) {
            if (head.column.size < shortest.size) {
                shortest = head.column;
            }
        }
        return shortest;
    }
}
