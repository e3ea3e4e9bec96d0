package sudokulab.reference.fast;

import java.util.ArrayList;
import java.util.List;
import sudokulab.kit.Grid;

/**
 * Solves an empty or nearly empty board by construction. Search finds such a board hard when it is large, because it
 * meets its mistakes only in the last cells.
 *
 * <p>Method: a grid whose rows are shifts of one another obeys the rules, under any naming of its symbols. If the clues
 * fit a naming, each rotation of the names that no clue uses is a solution. Cost: linear in the cells, for each
 * solution.
 */
final class ShiftedRows {
    private ShiftedRows() {}

    /** Up to this many different solutions. Fewer does not mean that the puzzle has no more. */
    static List<Grid> solutions(Grid puzzle, int wanted) {
        int size = puzzle.size();
        int[] clues = puzzle.toArray();
        int[] names = new int[size];
        boolean[] used = new boolean[size + 1];
        for (int cell = 0; cell < clues.length; cell++) {
            int symbol = symbol(puzzle, cell);
            if (clues[cell] != Grid.BLANK && clues[cell] != names[symbol]) {
                if (names[symbol] != Grid.BLANK || used[clues[cell]]) {
                    return List.of();
                }
                names[symbol] = clues[cell];
                used[clues[cell]] = true;
            }
        }
        int[] spare = new int[size];
        int spares = 0;
        for (int value = 1; value <= size; value++) {
            if (!used[value]) {
                spare[spares++] = value;
            }
        }
        List<Grid> solutions = new ArrayList<>();
        for (int turn = 0; turn < Math.min(wanted, Math.max(1, spares)); turn++) {
            int[] naming = names.clone();
            for (int symbol = 0, next = turn; symbol < size; symbol++) {
                naming[symbol] = names[symbol] == Grid.BLANK ? spare[next++ % spares] : names[symbol];
            }
            for (int cell = 0; cell < clues.length; cell++) {
                clues[cell] = naming[symbol(puzzle, cell)];
            }
            solutions.add(Grid.of(clues));
        }
        return solutions;
    }

    private static int symbol(Grid puzzle, int cell) {
        int row = cell / puzzle.size();
        return (row % puzzle.boxSize() * puzzle.boxSize() + row / puzzle.boxSize() + cell) % puzzle.size();
    }
}
