package sudokulab.easylab;

import java.util.*;
import sudokulab.kit.*;

public class Elimination implements Solver {

    public Set<Integer> candidates(Grid board, int row, int column) {
        Set<Integer> used = new HashSet<>();
        for (int i = 0; i < board.size(); i++) {
            used.add(board.get(row, i));
            used.add(board.get(i, column));
        }
        int s = board.boxSize();
        for (int r = row / s * s; r < row / s * s + s; r++) {
            for (int c = column / s * s; c < column / s * s + s; c++) {
                used.add(board.get(r, c));
            }
        }
        Set<Integer> result = new HashSet<>();
        for (int v = 1; v <= board.size(); v++) {
            if (!used.contains(v)) {
                result.add(v);
            }
        }
        return result;
    }

    public Optional<Grid> pass(Grid board) {
        Grid copy = board.copy();
        for (int r = 0; r < board.size(); r++) {
            for (int c = 0; c < board.size(); c++) {
                if (board.get(r, c) == 0) {
                    Set<Integer> options = candidates(board, r, c);
                    if (options.size() == 0) {
                        return Optional.empty();
                    } else if (options.size() == 1) {
                        for (int v : options) {
                            copy.set(r, c, v);
                        }
                    }
                }
            }
        }
        if (Rules.repeats(copy).size() > 0) {
            return Optional.empty();
        }
        return Optional.of(copy);
    }

    @Override
    public Optional<Grid> solve(Grid puzzle) {
        Optional<Grid> after = pass(puzzle);
        if (after.isEmpty() || after.get().equals(puzzle)) {
            return after;
        }
        return solve(after.get());
    }
}
