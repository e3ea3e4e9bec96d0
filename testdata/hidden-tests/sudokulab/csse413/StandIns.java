package sudokulab.csse413;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Optional;
import java.util.Queue;
import sudokulab.csse413.Matrix.Column;
import sudokulab.csse413.Matrix.Node;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;

/**
 * Right versions of the tasks that later tasks use. Where a student's own is wrong, the grader calls this one in its
 * place, so that the later task is judged on its own. Each takes the student's solver, then the task's parameters.
 */
final class StandIns {
    private StandIns() {}

    static boolean isConsistent(Backtracking solver, Grid board, int row, int column, int value) {
        int box = board.boxSize();
        for (int i = 0; i < board.size(); i++) {
            int inBox = board.get(row - row % box + i / box, column - column % box + i % box);
            if (board.get(row, i) == value || board.get(i, column) == value || inBox == value) {
                return false;
            }
        }
        return true;
    }

    static boolean revise(Ac3 solver, Domains domains, Arc arc) {
        return domains.count(arc.to()) == 1 && domains.remove(arc.from(), domains.value(arc.to()));
    }

    static boolean propagate(Ac3 solver, Domains domains, Queue<Arc> queue) {
        for (Arc arc = queue.poll(); arc != null; arc = queue.poll()) {
            if (revise(solver, domains, arc) && domains.count(arc.from()) <= 1) {
                if (domains.count(arc.from()) == 0) {
                    return false;
                }
                queue.addAll(domains.arcsTo(arc.from()));
            }
        }
        return true;
    }

    static Optional<Cell> selectUnassignedVariable(Ac3 solver, Domains domains) {
        return domains.cells().stream().filter(cell -> domains.count(cell) > 1).min(Comparator.comparing(domains::count));
    }

    static Optional<Grid> backtrack(Ac3 solver, Domains domains) {
        Cell cell = selectUnassignedVariable(solver, domains).orElse(null);
        if (cell == null) {
            return Optional.of(domains.toGrid());
        }
        for (int value : domains.candidates(cell)) {
            Domains trial = domains.copy();
            trial.assign(cell, value);
            // The solver's own method, since HiddenSingles overrides it.
            if (solver.propagate(trial, new ArrayDeque<>(trial.arcsTo(cell)))) {
                Optional<Grid> answer = backtrack(solver, trial);
                if (answer.isPresent()) {
                    return answer;
                }
            }
        }
        return Optional.empty();
    }

    static int[] constraints(DancingLinks solver, Grid board, Cell cell, int value) {
        int n = board.size();
        int box = cell.row() / board.boxSize() * board.boxSize() + cell.column() / board.boxSize();
        return new int[] {
            cell.row() * n + cell.column(),
            (n + cell.row()) * n + value - 1,
            (2 * n + cell.column()) * n + value - 1,
            (3 * n + box) * n + value - 1
        };
    }

    static void cover(DancingLinks solver, Column column) {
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

    static void uncover(DancingLinks solver, Column column) {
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
}
