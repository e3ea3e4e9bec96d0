package sudokulab.grader.lms;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudokulab.grader.grading.roster.Questions;
import sudokulab.grader.intake.archives.FileNode;
import sudokulab.grader.intake.download.Upload;
import sudokulab.grader.model.IdKind;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.Person;
import sudokulab.grader.model.Rosters;
import sudokulab.grader.model.Student;
import sudokulab.grader.model.Times;
import sudokulab.grader.store.Sheet;
import sudokulab.kit.BadFile;

/**
 * Brightspace: reads its downloads, and makes the file that its grades import. A download has an id that the gradebook
 * lacks, so students are matched by name. The file holds only the grades that are written, so that it can change no others.
 */
final class Brightspace extends Lms {
    /** {@code ID-ID - Name - Mar 1, 2026 905 PM}, as a folder or before the name of a file. */
    private static final Pattern UPLOAD =
            Pattern.compile("(?s)(\\d+)-\\d+ - (.+?) ?- ([^-]*\\d{4}[^-]*?|\\d{4}-\\d\\d-\\d\\d[^-]*?)(?: ?- ?(.+))?");

    /** The time of day comes last, and has lost its colon. */
    private static final Pattern CLOCK = Pattern.compile("^(.*\\d{4}.*\\D)(\\d{1,2})[:_.]?(\\d\\d)(\\D*)$");

    private static final String ORG_ID = "Org ?Defined ?Id";
    private static final String USER = "Username";
    private static final String POINTS = ".* Points Grade( <.*>)?";
    private static final String END = "End-of-Line Indicator";
    private static final Pattern MAXIMUM = Pattern.compile("MaxPoints:([\\d.,]+)");

    Brightspace() {
        super(
                "brightspace",
                IdKind.DOWNLOAD_ONLY,
                "Writes the grade file that Brightspace imports.",
                "this is not a Brightspace gradebook: no row has the headings Username or OrgDefinedId, and " + END
                        + ". In Brightspace choose Grades, Enter Grades, then Export.");
    }

    @Override
    List<Upload> uploads(List<FileNode> entries, Rosters rosters) {
        Map<String, List<Upload>> byId = new TreeMap<>();
        for (FileNode entry : entries) {
            Matcher name = UPLOAD.matcher(entry.name());
            if (name.matches()) {
                String read =
                        DateReader.STRICT.read(CLOCK.matcher(name.group(3)).replaceFirst("$1$2:$3$4"));
                String time = rosters.answers().corrected(Times.isKnown(read) ? read : Times.unread(name.group(3)));
                Student student = student(name.group(1), name.group(2), false, time);
                byId.computeIfAbsent(student.id(), first -> new ArrayList<>())
                        .add(new Upload(student, time, Objects.toString(name.group(4), ""), entry, false));
            }
        }
        return byId.values().stream().flatMap(Brightspace::askingAboutOrder).toList();
    }

    /** Which of several attempts is the latest cannot be told while one's time is unread. */
    private static Stream<Upload> askingAboutOrder(List<Upload> own) {
        List<String> times =
                own.stream().map(Upload::attempt).distinct().sorted().toList();
        List<Note> questions = times.stream()
                .filter(time -> times.size() > 1 && Times.isUnread(time))
                .map(Questions::aboutTime)
                .toList();
        return own.stream().map(upload -> upload.by(upload.student().asking(questions)));
    }

    @Override
    boolean isLandmark(List<String> row) {
        return RosterSheet.has(row, ORG_ID + "|" + USER) && RosterSheet.has(row, END + "|" + POINTS);
    }

    /** A number keeps the # that Brightspace writes before it, so that it is not taken for a download's id. */
    @Override
    SheetPeople people(RosterSheet sheet) throws BadFile {
        Map<Integer, Person> people = new LinkedHashMap<>();
        for (int row : sheet.rows()) {
            List<String> keys = RosterSheet.aliases(Stream.of(USER, ORG_ID, "Email")
                    .map(key -> sheet.under(row, key).replaceFirst("^#", ""))
                    .toArray(String[]::new));
            if (keys.isEmpty()) {
                throw sheet.fault(row, "a row without a user name or an id. Export the grades again.");
            }
            people.put(row, Person.named(keys.get(0).replaceFirst("^(?=\\d+$)", "#"), keys, sheet.splitName(row)));
        }
        return new SheetPeople(
                people, sheet.columnsLike(ORG_ID + "|.* (Grade|Numerator|Denominator|Symbol)( <.*>)?"), List.of());
    }

    @Override
    void export(RosterSheet sheet, GradeExport export) throws IOException {
        if (sheet.columnsLike(POINTS).isEmpty()) {
            throw new BadFile(
                    sheet.file(),
                    "no heading has \"Points Grade\". Export the grades again, with \"Points grade\" ticked.");
        }
        int column = export.assignment(sheet.columnsLike(POINTS));
        OptionalDouble maximum = sheet.numberIn(column, MAXIMUM);
        List<StudentRow> rows = export.rows(column, maximum);
        if (rows.stream()
                .allMatch(
                        row -> row.submission().isEmpty() && row.person().name().isEmpty())) {
            throw new BadFile(
                    sheet.file(),
                    "it has no names to match the submissions by. Export the grades again, with \"Last Name\" and \"First Name\" ticked.");
        }
        List<Integer> keys = sheet.columnsLike(ORG_ID + "|" + USER);
        Sheet upload = new Sheet();
        upload.add(Stream.concat(keys.stream().map(sheet::heading), Stream.of(sheet.heading(column), END))
                .toList());
        for (StudentRow row : rows) {
            export.grade(row).ifPresent(points -> {
                Stream<String> own = keys.stream().map(key -> sheet.text(row.index(), key));
                upload.add(Stream.concat(own, Stream.of(export.cell(row, points), "#"))
                        .toList());
                if (points > maximum.orElse(Double.MAX_VALUE)) {
                    export.list(Reason.MAY_BE_CAPPED, row);
                }
            });
        }
        export.write("brightspace-grades.csv", upload.unmarkedText(false), "For Grades, Enter Grades, Import");
    }
}
