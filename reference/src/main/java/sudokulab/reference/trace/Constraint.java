package sudokulab.reference.trace;

import sudokulab.kit.Cell;

/** What a column of the exact-cover matrix asks for. */
public sealed interface Constraint {
    /** The cell holds a value. */
    record Filled(Cell cell) implements Constraint {}

    /** The unit holds the value. Units count from 0 through the rows, then the columns, then the boxes. */
    record Holds(int unit, int value) implements Constraint {}

    /** Reads a number as {@code DancingLinks.constraints} gives them out on a board of this size. */
    static Constraint numbered(int number, int size) {
        return number < size * size
                ? new Filled(new Cell(number / size, number % size))
                : new Holds(number / size - size, number % size + 1);
    }
}
