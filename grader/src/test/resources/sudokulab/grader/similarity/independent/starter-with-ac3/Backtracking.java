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
        Units units = Units.of(board.size());
        for (int unit : units.containing(new Cell(row, column))) {
            for (Cell peer : units.all().get(unit)) {
                if (board.get(peer) == value) {
                    return false;
                }
            }
        }
        return true;
    }

    public boolean backtrack(Grid board) {
        if (board.blanks() == 0) {
            return true;
        }
        Cell next = board.cells().stream().filter(c -> board.get(c) == Grid.BLANK).findFirst().get();
        boolean done = false;
        for (int guess = 1; guess <= board.size() && !done; guess++) {
            if (isConsistent(board, next.row(), next.column(), guess)) {
                board.set(next, guess);
                done = backtrack(board);
                if (!done) {
                    board.set(next, Grid.BLANK);
                }
            }
        }
        return done;
    }
}
