package sudokulab.formats;

import java.nio.file.Path;
import java.util.List;
import sudokulab.kit.BadFile;

/** The HP-41's forms of a 9x9 board, in which a row is one number and so loses zeros at one end. */
final class PackedRows {
    private PackedRows() {}

    /** Puts the lost zeros back. Rows in any other form come back as they are. */
    static List<Line> unpack(List<Line> rows, Path file) throws BadFile {
        if (!rows.stream().allMatch(Line::isOneWord)) {
            return rows;
        }
        // If any row has a leading zero, zeros were not dropped, so a short row is a typo.
        if (all(rows, "0|[1-9]\\d{0,8}")) {
            return rows.stream()
                    .map(row -> Line.of(row.number(), "0".repeat(9 - word(row).length()) + word(row)))
                    .toList();
        }
        if (!all(rows, "[1-9](\\.\\d{0,9})?")) {
            return rows;
        }
        if (all(rows, ".{9}")) {
            throw new BadFile(
                    file,
                    rows.get(0).number(),
                    "the dots could be blanks or the HP-41's decimal points. Write blanks as 0, or give all nine"
                            + " decimals.");
        }
        return rows.stream()
                .map(row -> Line.of(row.number(), (word(row) + "0".repeat(10)).substring(2, 11)))
                .toList();
    }

    private static boolean all(List<Line> rows, String pattern) {
        return rows.stream().allMatch(row -> word(row).matches(pattern));
    }

    private static String word(Line row) {
        return row.words().get(0);
    }
}
