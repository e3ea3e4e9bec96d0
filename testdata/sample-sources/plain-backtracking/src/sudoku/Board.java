package sudoku;

import java.util.Scanner;

/** A board that fills itself by trying every value in every blank. */
class Board {
    private final int size;
    private final int box;
    private final int[][] cells;

    Board(Scanner in) {
        size = in.nextInt();
        box = (int) Math.sqrt(size);
        cells = new int[size][size];
        for (int[] row : cells) {
            for (int column = 0; column < size; column++) {
                row[column] = in.nextInt();
            }
        }
    }

    boolean solve(int row, int column) {
        if (column == size) {
            return row == size - 1 || solve(row + 1, 0);
        }
        if (cells[row][column] != 0) {
            return isSafe(row, column) && solve(row, column + 1);
        }
        for (int value = 1; value <= size; value++) {
            cells[row][column] = value;
            if (isSafe(row, column) && solve(row, column + 1)) {
                return true;
            }
        }
        cells[row][column] = 0;
        return false;
    }

    private boolean isSafe(int row, int column) {
        int seen = 0;
        for (int i = 0; i < size; i++) {
            seen += cells[row][i] == cells[row][column] ? 1 : 0;
            seen += cells[i][column] == cells[row][column] ? 1 : 0;
            seen += cells[row - row % box + i / box][column - column % box + i % box] == cells[row][column] ? 1 : 0;
        }
        return seen == 3;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int[] row : cells) {
            for (int value : row) {
                text.append(value).append(' ');
            }
            text.append('\n');
        }
        return text.toString();
    }
}
