package sudokulab.grader.lms;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import sudokulab.grader.store.Cells;
import sudokulab.grader.store.Sheet;
import sudokulab.kit.BadFile;

/**
 * Moodle's grading worksheet. Its headings are in the teacher's language and sites add columns, so a column is known by
 * its cells and by the order that Moodle keeps: identifier, ..., grade, maximum, [workflow,] can be changed,
 * [time submitted, online text,] time graded, [comments].
 */
final class Worksheet {
    private static final Pattern PARTICIPANT = Pattern.compile("[^\\d,;\\t]*[\\p{L}\\p{M}][^\\d,;\\t]*?(\\d{1,18})");
    private static final Pattern TIME = Pattern.compile("-|(?=.*\\p{Nd}[:.h]\\p{Nd}{2})(?=(.*?\\p{Nd}){6})[^<]{8,80}");
    private static final Set<String> NO = Set.of(
            "no", "nein", "non", "nee", "nej", "nei", "ne", "nie", "nem", "nu", "ei", "ez", "não", "hayır", "tidak",
            "không", "нет", "ні", "не", "όχι", "לא", "لا", "خیر", "いいえ", "否", "아니오", "아니요");

    private final Download download;
    private final List<Integer> rows;
    private final int grade;
    private final List<Integer> times;

    private Worksheet(Download download, Optional<String> gradeHeading) throws BadFile {
        this.download = download;
        this.rows = download.rows();
        download.checkWidths();
        for (int row : rows) {
            if (!PARTICIPANT.matcher(download.text(row, 0)).matches()) {
                throw Sheet.fault(download.file(), row, "the first cell must be like \"Participant 123\".");
            }
        }
        this.grade = findGrade(gradeHeading);
        this.times = IntStream.range(grade + 1, download.width())
                .filter(column -> all(column, cell -> cell.isEmpty() || isTime(cell)) && !all(column, String::isEmpty))
                .boxed()
                .toList();
    }

    static Worksheet read(Path file, Optional<String> gradeHeading) throws IOException {
        Predicate<List<String>> student = row -> row.size() > 3
                && row.stream().filter(cell -> !cell.isBlank()).count() > 2
                && PARTICIPANT.matcher(Cells.text(row.get(0))).matches();
        String otherwise = "this is not a grading worksheet: no row starts like \"Participant 123\". In Moodle, turn on"
                + " the feedback type \"Offline grading worksheet\", then choose \"Download grading worksheet\".";
        Sheet sheet = Sheet.read(file, student, otherwise);
        int header = sheet.find(student) - 1;
        while (header >= 0 && Download.blank(sheet.rows().get(header))) {
            header--;
        }
        if (header < 0) {
            throw new BadFile(file, "the row of headings is missing. Download the worksheet again.");
        }
        return new Worksheet(new Download(file, sheet, header), gradeHeading);
    }

    Download download() {
        return download;
    }

    int gradeColumn() {
        return grade;
    }

    /** Empty where feedback comments are turned off. */
    Optional<Integer> commentColumn() {
        int named = download.column("Feedback comments");
        int column = named >= 0 || times.isEmpty() ? named : times.get(times.size() - 1) + 1;
        return column >= 0 && column < download.width() ? Optional.of(column) : Optional.empty();
    }

    OptionalDouble maximum() {
        return isMaximum(grade + 1) ? Cells.number(download.text(rows.get(0), grade + 1)) : OptionalDouble.empty();
    }

    String id(int row) {
        Matcher participant = PARTICIPANT.matcher(download.text(row, 0));
        return participant.matches() ? participant.group(1) : "";
    }

    /** Empty under blind marking, where the status comes second. */
    String name(int row) {
        return grade > 2 ? download.text(row, 1) : "";
    }

    boolean locked(int row) {
        int column = times.isEmpty() ? grade + 2 : times.get(0) - 1;
        return NO.contains(download.text(row, column).toLowerCase(Locale.ROOT));
    }

    /** Does Moodle have a submission or a draft of this student's? */
    boolean handedIn(int row) {
        return times.size() > 1 && download.text(row, times.get(0)).length() > 1;
    }

    private int findGrade(Optional<String> heading) throws BadFile {
        List<Integer> every = IntStream.range(1, download.width()).boxed().toList();
        if (heading.isPresent()) {
            if (download.column(heading.get()) < 1) {
                throw download.chooseColumn("no column for grades is headed \"" + heading.get() + "\".", every);
            }
            return download.column(heading.get());
        }
        // From the right, since an ID number on the left, or grades that are all alike, could pass for a maximum.
        for (int column = download.width() - 3; column > 0; column--) {
            if (isMaximum(column + 1)
                    && all(column, cell -> cell.isEmpty() || Cells.number(cell).isPresent())) {
                return column;
            }
        }
        throw download.chooseColumn(
                "no column of points stands before one with the maximum grade. In Moodle the grade type must be"
                        + " \"Point\", not \"Scale\". Is the grade in another column?",
                every);
    }

    private boolean isMaximum(int column) {
        OptionalDouble first = Cells.number(download.text(rows.get(0), column));
        return first.orElse(0) > 0 && all(column, cell -> Cells.number(cell).equals(first));
    }

    private static boolean isTime(String cell) {
        return cell.length() <= 80 && TIME.matcher(cell).matches();
    }

    private boolean all(int column, Predicate<String> test) {
        return rows.stream().allMatch(row -> test.test(download.text(row, column)));
    }
}
