package sudokulab.kit;

/** A place on the board. Rows and columns count from 0 in code, and from 1 in messages. */
public record Cell(int row, int column) {
    @Override
    public String toString() {
        return "row " + (row + 1) + ", column " + (column + 1);
    }
}
