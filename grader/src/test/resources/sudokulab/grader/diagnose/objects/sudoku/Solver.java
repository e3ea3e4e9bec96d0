package sudoku;

import java.util.List;

public class Solver {
    private Board board;
    private List<Cell> todo;
    private int guesses = 0;

    public Solver(Board board) {
        this.board = board;
        this.todo = board.getEmptyCells();
    }

    public int getGuesses() {
        return guesses;
    }

    public boolean solve() {
        return fill(0);
    }

    private boolean fill(int index) {
        if (index >= todo.size()) {
            return true;
        }
        Cell current = todo.get(index);
        for (int guess = 1; guess <= board.getSize(); guess++) {
            if (!board.canPlace(current, guess)) {
                continue;
            }
            guesses++;
            current.setValue(guess);
            if (fill(index + 1)) {
                return true;
            }
            current.clear();
        }
        return false;
    }
}
