package sudokulab.grader.lms;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import sudokulab.formats.text.Ids;
import sudokulab.grader.intake.archives.FileNode;
import sudokulab.grader.intake.download.Upload;
import sudokulab.grader.model.IdKind;
import sudokulab.grader.model.Person;
import sudokulab.grader.model.Rosters;
import sudokulab.grader.model.Student;
import sudokulab.grader.store.Sheet;
import sudokulab.kit.BadFile;

/**
 * Blackboard: reads its downloads, and makes the file that its gradebook uploads. It knows a student by the user name and
 * a column by the number at the end of its heading. The file holds only the grades that are written, so that it can change
 * no others.
 */
final class Blackboard extends Lms {
    /** {@code Assignment_username_attempt_DATETIME_original.ext}, or a receipt with {@code .txt} after the time. */
    private static final Pattern UPLOAD =
            Pattern.compile("(?s)(.+_.+?)_attempt_(\\d{4}-\\d\\d-\\d\\d)-(\\d\\d)-(\\d\\d)-(\\d\\d)(?:_(.+)|\\.txt)");

    /** A receipt begins "Name: Full Name (username)". */
    private static final Pattern RECEIPT = Pattern.compile("^[^:\\n]+: *(.*?) *\\(([^()\\n]+)\\)");

    private static final int RECEIPT_BYTES = 2000;
    private static final String COLUMN = ".*\\[.*]\\h*\\|\\h*\\d+";
    private static final Pattern MAXIMUM = Pattern.compile("\\[[^\\[:]*:\\h*([\\d.,]+)[^\\[]*$");

    Blackboard() {
        super(
                "blackboard",
                IdKind.PERSON,
                "Writes the grade file that Blackboard uploads.",
                "this is not a Blackboard gradebook: no row has the heading Username and one like \"Sudoku [Total Pts: 60 Score] |123\". Download the gradebook there.");
    }

    /** Assignment and user name may both hold underscores, so at first the id is the two together. */
    @Override
    List<Upload> uploads(List<FileNode> entries, Rosters rosters) {
        List<Upload> uploads = new ArrayList<>();
        Map<String, MatchResult> receipts = new HashMap<>();
        for (FileNode entry : entries) {
            Matcher name = UPLOAD.matcher(entry.name());
            if (name.matches()) {
                String written = name.group(2) + " " + name.group(3) + ":" + name.group(4);
                Student student =
                        student(name.group(1), "", false, rosters.answers().corrected(DateReader.STRICT.read(written)));
                boolean receipt = name.group(6) == null;
                uploads.add(new Upload(
                        student, written + ":" + name.group(5), Objects.toString(name.group(6), ""), entry, receipt));
                if (receipt) {
                    receipt(entry, student.id()).ifPresent(found -> receipts.put(student.id(), found));
                }
            }
        }
        UnaryOperator<String> userName = userNames(
                uploads.stream().map(upload -> upload.student().id()).distinct().toList(), rosters.knownIds());
        return uploads.stream()
                .map(upload -> {
                    Student student = upload.student();
                    MatchResult receipt = receipts.get(student.id());
                    return upload.by(
                            receipt == null
                                    ? student.renamed(userName.apply(student.id()), "")
                                    : student.renamed(receipt.group(2), receipt.group(1)));
                })
                .toList();
    }

    /** The assignment is the longest start that all keys share, unless a shorter one leaves more of the rosters' logins. */
    private static UnaryOperator<String> userNames(List<String> keys, Set<String> known) {
        String first = keys.isEmpty() ? "" : keys.get(0);
        int cut = IntStream.rangeClosed(1, first.length())
                .filter(end -> first.charAt(end - 1) == '_'
                        && keys.stream().allMatch(key -> key.startsWith(first.substring(0, end))))
                .boxed()
                .max(Comparator.comparingLong((Integer end) -> keys.stream()
                                .filter(key -> known.contains(Ids.loose(key.substring(end))))
                                .count())
                        .thenComparing(Comparator.naturalOrder()))
                .orElse(0);
        return key -> key.substring(cut);
    }

    private static Optional<MatchResult> receipt(FileNode entry, String key) {
        if (entry.type() != FileNode.Type.FILE) {
            return Optional.empty();
        }
        try (InputStream in = entry.open()) {
            return RECEIPT.matcher(new String(in.readNBytes(RECEIPT_BYTES), StandardCharsets.UTF_8))
                    .results()
                    .filter(name -> key.endsWith("_" + name.group(2)))
                    .findFirst();
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    @Override
    boolean isLandmark(List<String> row) {
        return RosterSheet.has(row, "Username") && RosterSheet.has(row, COLUMN);
    }

    @Override
    SheetPeople people(RosterSheet sheet) throws BadFile {
        Map<Integer, Person> people = new LinkedHashMap<>();
        for (int row : sheet.rows()) {
            String login = sheet.under(row, "Username");
            if (login.isEmpty()) {
                throw sheet.fault(row, "a row without a user name. Download the gradebook again.");
            }
            people.put(
                    row,
                    Person.named(login, RosterSheet.aliases(sheet.under(row, "Student ID")), sheet.splitName(row)));
        }
        return new SheetPeople(people, sheet.columnsLike(COLUMN + "|Username|Student ID|Last Access"), List.of());
    }

    @Override
    void export(RosterSheet sheet, GradeExport export) throws IOException {
        // A calculated column is out of "up to" so many points.
        List<Integer> assignments = sheet.columnsLike(COLUMN).stream()
                .filter(column -> sheet.numberIn(column, MAXIMUM).isPresent())
                .toList();
        if (assignments.isEmpty()) {
            throw new BadFile(
                    sheet.file(), "it has no column for points. Download the gradebook with the assignment's column.");
        }
        int column = export.assignment(assignments);
        String heading = sheet.heading(column);
        if (heading.matches("(?is).*\\[.*\\d (Percentage|Letter|Text|Complete).*].*")) {
            throw new BadFile(
                    sheet.file(),
                    "\"" + heading
                            + "\" does not hold points. Set its primary display to Score, and download it again.");
        }
        Sheet upload = new Sheet();
        upload.add(List.of("Username", heading));
        for (StudentRow row : export.rows(column, sheet.numberIn(column, MAXIMUM))) {
            if (row.before().matches("(?i)Exempt(ed)?")) {
                export.list(Reason.EXCUSED, row);
            } else if (row.submission().isEmpty()
                    && row.before().matches("(?i)(Needs (Grading|Marking)|Ready to Post|In Progress).*")) {
                export.list(Reason.NOT_DOWNLOADED, row);
            } else {
                export.grade(row)
                        .ifPresent(points ->
                                upload.add(List.of(sheet.under(row.index(), "Username"), export.cell(row, points))));
            }
        }
        // Blackboard wants every cell of a file with commas in quotes.
        export.write("blackboard-grades.csv", upload.unmarkedText(true), "To upload in the gradebook");
    }
}
