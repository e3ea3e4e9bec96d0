package sudokulab.grader.execution.matlab;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import sudokulab.grader.execution.matlab.Outline.Span;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;

/**
 * A Sudoku board that is typed into a source: a puzzle, or a solution to compare with. A mask, or a table of box
 * numbers, is no board.
 *
 * @param parts the one matrix, or each row if the rows are typed in statements of their own
 * @param nan whether its blanks are NaN, and not 0
 */
record TypedBoard(List<Span> parts, Grid grid, boolean nan) {
    private static final Pattern NUMBERS = Pattern.compile("\\[[\\d\\s,;NnAa]++]");

    /** Boards that are typed as a matrix of rows, each in brackets of its own. */
    private static final Pattern ROWS = Pattern.compile("\\[\\s*+(?:\\[[\\d\\h,NnAa]++][\\s;]*+){4,64}+]");

    static final int USUAL_SIZE = 9;

    /** The boards in a text that has been through {@link Mask}. */
    static List<TypedBoard> in(String code) {
        List<TypedBoard> boards = new ArrayList<>();
        List<MatchResult> rows = new ArrayList<>();
        for (MatchResult matrix :
                Pattern.compile(ROWS + "|" + NUMBERS).matcher(code).results().toList()) {
            List<List<String>> cells = cells(matrix.group());
            if (cells.size() == 1 && cells.get(0).size() == USUAL_SIZE) {
                rows.add(matrix);
            } else {
                board(List.of(matrix), cells).ifPresent(boards::add);
            }
            if (rows.size() == USUAL_SIZE) {
                Optional<TypedBoard> board = board(
                        rows,
                        rows.stream().map(row -> cells(row.group()).get(0)).toList());
                board.ifPresent(boards::add);
                rows.subList(0, board.isPresent() ? USUAL_SIZE : 1).clear();
            }
        }
        return boards;
    }

    boolean isPuzzle() {
        return grid.blanks() > 0;
    }

    boolean isEmpty() {
        return grid.blanks() == grid.size() * grid.size();
    }

    int start() {
        return parts.get(0).start();
    }

    int end() {
        return parts.get(parts.size() - 1).end();
    }

    private static List<List<String>> cells(String matrix) {
        return Arrays.stream(matrix.replaceAll("[\\[\\],]", " ").split("[;\\n]"))
                .filter(row -> !row.isBlank())
                .map(row -> List.of(row.strip().split("\\s+")))
                .toList();
    }

    private static Optional<TypedBoard> board(List<MatchResult> parts, List<List<String>> rows) {
        int size = rows.size();
        List<String> cells = rows.stream().flatMap(List::stream).toList();
        if (!Grid.isSize(size)
                || rows.stream().anyMatch(row -> row.size() != size)
                || !cells.stream().allMatch(cell -> cell.matches("\\d{1,2}|NaN|nan"))) {
            return Optional.empty();
        }
        int[] values = cells.stream()
                .mapToInt(cell -> cell.matches("\\d+") ? Integer.parseInt(cell) : Grid.BLANK)
                .toArray();
        if (Arrays.stream(values).anyMatch(value -> value > size)) {
            return Optional.empty();
        }
        Grid grid = Grid.of(values);
        // A test of a contradiction repeats a value or two, and so does a slip of the finger.
        return Rules.repeats(grid).size() > size * 2 / 3
                ? Optional.empty()
                : Optional.of(new TypedBoard(
                        parts.stream()
                                .map(part -> new Span(part.start(), part.end()))
                                .toList(),
                        grid,
                        cells.stream().anyMatch("nan"::equalsIgnoreCase)));
    }
}
