package sudokulab.grader.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import sudokulab.kit.BadFile;

/** The cells of marks.csv by row and heading, wherever the teacher has moved them. */
final class MarksSheet {
    enum Column {
        ID,
        NAME,
        WORDS,
        ESSAY,
        COMMENT,
        ADJUSTMENT,
        REASON,
        ESSAY_VERSION;

        String title() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }

        static Optional<Column> headed(String cell) {
            String title = Cells.text(cell).replaceAll("[\\s\\p{Z}_-]+", " ");
            return Arrays.stream(values())
                    .filter(column -> column.title().equalsIgnoreCase(title))
                    .findFirst();
        }
    }

    private final Path file;
    private final List<Column> wanted;
    private final Sheet sheet;
    private final int header;
    private final Map<Column, Integer> places = new EnumMap<>(Column.class);
    private boolean changed;

    /** Reads the file, or starts one with the {@code wanted} columns. */
    MarksSheet(Path file, List<Column> wanted) throws IOException {
        this.file = file;
        this.wanted = wanted;
        if (Files.exists(file)) {
            String otherwise =
                    "no row of headings with the column \"id\". Put it back, or delete the file to start anew.";
            sheet = Sheet.read(file, MarksSheet::isHeader, otherwise);
        } else {
            sheet = new Sheet();
            sheet.add(wanted.stream().map(Column::title).toList());
            changed = true;
        }
        header = sheet.find(MarksSheet::isHeader);
        findColumns(sheet.rows().get(header));
    }

    /** The indexes of the rows below the headings. Headings that come again, as when files are joined, are left out. */
    int[] rows() {
        return IntStream.range(header + 1, sheet.rows().size())
                .filter(row -> !sheet.rows().get(row).equals(sheet.rows().get(header)))
                .toArray();
    }

    /** Does a cell outside {@code own} look as only that column's cells do? */
    boolean strayed(int row, Column own, String pattern) {
        return get(row, own).isEmpty() && sheet.rows().get(row).stream().anyMatch(cell -> cell.matches(pattern));
    }

    String get(int row, Column column) {
        return Cells.text(sheet.get(row, places.getOrDefault(column, -1)));
    }

    void set(int row, Column column, String cell) {
        if (!get(row, column).equals(Cells.text(cell))) {
            sheet.set(row, place(column), cell);
            changed = true;
        }
    }

    /** Adds a row for this id, and returns its index. */
    int add(String id) {
        int row = sheet.add(List.of());
        wanted.forEach(column -> sheet.set(row, place(column), ""));
        set(row, Column.ID, Cells.of(id));
        return row;
    }

    /** Where semicolons part the cells, the spreadsheet wants a decimal comma, and would read 17.5 as a date. */
    char decimalSign() {
        return sheet.separator() == ';' ? ',' : '.';
    }

    BadFile fault(int row, String cause) {
        return Sheet.fault(file, row, cause);
    }

    /** Leaves the file alone unless a cell has changed. */
    void save() throws IOException {
        if (changed) {
            sheet.write(file);
            changed = false;
        }
    }

    private static boolean isHeader(List<String> row) {
        return row.stream().anyMatch(cell -> Cells.text(cell).equalsIgnoreCase(Column.ID.title()));
    }

    private void findColumns(List<String> headings) throws BadFile {
        for (int place = 0; place < headings.size(); place++) {
            Optional<Column> column = Column.headed(headings.get(place));
            if (column.isPresent() && places.put(column.get(), place) != null) {
                throw fault(header, "two columns are headed \"" + column.get().title() + "\". Rename one.");
            }
        }
        // A renamed column would otherwise lose its marks without a word.
        for (Column column : List.of(Column.ESSAY, Column.ADJUSTMENT)) {
            if (wanted.contains(column) && !places.containsKey(column) && places.size() < headings.size()) {
                throw fault(header, "no column is headed \"" + column.title() + "\". Put that heading back.");
            }
        }
    }

    /** A column that was deleted comes back to the right of all that the teacher wrote. */
    private int place(Column column) {
        return places.computeIfAbsent(column, absent -> {
            int place = sheet.rows().stream().mapToInt(List::size).max().orElse(0);
            sheet.set(header, place, column.title());
            return place;
        });
    }
}
