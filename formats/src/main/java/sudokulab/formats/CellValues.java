package sudokulab.formats;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import sudokulab.kit.BadFile;
import sudokulab.kit.Grid;

/** Turns the text of cells into values on a board. */
final class CellValues {
    /** Spreadsheets write 5 as 5.0, and MATLAB as 5.0000000e+00. */
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d{1,20}(\\.\\d{0,20})?([eE][-+]?\\d{1,2})?");

    private CellValues() {}

    /** Writes cells in reading order, from the start of the given row. */
    static void fill(Grid grid, int row, List<String> cells, Path file, int line) throws BadFile {
        int size = grid.size();
        for (int i = 0; i < cells.size(); i++) {
            grid.set(row + i / size, i % size, value(cells.get(i), size, file, line));
        }
    }

    private static int value(String cell, int size, Path file, int line) throws BadFile {
        if (cell.isEmpty() || cell.equals(".") || cell.equals("_")) {
            return Grid.BLANK;
        }
        boolean plain = cell.length() <= 2 && isDigit(cell.charAt(0)) && isDigit(cell.charAt(cell.length() - 1));
        if (!plain && !NUMBER.matcher(cell).matches()) {
            throw new BadFile(file, line, quote(cell) + " is not a number. Write a blank as 0 or a dot.");
        }
        double value = plain ? Integer.parseInt(cell) : Double.parseDouble(cell);
        if (value < 0 || value > size || value != Math.rint(value)) {
            throw new BadFile(
                    file, line, quote(cell) + " is out of range: " + board(size) + " holds 1 to " + size + ", or 0.");
        }
        return (int) value;
    }

    private static boolean isDigit(char sign) {
        return sign >= '0' && sign <= '9';
    }

    static String board(int size) {
        return "a " + size + "x" + size + " board";
    }

    static String quote(String text) {
        return '"' + (text.length() > 30 ? text.substring(0, 30) + "..." : text) + '"';
    }
}
