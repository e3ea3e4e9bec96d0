package sudokulab.easylab;

import java.util.*;
import sudokulab.kit.*;

public class Elimination implements Solver {

    @Override
    public Optional<Grid> solve(Grid puzzle) {
        Grid current = puzzle;
        Optional<Grid> after = pass(current);
        for (; after.isPresent() && !after.get().equals(current); after = pass(current)) {
            current = after.get();
            System.out.println("another pass");
        }
        return after;
    }

    public Optional<Grid> pass(Grid board) {
        Grid result = board.copy();
        for (Cell c : board.cells())
            if (board.get(c) == Grid.BLANK) {
                Set<Integer> left = candidates(board, c.row(), c.column());
                if (left.size() == 1) result.set(c, left.iterator().next());
                if (left.isEmpty()) return Optional.empty();
            }
        return Rules.repeats(result).isEmpty() ? Optional.of(result) : Optional.empty();
    }

    public Set<Integer> candidates(Grid board, int row, int column) {
        int k = board.boxSize();
        int c0 = column - column % k;
        int r0 = row - row % k;
        Set<Integer> left = new HashSet<>();
        for (int d = 1; d <= board.size(); d++) left.add(d);
        for (int t = 0; t < board.size(); t++) {
            left.remove(board.get(r0 + t / k, c0 + t % k));
            left.remove(board.get(t, column));
            left.remove(board.get(row, t));
        }
        return left;
    }
}
