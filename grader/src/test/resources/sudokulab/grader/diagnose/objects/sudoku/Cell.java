package sudoku;

/** One square of the board. */
public class Cell {
    private int row;
    private int col;
    private int value;

    public Cell(int row, int col, int value) {
        this.row = row;
        this.col = col;
        this.value = value;
    }

    public int getRow() {
        return this.row;
    }

    public int getCol() {
        return this.col;
    }

    public int getValue() {
        return this.value;
    }

    public void setValue(int newValue) {
        this.value = newValue;
    }

    public void clear() {
        this.value = 0;
    }

    public boolean isEmpty() {
        return this.value == 0;
    }
}
