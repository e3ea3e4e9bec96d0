package sudokulab.grader.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import sudokulab.grader.assignment.Rubric;
import sudokulab.grader.assignment.Section;
import sudokulab.grader.files.Digest;
import sudokulab.grader.result.Essay;
import sudokulab.grader.result.Mark;
import sudokulab.grader.text.Printable;
import sudokulab.grader.text.Words;
import sudokulab.kit.BadFile;

/**
 * marks.csv, which the teacher and the grader both write. The grader adds rows and fills its own columns; the order of
 * rows and columns, and every other cell, stay as the teacher left them. Use it under the folder's report lock.
 */
public final class MarksFile {
    /** The file's name in the output folder. */
    public static final String NAME = "marks.csv";

    private enum Column {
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

        boolean heads(String cell) {
            return Cells.text(cell).replaceAll("[\\s\\p{Z}_-]+", " ").equalsIgnoreCase(title());
        }
    }

    private final Path file;
    private final Rubric rubric;
    private final KnownIds ids;
    private final Sheet sheet;
    private final int header;
    private final Map<String, Integer> rows = new HashMap<>();
    private boolean changed;

    private MarksFile(ResultsFolder folder) throws IOException {
        file = folder.path().resolve(NAME);
        rubric = folder.rubric();
        ids = KnownIds.read(folder);
        if (Files.exists(file) && Files.size(file) > 0) {
            sheet = Sheet.read(file, MarksFile::isHeader, "no row of headings with the column \"id\".");
        } else {
            sheet = new Sheet();
            sheet.add(wanted().stream().map(Column::title).toList());
            changed = true;
        }
        header = sheet.find(MarksFile::isHeader);
    }

    /** Reads and checks the folder's marks. There need be no file yet. */
    public static MarksFile read(ResultsFolder folder) throws IOException {
        MarksFile marks = new MarksFile(folder);
        marks.checkHeadings();
        for (int row = marks.header + 1; row < marks.sheet.rows().size(); row++) {
            marks.index(row);
        }
        return marks;
    }

    /** What was decided about a student whose essay is now this one. */
    public Mark mark(String id, Essay essay) throws BadFile {
        Integer row = rows.get(id);
        if (row == null) {
            return Mark.NONE;
        }
        Mark mark = markIn(row);
        String marked = mark.essayFingerprint();
        String fingerprint = marked.equalsIgnoreCase(version(essay)) ? essay.fingerprint() : marked;
        return new Mark(mark.essay(), mark.comment(), fingerprint, mark.adjustment(), mark.reason());
    }

    /** Gives a student a row to fill in, or brings the grader's own cells in it up to date. */
    public void offer(String id, String name, Optional<Essay> essay) {
        int row = row(id);
        set(row, Column.NAME, Cells.of(Printable.line(name, 200)));
        if (essay.isPresent() && rubric.essay().isPresent()) {
            set(row, Column.WORDS, String.valueOf(essay.get().words()));
            // Once there is a mark, the version says which essay it was given for.
            if (get(row, Column.ESSAY).isEmpty()
                    || get(row, Column.ESSAY_VERSION).isEmpty()) {
                set(row, Column.ESSAY_VERSION, version(essay.get()));
            }
        }
    }

    /** Marks the essay of this {@link #version}; without points, takes the mark back. */
    public void markEssay(String id, String points, String comment, String version) throws BadFile {
        int row = row(id);
        set(row, Column.ESSAY, typed(points));
        set(row, Column.COMMENT, Cells.of(comment.strip()));
        set(row, Column.ESSAY_VERSION, Cells.of(version));
        markIn(row);
    }

    /** Adds points to a score or takes them off; without points, takes the adjustment back. */
    public void adjust(String id, String points, String reason) throws BadFile {
        int row = row(id);
        set(row, Column.ADJUSTMENT, typed(points));
        set(row, Column.REASON, Cells.of(reason.strip()));
        markIn(row);
    }

    /** Everyone who is in the class, or ever was. */
    public List<String> knownIds() {
        return ids.all();
    }

    /** Writes the file, if anything in it has changed. */
    public void save() throws IOException {
        ids.save();
        if (changed) {
            sheet.write(file);
            changed = false;
        }
    }

    /** A short fingerprint of an essay. Its first letter keeps a spreadsheet from taking it for a number. */
    public static String version(Essay essay) {
        return "v" + Digest.of(essay.fingerprint()).substring(0, 10);
    }

    private static boolean isHeader(List<String> row) {
        return row.stream().anyMatch(Column.ID::heads);
    }

    private List<Column> wanted() {
        return rubric.essay().isPresent()
                ? List.of(Column.values())
                : List.of(Column.ID, Column.NAME, Column.ADJUSTMENT, Column.REASON);
    }

