package sudokulab.grader.lms;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import sudokulab.grader.store.Cells;
import sudokulab.grader.store.Sheet;
import sudokulab.grader.text.Words;
import sudokulab.kit.BadFile;

/**
 * A sheet that came from an LMS and goes back to it.
 *
 * @param header the index of the row of headings
 */
record LmsSheet(Path file, Sheet sheet, int header) {
    /** The indexes of the rows below the headings that hold anything. */
    List<Integer> rows() {
        return IntStream.range(header + 1, sheet.rows().size())
                .filter(row -> !blank(sheet.rows().get(row)))
                .boxed()
                .toList();
    }

    /** The columns up to the last that has a heading. */
    int width() {
        int width = sheet.rows().get(header).size();
        while (width > 0 && text(header, width - 1).isEmpty()) {
            width--;
        }
        return width;
    }

    String text(int row, int column) {
        return Cells.text(sheet.get(row, column));
    }

    /** The first column with this heading, whatever its capitals, or -1. */
    int column(String heading) {
        return IntStream.range(0, width())
                .filter(column -> text(header, column).equalsIgnoreCase(heading.strip()))
                .findFirst()
                .orElse(-1);
    }

    /** A fault that lists the headings to choose from. */
    BadFile chooseColumn(String cause, List<Integer> columns) {
        List<String> headings =
                columns.stream().map(column -> '"' + text(header, column) + '"').toList();
        return new BadFile(file, cause + " Name one with --column: " + Words.list(headings, 40) + ".");
    }

    /** Refuses a row whose cells have slipped to the right, since its grade would land under another heading. */
    void checkWidths() throws BadFile {
        int width = width();
        for (int row : rows()) {
            List<String> cells = sheet.rows().get(row);
            if (cells.size() > width && !blank(cells.subList(width, cells.size()))) {
                throw Sheet.fault(file, row, "more cells than there are headings. Download the sheet again.");
            }
        }
    }

    /** Writes what an importer needs, whatever a spreadsheet did meanwhile: headings first, and rows of one length. */
    void write(Path target, char separator) throws IOException {
        Sheet clean = new Sheet(separator, new ArrayList<>());
        int width = width();
        IntStream.concat(IntStream.of(header), rows().stream().mapToInt(row -> row))
                .forEach(row -> clean.add(IntStream.range(0, width)
                        .mapToObj(column -> sheet.get(row, column))
                        .toList()));
        clean.write(target);
    }

    static boolean blank(List<String> cells) {
        return cells.stream().allMatch(cell -> Cells.text(cell).isEmpty());
    }
}
