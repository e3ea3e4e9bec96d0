package sudokulab.reference.generate;

import java.util.Arrays;
import sudokulab.kit.Grid;

/**
 * Makes random full grids of any size, with no search and no pattern to start from.
 *
 * <p>Band by band, it first shares out each box's values among the box's columns, giving no column a value that it had
 * in an earlier band. Then it shares out each column's values among the band's rows. Each step is a perfect matching in
 * a regular bipartite graph, which Hall's theorem says exists. Every full grid can come out.
 */
final class FullGrids {
    private FullGrids() {}

    /** Which places may take which values, both counted from 0. */
    private interface Allowed {
        boolean test(int place, int value);
    }

    static Grid random(int size, SeededRandom random) {
        Grid grid = new Grid(size);
        int box = grid.boxSize();
        boolean[][] given = new boolean[size][size];
        for (int top = 0; top < size; top += box) {
            // The values that each column has been given in this band, and that have no row yet.
            boolean[][] waiting = new boolean[size][size];
            for (int stack = 0; stack < box; stack++) {
                int left = stack * box;
                int[] placeOf = match(size, (place, value) -> !given[left + place % box][value], random);
                for (int value = 0; value < size; value++) {
                    given[left + placeOf[value] % box][value] = true;
                    waiting[left + placeOf[value] % box][value] = true;
                }
            }
            for (int row : random.permutation(box)) {
                int[] columnOf = match(size, (column, value) -> waiting[column][value], random);
                for (int value = 0; value < size; value++) {
                    waiting[columnOf[value]][value] = false;
                    grid.set(top + row, columnOf[value], value + 1);
                }
            }
        }
        return grid;
    }

    /** A random perfect matching, by augmenting paths: the place of each value. */
    private static int[] match(int size, Allowed allowed, SeededRandom random) {
        int[] placeOf = new int[size];
        Arrays.fill(placeOf, -1);
        for (int place : random.permutation(size)) {
            augment(place, placeOf, new boolean[size], allowed, random);
        }
        return placeOf;
    }

    private static boolean augment(int place, int[] placeOf, boolean[] tried, Allowed allowed, SeededRandom random) {
        for (int value : random.permutation(placeOf.length)) {
            if (!tried[value] && allowed.test(place, value)) {
                tried[value] = true;
                if (placeOf[value] < 0 || augment(placeOf[value], placeOf, tried, allowed, random)) {
                    placeOf[value] = place;
                    return true;
                }
            }
        }
        return false;
    }
}