    private void checkHeadings() throws BadFile {
        List<String> headings = sheet.rows().get(header);
        for (Column column : Column.values()) {
            if (headings.stream().filter(column::heads).count() > 1) {
                throw Sheet.fault(file, header, "two columns are headed \"" + column.title() + "\". Rename one.");
            }
        }
        // A renamed column would otherwise lose its marks without a word.
        for (Column column : List.of(Column.ESSAY, Column.ADJUSTMENT)) {
            if (wanted().contains(column) && index(column) < 0 && hasForeignHeading(headings)) {
                String cause = "no column is headed \"" + column.title() + "\". Put that heading back.";
                throw Sheet.fault(file, header, cause);
            }
        }
    }

    private static boolean hasForeignHeading(List<String> headings) {
        return headings.stream()
                .anyMatch(cell -> List.of(Column.values()).stream().noneMatch(column -> column.heads(cell)));
    }

    private void index(int row) throws BadFile {
        if (isHeader(sheet.rows().get(row))
                && Column.ID.heads(get(row, Column.ID))
                && ids.match("id").isEmpty()) {
            return;
        }
        String written = get(row, Column.ID);
        Optional<String> id = ids.match(written);
        if (id.isEmpty()) {
            if (filled(row)) {
                String cause = written.isEmpty() ? "a mark without an id." : unknown(written);
                throw Sheet.fault(file, row, cause);
            }
            return;
        }
        markIn(row);
        Integer earlier = rows.get(id.get());
        if (earlier != null && filled(earlier) && filled(row)) {
            throw Sheet.fault(file, row, quote(written) + " already has marks in row " + (earlier + 1) + ". Keep one.");
        }
        if (earlier == null || filled(row)) {
            rows.put(id.get(), row);
        }
    }

    private static String unknown(String id) {
        return quote(id) + " is not the id of a submission in this class. Correct the id, or delete the row.";
    }

    private boolean filled(int row) {
        return List.of(Column.ESSAY, Column.COMMENT, Column.ADJUSTMENT, Column.REASON).stream()
                .anyMatch(column -> !get(row, column).isEmpty());
    }

    private Mark markIn(int row) throws BadFile {
        if (rubric.essay().isEmpty() && !get(row, Column.ESSAY).isEmpty()) {
            throw Sheet.fault(file, row, "an essay mark, but this assignment has no essay. Use \"adjustment\".");
        }
        OptionalDouble essay =
                points(row, Column.ESSAY, 0, rubric.essay().map(Section::points).orElse(0.0));
        double most = rubric.sections().stream().mapToDouble(Section::points).sum();
        double adjustment = points(row, Column.ADJUSTMENT, -most, most).orElse(0);
        String reason = get(row, Column.REASON);
        if (adjustment != 0 && reason.isEmpty()) {
            throw Sheet.fault(file, row, "an adjustment needs a reason, which the student will read.");
        }
        return new Mark(essay, get(row, Column.COMMENT), get(row, Column.ESSAY_VERSION), adjustment, reason);
    }

    private OptionalDouble points(int row, Column column, double least, double most) throws BadFile {
        String cell = get(row, column);
        OptionalDouble points = Cells.number(cell);
        if (!cell.isEmpty() && (points.isEmpty() || points.getAsDouble() < least || points.getAsDouble() > most)) {
            String range = "a number from " + Words.number(least) + " to " + Words.number(most);
            throw Sheet.fault(file, row, "\"" + column.title() + "\" must be " + range + ", not " + quote(cell) + ".");
        }
        return points;
    }

    /** Where semicolons part the cells, the spreadsheet wants a decimal comma, and would read 17.5 as a date. */
    private String typed(String points) {
        OptionalDouble number = Cells.number(points);
        return number.isEmpty()
                ? Cells.of(points.strip())
                : Words.number(number.getAsDouble()).replace('.', sheet.separator() == ';' ? ',' : '.');
    }

    private int row(String id) {
        return rows.computeIfAbsent(id, absent -> {
            int row = sheet.add(new ArrayList<>());
            wanted().forEach(column -> sheet.set(row, place(column), ""));
            set(row, Column.ID, Cells.of(id));
            return row;
        });
    }

    private String get(int row, Column column) {
        return Cells.text(sheet.get(row, index(column)));
    }

    private void set(int row, Column column, String cell) {
        if (!get(row, column).equals(Cells.text(cell))) {
            sheet.set(row, place(column), cell);
            changed = true;
        }
    }

    /** The column's index. One that was deleted comes back to the right of all that the teacher wrote. */
    private int place(Column column) {
        if (index(column) < 0) {
            sheet.set(header, sheet.rows().stream().mapToInt(List::size).max().orElse(0), column.title());
        }
        return index(column);
    }

    private int index(Column column) {
        List<String> headings = sheet.rows().get(header);
        for (int index = 0; index < headings.size(); index++) {
            if (column.heads(headings.get(index))) {
                return index;
            }
        }
        return -1;
    }

    private static String quote(String cell) {
        return "\"" + Printable.line(cell, 60) + "\"";
    }
}
