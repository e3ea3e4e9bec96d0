package sudoku;

import java.util.ArrayList;

/** The grid, and the rules of the game. */
public class Board {
    private Cell[][] cells;
    private int size;
    private int boxSize;

    public Board(int size) {
        this.size = size;
        this.boxSize = (int) Math.sqrt(size);
        this.cells = new Cell[size][size];
    }

    public int getSize() {
        return size;
    }

    public void put(int row, int col, int value) {
        cells[row][col] = new Cell(row, col, value);
    }

    public ArrayList<Cell> getEmptyCells() {
        ArrayList<Cell> empty = new ArrayList<Cell>();
        for (Cell[] line : cells) {
            for (Cell cell : line) {
                if (cell.isEmpty()) {
                    empty.add(cell);
                }
            }
        }
        return empty;
    }

    public boolean canPlace(Cell cell, int value) {
        return !inRow(cell.getRow(), value) && !inColumn(cell.getCol(), value) && !inBox(cell, value);
    }

    private boolean inRow(int row, int value) {
        for (int c = 0; c < size; c++) {
            if (cells[row][c].getValue() == value) return true;
        }
        return false;
    }

    private boolean inColumn(int col, int value) {
        for (int r = 0; r < size; r++) {
            if (cells[r][col].getValue() == value) return true;
        }
        return false;
    }

    private boolean inBox(Cell cell, int value) {
        int top = cell.getRow() / boxSize * boxSize;
        int left = cell.getCol() / boxSize * boxSize;
        for (int r = top; r < top + boxSize; r++) {
            for (int c = left; c < left + boxSize; c++) {
                if (cells[r][c].getValue() == value) return true;
            }
        }
        return false;
    }

    @Override
    public String toString() {
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                sb.append(cells[i][j].getValue());
                sb.append(j < size - 1 ? " " : "\n");
            }
        }
        return sb.toString();
    }
}
