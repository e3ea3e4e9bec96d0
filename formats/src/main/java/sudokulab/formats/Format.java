package sudokulab.formats;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import sudokulab.kit.Grid;
import sudokulab.kit.SolutionFile;

/** The forms in which a board can be written. Each reads back as it was, alone or one after another in a file. */
public enum Format {
    /** The size on a line of its own, then the rows. */
    COURSE,
    /** A MATLAB script that sets {@code M}. */
    MATLAB,
    /** One line: a character for each cell up to 9x9, and numbers with spaces beyond. */
    LINE,
    /** The HP-41's form for 9x9: a row is one number, without leading zeros unless that could pass for a mistake. */
    PACKED,
    /** Rows of values with commas between them. */
    CSV,
    /** Drawn with lines between the boxes. */
    DRAWN;

    /** Can this form hold a board of that size? */
    public boolean holds(int size) {
        return this != PACKED || size == 9;
    }

    /** The board as text that ends in a line feed. */
    public String write(Grid grid) {
        if (!holds(grid.size())) {
            throw new IllegalArgumentException("Packed rows hold only a 9x9 board.");
        }
        String rows = SolutionFile.rows(grid);
        return switch (this) {
            case COURSE -> grid.size() + "\n" + rows;
            case MATLAB -> "M = [" + rows.strip().replace("\n", ";\n     ") + "];\n";
            case LINE -> line(grid) + "\n";
            case PACKED -> packed(rows);
            case CSV -> rows.replace(' ', ',');
            case DRAWN -> grid.toString();
        };
    }

    /** The name on the command line. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    private static String line(Grid grid) {
        boolean small = grid.size() <= 9;
        return Arrays.stream(grid.toArray())
                .mapToObj(value -> small && value == Grid.BLANK ? "." : Integer.toString(value))
                .collect(Collectors.joining(small ? "" : " "));
    }

    private static String packed(String rows) {
        String whole = rows.replace(" ", "");
        String packed = whole.replaceAll("(?m)^0+(?=\\d)", "");
        if (!PackedRows.plainlyPacked(packed.lines().toList())) {
            return whole;
        }
        // Without a size line, these would read as a size or as the first row of a 4x4 board.
        return packed.matches("(?s)([49]|[0-4]{4})\n.*") ? "9\n" + packed : packed;
    }
}
