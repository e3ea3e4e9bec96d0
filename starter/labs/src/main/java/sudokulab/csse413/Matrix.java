package sudokulab.csse413;

import sudokulab.kit.Cell;

/**
 * Given. A sparse matrix of 0s and 1s, linked as in Knuth's "Dancing Links". Only the 1s are stored.
 *
 * <p>Every list is a ring: follow {@code right} or {@code down} for long enough and you are back where you began. The
 * columns hang in a ring from {@link #root}, and each column heads the ring of its own nodes.
 */
public final class Matrix {
    /** Not a real column: the start and end of the ring of columns that are still to be covered. */
    public final Column root = new Column(-1);

    private final Column[] columns;

    /** A 1 in the matrix. A new node is a ring of its own in both directions. */
    public static class Node {
        public Node left = this;
        public Node right = this;
        public Node up = this;
        public Node down = this;

        /** The head of the column that this node is in. */
        public final Column column;

        /** With {@link #value}, the choice that this node's row stands for. A column's head stands for none. */
        public final Cell cell;

        public final int value;

        private Node(Column column, Cell cell, int value) {
            this.column = column;
            this.cell = cell;
            this.value = value;
        }

        private Node() {
            this.column = (Column) this;
            this.cell = new Cell(-1, -1);
            this.value = 0;
        }
    }

    /** The head of a column. It is its own {@code column}. */
    public static final class Column extends Node {
        /** Which column this is, counting from 0. */
        public final int number;

        /** How many nodes are linked into this column now, not counting this head. */
        public int size;

        private Column(int number) {
            this.number = number;
        }
    }

    /** Makes a matrix with this many columns and no rows. */
    public Matrix(int width) {
        columns = new Column[width];
        for (int number = 0; number < width; number++) {
            columns[number] = new Column(number);
            linkLeftOf(root, columns[number]);
        }
    }

    public Column column(int number) {
        return columns[number];
    }

    /** Adds a row that stands for writing the value in the cell. It has a 1 in each of the columns named. */
    public void addRow(Cell cell, int value, int... numbers) {
        Node[] row = new Node[numbers.length];
        for (int i = 0; i < row.length; i++) {
            Column column = columns[numbers[i]];
            Node node = new Node(column, cell, value);
            node.up = column.up;
            node.down = column;
            column.up.down = node;
            column.up = node;
            column.size++;
            row[i] = node;
            if (i > 0) {
                linkLeftOf(row[0], node);
            }
        }
    }

    private static void linkLeftOf(Node first, Node node) {
        node.left = first.left;
        node.right = first;
        first.left.right = node;
        first.left = node;
    }
}
