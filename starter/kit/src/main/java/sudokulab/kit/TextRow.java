package sudokulab.kit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The words of one row of a puzzle file, and the line that they stand on. Both readers make a board from these. */
record TextRow(Path file, int line, List<String> words) {
    /** Splits at any whitespace, the no-break spaces of pasted text and DOS's end-of-file mark included. */
    static List<String> split(String text) {
        return Arrays.stream(text.split("[\\s\\h\\x1A]+"))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** The board of rows that have no size line. The first row tells the size, unless that row is the odd one out. */
    static Grid board(List<TextRow> rows) throws BadFile {
        int width = rows.get(0).words.size();
        return board(rows.get(0), Grid.isSize(width) || !Grid.isSize(rows.size()) ? width : rows.size(), rows);
    }

    /** The board of the size that {@code sizeRow} gave. */
    static Grid board(TextRow sizeRow, int size, List<TextRow> rows) throws BadFile {
        if (!Grid.isSize(size)) {
            throw sizeRow.fault("a board's size is " + Grid.SIZES + ", not " + size + ".");
        }
        String needs = ", but a " + size + "x" + size + " board needs " + size + ".";
        int count = rows.stream().mapToInt(row -> row.words.size()).sum();
        // Lines may break anywhere, but where they are rows, a long one must not make up for a short one.
        boolean linesAreRows = rows.size() == size || count != size * size;
        List<Integer> values = new ArrayList<>();
        for (TextRow row : rows) {
            for (String word : row.words) {
                values.add(row.number(word, size));
            }
            if (linesAreRows && row.words.size() != size) {
                throw row.fault(counted(row.words.size(), "number") + needs);
            }
        }
        if (count != size * size) {
            throw new BadFile(sizeRow.file, counted(rows.size(), "row") + needs);
        }
        return Grid.of(values.stream().mapToInt(Integer::intValue).toArray());
    }

    /** One of this row's words as a number from 0 to {@code largest}. */
    int number(String word, int largest) throws BadFile {
        if (!word.matches("[0-9]{1,9}")) {
            String shown = word.substring(0, Math.min(word.length(), 20)).replaceAll("\\p{C}", "?");
            throw fault("expected a whole number (0 for a blank), not \"" + shown + "\".");
        }
        int value = Integer.parseInt(word);
        if (value > largest) {
            throw fault(word + " is too large: a cell holds 0 to " + largest + ".");
        }
        return value;
    }

    private BadFile fault(String cause) {
        return new BadFile(file, line, cause);
    }

    private static String counted(int count, String thing) {
        return count + " " + thing + (count == 1 ? "" : "s");
    }
}
