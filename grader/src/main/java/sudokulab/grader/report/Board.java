package sudokulab.grader.report;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import sudokulab.grader.model.Judgement;

/** A board as pages and feedback draw it, row after row. It has no rows if there is nothing to show. */
public record Board(List<List<Square>> rows) {
    static final Board NONE = new Board(List.of());

    private static final Pattern PRINTED_CELL = Pattern.compile("[ *](\\.|\\d{1,2})");

    /**
     * One cell as it is drawn.
     *
     * @param value 0 for a blank
     * @param clue what the puzzle had there, or 0
     * @param marked whether it is at fault
     */
    public record Square(int value, int clue, boolean marked) {
        /** Its value as it is drawn. One below 0 stands for something that is no number from 1 up. */
        public String shown(String blank) {
            return value == 0 ? blank : value < 0 ? "?" : String.valueOf(value);
        }
    }

    /** The program's answer with its faults marked. {@code puzzle} may be empty. */
    public static Board answer(List<Integer> puzzle, Judgement judgement) {
        int size = (int) Math.sqrt(judgement.answer().size());
        List<Integer> marked = judgement.marked().stream()
                .map(cell -> cell.row() * size + cell.column())
                .toList();
        return marking(judgement.answer(), puzzle, marked);
    }

    public static Board puzzle(List<Integer> puzzle) {
        return marking(puzzle, puzzle, List.of());
    }

    /**
     * Reads a board as the kit's {@code Grid} prints it, where a task's test has put a * before the cells that matter.
     * It is empty for any other drawing.
     */
    static Board read(String drawing) {
        List<MatchResult> cells = PRINTED_CELL.matcher(drawing).results().toList();
        long size = drawing.lines().filter(line -> line.startsWith("|")).count();
        if (size < 4 || cells.size() != size * size || !drawing.matches("[-+|*. \\d\\n]+")) {
            return NONE;
        }
        List<Integer> marked = new ArrayList<>();
        List<Integer> values = new ArrayList<>();
        for (MatchResult cell : cells) {
            if (cell.group().startsWith("*")) {
                marked.add(values.size());
            }
            values.add(cell.group(1).equals(".") ? 0 : Integer.parseInt(cell.group(1)));
        }
        return marking(values, List.of(), marked);
    }

    /** A board with some cells marked, which are numbered row after row. */
    static Board marking(List<Integer> values, List<Integer> clues, List<Integer> marked) {
        int size = (int) Math.sqrt(values.size());
        List<List<Square>> rows = new ArrayList<>();
        for (int row = 0; row < size && size * size == values.size(); row++) {
            List<Square> squares = new ArrayList<>();
            for (int column = 0; column < size; column++) {
                int index = row * size + column;
                int clue = clues.size() == values.size() ? clues.get(index) : 0;
                squares.add(new Square(values.get(index), clue, marked.contains(index)));
            }
            rows.add(List.copyOf(squares));
        }
        return new Board(List.copyOf(rows));
    }

    public boolean isEmpty() {
        return rows.isEmpty();
    }

    public boolean hasMarks() {
        return rows.stream().flatMap(List::stream).anyMatch(Square::marked);
    }

    /** Does a box begin at this row or column, other than the first? */
    public boolean startsBox(int index) {
        return index > 0 && index % (int) Math.sqrt(rows.size()) == 0;
    }

    /** The board under numbered columns, with a dot for a blank and brackets around each cell at fault. */
    public String text() {
        int width = rows.stream()
                .flatMap(List::stream)
                .mapToInt(square ->
                        String.valueOf(Math.max(square.value(), rows.size())).length())
                .max()
                .orElse(1);
        StringBuilder numbers = new StringBuilder(pad("", width) + "  ");
        StringBuilder rule = new StringBuilder(pad("", width) + " +");
        for (int column = 0; column < rows.size(); column++) {
            numbers.append(startsBox(column) ? "  " : " ")
                    .append(pad(column + 1, width))
                    .append(' ');
            rule.append(startsBox(column) ? "+" : "").append("-".repeat(width + 2));
        }
        rule.append("+\n");
        StringBuilder text = new StringBuilder(numbers.toString().stripTrailing() + "\n" + rule);
        for (int row = 0; row < rows.size(); row++) {
            text.append(startsBox(row) ? rule : "").append(pad(row + 1, width)).append(" |");
            for (int column = 0; column < rows.size(); column++) {
                Square square = rows.get(row).get(column);
                String value = pad(square.shown("."), width);
                text.append(startsBox(column) ? "|" : "");
                text.append(square.marked() ? "[" + value + "]" : " " + value + " ");
            }
            text.append("|\n");
        }
        return text.append(rule).toString();
    }

    private static String pad(Object value, int width) {
        return " ".repeat(Math.max(0, width - value.toString().length())) + value;
    }
}
