package sudokulab.kit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads the course's form: the size, then the rows, with any whitespace between numbers. */
final class CourseReader {
    private CourseReader() {}

    static Grid read(Path file, String text) throws BadFile {
        List<TextRow> rows = rows(file, text);
        if (rows.isEmpty()) {
            throw new BadFile(file, "there is no puzzle in it.");
        }
        TextRow first = rows.get(0);
        int size = first.number(first.words().get(0), Integer.MAX_VALUE);
        int width = first.words().size();
        if (width == 1) {
            return TextRow.board(first, size, rows.subList(1, rows.size()));
        }
        if (rows.size() == 1) {
            // The size and all the values stand on one line.
            TextRow values = new TextRow(file, first.line(), first.words().subList(1, width));
            return TextRow.board(first, size, List.of(values));
        }
        return TextRow.board(rows);
    }

    /** A row for each line that is not empty. */
    private static List<TextRow> rows(Path file, String text) {
        List<TextRow> rows = new ArrayList<>();
        String[] lines = text.split("\n");
        for (int i = 0; i < lines.length; i++) {
            rows.add(new TextRow(file, i + 1, TextRow.split(lines[i])));
        }
        rows.removeIf(row -> row.words().isEmpty());
        return rows;
    }
}
