package sudokulab.csse413;

import static org.junit.jupiter.api.Assertions.fail;
import static sudokulab.csse413.Boards.expect;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudokulab.csse413.Matrix.Column;
import sudokulab.csse413.Matrix.Node;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;

/**
 * Your search(), with each of its steps checked: a step covers four columns, and the first of them has the fewest rows.
 * Which of several such columns you take, and the order of its rows, are up to you.
 */
final class StepCheckedLinks extends DancingLinks {
    /** The matrix, once the search has begun. Before that, solve() covers the columns of the clues. */
    private Optional<Matrix> searched = Optional.empty();

    private Grid latest = new Grid(4);
    private int covered;
    private int mostCovered;
    private int guesses;

    /** How many rows there were to choose from, in all steps that had a choice. */
    int guesses() {
        return guesses;
    }

    @Override
    public Optional<Grid> solve(Grid puzzle) {
        searched = Optional.empty();
        covered = 0;
        mostCovered = 0;
        Optional<Grid> answer = super.solve(puzzle);
        expect(
                answer.isEmpty() || mostCovered == 4 * puzzle.blanks(),
                "On\n%ssearch() filled cells without cover(). Cover the four columns of every row that you choose.",
                puzzle);
        return answer;
    }

    @Override
    public boolean search(Matrix matrix, Grid board) {
        searched = Optional.of(matrix);
        latest = board;
        return super.search(matrix, board);
    }

    @Override
    public void cover(Column column) {
        if (searched.isPresent()) {
            // A column with one row is no guess, so it may be taken without a look at the others.
            if (covered % 4 == 0 && column.size > 1) {
                guesses += column.size;
                Column root = searched.get().root;
                for (Node head = root.right; head != root; head = head.right) {
                    if (head.column.size < column.size) {
                        fail("In step " + (covered / 4 + 1) + ", search() took a column with " + column.size
                                + " rows, which are choices for what is marked:\n"
                                + Boards.marking(latest, cellsOf(column)) + "But another had only " + head.column.size
                                + ". Look for the shortest column at every step.");
                    }
                }
            }
            mostCovered = Math.max(mostCovered, ++covered);
        }
        super.cover(column);
    }

    @Override
    public void uncover(Column column) {
        covered--;
        super.uncover(column);
    }

    private static List<Cell> cellsOf(Column column) {
        return Stream.iterate(column.down, node -> node.down)
                .limit(column.size)
                .map(node -> node.cell)
                .toList();
    }
}
