package sudokulab.grader.store;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import sudokulab.grader.assignment.Rubric;
import sudokulab.grader.assignment.Section;
import sudokulab.grader.files.Digest;
import sudokulab.grader.result.Essay;
import sudokulab.grader.result.Mark;
import sudokulab.grader.store.MarksSheet.Column;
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

    private final Rubric rubric;
    private final KnownIds ids;
    private final MarksSheet sheet;
    private final Map<String, Integer> rows = new HashMap<>();

    private MarksFile(ResultsFolder folder) throws IOException {
        rubric = folder.rubric();
        ids = KnownIds.read(folder);
        List<Column> wanted = rubric.essay().isPresent()
                ? List.of(Column.values())
                : List.of(Column.ID, Column.NAME, Column.ADJUSTMENT, Column.REASON);
        sheet = new MarksSheet(folder.path().resolve(NAME), wanted);
    }

    /** Reads and checks the folder's marks. There need be no file yet. */
    public static MarksFile read(ResultsFolder folder) throws IOException {
        MarksFile marks = new MarksFile(folder);
        for (int row : marks.sheet.rows()) {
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
        int row = rows.computeIfAbsent(id, sheet::add);
        sheet.set(row, Column.NAME, Cells.of(Printable.line(name, 200)));
        if (essay.isPresent() && rubric.essay().isPresent()) {
            sheet.set(row, Column.WORDS, String.valueOf(essay.get().words()));
            // Once there is a mark, the version says which essay it was given for.
            if (sheet.get(row, Column.ESSAY).isEmpty()
                    || sheet.get(row, Column.ESSAY_VERSION).isEmpty()) {
                sheet.set(row, Column.ESSAY_VERSION, version(essay.get()));
            }
        }
    }

    /** Marks the essay of this {@link #version}; without points, takes the mark back. */
    public void markEssay(String id, String points, String comment, String version) throws BadFile {
        int row = rows.computeIfAbsent(id, sheet::add);
        sheet.set(row, Column.ESSAY, typed(points));
        sheet.set(row, Column.COMMENT, Cells.of(comment.strip()));
        sheet.set(row, Column.ESSAY_VERSION, Cells.of(version));
        markIn(row);
    }

    /** Adds points to a score or takes them off; without points, takes the adjustment back. */
    public void adjust(String id, String points, String reason) throws BadFile {
        int row = rows.computeIfAbsent(id, sheet::add);
        sheet.set(row, Column.ADJUSTMENT, typed(points));
        sheet.set(row, Column.REASON, Cells.of(reason.strip()));
        markIn(row);
    }

    /** Everyone who is in the class, or ever was. */
    public List<String> knownIds() {
        return ids.all();
    }

    /** Writes the file, if anything in it has changed. */
    public void save() throws IOException {
        ids.save();
        sheet.save();
    }

    /** A short fingerprint of an essay. Its first letter keeps a spreadsheet from taking it for a number. */
    public static String version(Essay essay) {
        return "v" + Digest.of(essay.fingerprint()).substring(0, 10);
    }

    private void index(int row) throws BadFile {
        if (sheet.strayed(row, Column.ESSAY_VERSION, "v\\p{XDigit}{10}")) {
            throw sheet.fault(row, "the cells have slipped out of their columns. Put a cell with a comma in quotes.");
        }
        String written = sheet.get(row, Column.ID);
        Optional<String> id = ids.match(written);
        if (id.isEmpty()) {
            if (filled(row)) {
                String cause = written.isEmpty() ? "a mark without an id." : unknown(written);
                throw sheet.fault(row, cause);
            }
            return;
        }
        markIn(row);
        Integer earlier = rows.get(id.get());
        if (earlier != null && filled(earlier) && filled(row)) {
            throw sheet.fault(row, quote(written) + " already has marks in row " + (earlier + 1) + ". Keep one.");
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
                .anyMatch(column -> !sheet.get(row, column).isEmpty());
    }

    private Mark markIn(int row) throws BadFile {
        if (rubric.essay().isEmpty() && !sheet.get(row, Column.ESSAY).isEmpty()) {
            throw sheet.fault(row, "an essay mark, but this assignment has no essay. Use \"adjustment\".");
        }
        OptionalDouble essay =
                points(row, Column.ESSAY, 0, rubric.essay().map(Section::points).orElse(0.0));
        double most = rubric.sections().stream().mapToDouble(Section::points).sum();
        double adjustment = points(row, Column.ADJUSTMENT, -most, most).orElse(0);
        String reason = sheet.get(row, Column.REASON);
        if (adjustment != 0 && reason.isEmpty()) {
            throw sheet.fault(row, "an adjustment needs a reason, which the student will read.");
        }
        return new Mark(
                essay, sheet.get(row, Column.COMMENT), sheet.get(row, Column.ESSAY_VERSION), adjustment, reason);
    }

    private OptionalDouble points(int row, Column column, double least, double most) throws BadFile {
        String cell = sheet.get(row, column);
        OptionalDouble points = Cells.number(cell);
        if (!cell.isEmpty() && (points.isEmpty() || points.getAsDouble() < least || points.getAsDouble() > most)) {
            String range = "a number from " + Words.number(least) + " to " + Words.number(most);
            throw sheet.fault(row, "\"" + column.title() + "\" must be " + range + ", not " + quote(cell) + ".");
        }
        return points;
    }

    private String typed(String points) {
        OptionalDouble number = Cells.number(points);
        return number.isEmpty()
                ? Cells.of(points.strip())
                : Words.number(number.getAsDouble()).replace('.', sheet.decimalSign());
    }

    private static String quote(String cell) {
        return "\"" + Printable.line(cell, 60) + "\"";
    }
}
