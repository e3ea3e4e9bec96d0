package sudokulab.kit;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Reads a puzzle in either of two forms, with 0 for a blank.
 *
 * <ul>
 *   <li>The course's: the size, then the rows, with any whitespace between numbers.
 *   <li>A MATLAB script with one matrix: {@code M = [5 3 0 ...; 0 0 2 ...]}.
 * </ul>
 */
public final class PuzzleFile {
    private PuzzleFile() {}

    /** The words of one row, and the line of the file that they stand on. */
    private record Row(int line, List<String> words) {}

    /** Reads the puzzle, or throws a {@link BadFile} that says what is wrong with the file. */
    public static Grid read(Path file) throws IOException {
        String code = withoutComments(TextFile.read(file, 1));
        List<Row> rows = code.contains("[") ? matrixRows(file, code) : plainRows(code);
        if (rows.isEmpty()) {
            throw new BadFile(file, "there is no puzzle in it.");
        }
        Row first = rows.get(0);
        int width = first.words().size();
        int size = number(file, first, first.words().get(0), Integer.MAX_VALUE);
        if (code.contains("[") || (width > 1 && rows.size() > 1)) {
            // There is no size line, so the first row tells the size, unless that row is the odd one out.
            return board(file, first, Grid.isSize(width) || !Grid.isSize(rows.size()) ? width : rows.size(), rows);
        }
        rows.set(0, new Row(first.line(), first.words().subList(1, width)));
        return board(file, first, size, rows.subList(width == 1 ? 1 : 0, rows.size()));
    }

    private static Grid board(Path file, Row sizeRow, int size, List<Row> rows) throws BadFile {
        if (!Grid.isSize(size)) {
            throw new BadFile(file, sizeRow.line(), "a board's size is " + Grid.SIZES + ", not " + size + ".");
        }
        String needs = ", but a " + size + "x" + size + " board needs " + size + ".";
        int count = rows.stream().mapToInt(row -> row.words().size()).sum();
        // Lines may break anywhere, but where they are rows, a long one must not make up for a short one.
        boolean linesAreRows = rows.size() == size || count != size * size;
        List<Integer> values = new ArrayList<>();
        for (Row row : rows) {
            for (String word : row.words()) {
                values.add(number(file, row, word, size));
            }
            if (linesAreRows && row.words().size() != size) {
                throw new BadFile(file, row.line(), counted(row.words().size(), "number") + needs);
            }
        }
        if (count != size * size) {
            throw new BadFile(file, counted(rows.size(), "row") + needs);
        }
        return Grid.of(values.stream().mapToInt(Integer::intValue).toArray());
    }

    private static int number(Path file, Row row, String word, int largest) throws BadFile {
        if (!word.matches("[0-9]{1,9}")) {
            String shown = word.substring(0, Math.min(word.length(), 20)).replaceAll("\\p{C}", "?");
            throw new BadFile(file, row.line(), "expected a whole number (0 for a blank), not \"" + shown + "\".");
        }
        int value = Integer.parseInt(word);
        if (value > largest) {
            throw new BadFile(file, row.line(), word + " is too large: a cell holds 0 to " + largest + ".");
        }
        return value;
    }

    /** Empties MATLAB's comments, and keeps their line ends so that messages name the right line. */
    private static String withoutComments(String text) {
        StringBuilder code = new StringBuilder();
        boolean inBlock = false;
        for (String line : text.split("\n")) {
            inBlock = line.strip().equals("%{") || (inBlock && !line.strip().equals("%}"));
            code.append(inBlock ? "" : line.replaceFirst("%.*", "")).append('\n');
        }
        return code.toString();
    }

    private static List<Row> matrixRows(Path file, String code) throws BadFile {
        int open = code.indexOf('[');
        int close = code.indexOf(']', open);
        if (close < 0) {
            throw new BadFile(file, lineAt(code, open), "this [ has no ] to close it.");
        }
        int second = code.indexOf('[', open + 1);
        if (second >= 0) {
            throw new BadFile(file, lineAt(code, second), "a second matrix. Keep one, and put % before the others.");
        }
        List<Row> rows = new ArrayList<>();
        List<String> words = new ArrayList<>();
        int line = lineAt(code, open);
        for (String text : code.substring(open + 1, close).split("\n", -1)) {
            // A row ends at a semicolon or a line's end, unless three dots carry it on to the next line.
            String ended = text.contains("...") ? text.substring(0, text.indexOf("...")) : text + ";";
            for (String word : words(ended.replace(",", " ").replace(";", " ; "))) {
                if (!word.equals(";")) {
                    words.add(word);
                } else if (!words.isEmpty()) {
                    rows.add(new Row(line, words));
                    words = new ArrayList<>();
                }
            }
            line++;
        }
        return rows;
    }

    private static List<Row> plainRows(String text) {
        List<Row> rows = new ArrayList<>();
        String[] lines = text.split("\n");
        for (int i = 0; i < lines.length; i++) {
            rows.add(new Row(i + 1, words(lines[i])));
        }
        rows.removeIf(row -> row.words().isEmpty());
        return rows;
    }

    /** Splits at any whitespace, the no-break spaces of pasted text and DOS's end-of-file mark included. */
    private static List<String> words(String text) {
        return Arrays.stream(text.split("[\\s\\h\\x1A]+"))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    private static int lineAt(String text, int index) {
        return text.substring(0, index).split("\n", -1).length;
    }

    private static String counted(int count, String thing) {
        return count + " " + thing + (count == 1 ? "" : "s");
    }
}
