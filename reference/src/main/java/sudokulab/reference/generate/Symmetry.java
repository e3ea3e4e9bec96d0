package sudokulab.reference.generate;

import sudokulab.kit.Cell;
import sudokulab.kit.Grid;

/**
 * A swap of rows, columns or values. The puzzle needs the same logic afterwards, but a search takes another path.
 *
 * @param width how many neighbouring rows, columns or values swap places at once
 * @param a where the one run of them starts, counted from 0
 * @param b where the other starts
 */
record Symmetry(Of of, int width, int a, int b) {
    /** What is swapped. */
    enum Of {
        ROWS,
        COLUMNS,
        VALUES
    }

    /** Swaps two values, two lines of one band or stack, or two whole bands or stacks. */
    static Symmetry random(int boxSize, SeededRandom random) {
        Of of = Of.values()[random.between(0, 2)];
        int[] pair = random.permutation(of == Of.VALUES ? boxSize * boxSize : boxSize);
        if (of == Of.VALUES) {
            return new Symmetry(of, 1, pair[0], pair[1]);
        }
        if (random.between(0, 3) == 0) {
            return new Symmetry(of, boxSize, pair[0] * boxSize, pair[1] * boxSize);
        }
        int band = random.between(0, boxSize - 1) * boxSize;
        return new Symmetry(of, 1, band + pair[0], band + pair[1]);
    }

    Grid apply(Grid board) {
        Grid image = new Grid(board.size());
        for (Cell cell : Digger.clues(board)) {
            image.set(
                    swap(Of.ROWS, cell.row()),
                    swap(Of.COLUMNS, cell.column()),
                    swap(Of.VALUES, board.get(cell) - 1) + 1);
        }
        return image;
    }

    private int swap(Of kind, int index) {
        int run = index - index % width;
        return kind != of ? index : run == a ? index - a + b : run == b ? index - b + a : index;
    }
}
