package sudokulab.formats;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import sudokulab.formats.text.Words;
import sudokulab.kit.BadFile;

/** The HP-41's forms of a 9x9 board, in which a row is one number and so loses zeros at one end. */
final class PackedRows {
    private PackedRows() {}

    /** Puts the lost zeros back. Rows in any other form come back as they are. */
    static List<Line> unpack(List<Line> rows, Path file) throws BadFile {
        if (!rows.stream().allMatch(Line::isOneWord)) {
            return rows;
        }
        List<String> words = rows.stream().map(row -> row.words().get(0)).toList();
        boolean decimals = !all(words, "\\d{1,9}");
        if (decimals && !all(words, "[1-9](\\.\\d{0,9})?")) {
            return rows;
        } else if (decimals && all(words, ".{9}")) {
            throw new BadFile(
                    file,
                    rows.get(0).number(),
                    "the dots could be blanks or the HP-41's decimal points. Write blanks as 0, or give all nine"
                            + " decimals.");
        }
        List<String> runs = decimals
                ? words.stream().map(word -> word.replaceFirst("^\\d\\.?", "")).toList()
                : words;
        boolean zeroKept = runs.stream().anyMatch(run -> run.matches(decimals ? ".*0" : "0.+"));
        boolean mayBeMistyped = zeroKept || !plainlyPacked(runs);
        List<Line> whole = new ArrayList<>();
        for (String run : runs) {
            int line = rows.get(whole.size()).number();
            if (run.length() < 9 && mayBeMistyped) {
                throw new BadFile(
                        file,
                        line,
                        Words.count(run.length(), "number") + ", but a 9x9 board needs 9. If this is an HP-41's row"
                                + " that lost its zeros, write them in.");
            }
            String zeros = "0".repeat(9 - run.length());
            whole.add(Line.of(line, decimals ? run + zeros : zeros + run));
        }
        return whole;
    }

    /** Are the rows too short for a typing mistake? One short row could be one, and so could two missing digits. */
    static boolean plainlyPacked(List<String> runs) {
        return runs.stream().filter(run -> run.length() < 9).count() > 1
                && runs.stream().mapToInt(run -> 9 - run.length()).sum() > 2;
    }

    private static boolean all(List<String> words, String pattern) {
        return words.stream().allMatch(word -> word.matches(pattern));
    }
}
