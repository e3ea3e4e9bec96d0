package sudokulab.grader.lms;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudokulab.grader.intake.archives.ArchiveFormat;
import sudokulab.grader.intake.archives.FileNode;
import sudokulab.grader.intake.download.Upload;
import sudokulab.grader.model.IdKind;
import sudokulab.grader.model.Person;
import sudokulab.grader.model.Rosters;
import sudokulab.grader.model.Student;
import sudokulab.grader.store.Cells;
import sudokulab.grader.store.Sheet;
import sudokulab.kit.BadFile;

/**
 * Canvas: reads its downloads, and makes the file that its gradebook imports. It takes a grade above the maximum. It also
 * takes every other cell, however old, so the file holds only the grades that are written.
 */
final class Canvas extends Lms {
    private static final Pattern ANONYMOUS = Pattern.compile("(?s)()((?i:late)_)?anon_([^_]+)_(\\d+)_(.+)");

    /** What follows the name: {@code _LATE_USERID_FILEID_original.ext}, or the page of a text or a link. */
    private static final Pattern AFTER_NAME =
            Pattern.compile("(?s)_((?i:late)_)?([1-9]\\d*)_(?:([1-9]\\d*)_(.+)|(?:text|link)\\.html)");

    private static final Pattern NAME = Pattern.compile("[^\\p{Lu}\\s]*");

    /** A name that was used before gets -1, -2 and so on, and after the eighth use a UUID. */
    private static final Pattern NUMBERED = Pattern.compile("^([^.]*?)-\\d+(?=\\.|$)");

    private static final Pattern UUID = Pattern.compile("-\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}(?=\\.|$)");

    /** An assignment's heading ends in its number: "Sudoku (4711)". */
    private static final String ASSIGNMENT = ".*\\(\\d+\\)";

    private static final String WHO =
            "Student( Name)?|((Last|First) ?)?Name|(SIS (User|Login) |Integration )?ID|Root Account|Section";
    private static final String POSSIBLE = "Points Possible";
    private static final String ONLINE_TEXT = "onlinetext.html";

    Canvas() {
        super(
                "canvas",
                IdKind.PERSON_FOR_GROUP,
                "Writes the grade file that Canvas imports.",
                "this is not a Canvas gradebook: no row has the headings ID and Section. In Canvas choose Grades, then Export.");
    }

    @Override
    List<Upload> uploads(List<FileNode> entries, Rosters rosters) {
        Set<String> known = rosters.knownIds();
        // In team_1_106_9009_Sudoku.java the id may be 1 or 106. Where no roster tells, a short number belongs to the
        // name.
        Comparator<Upload> likeliest = Comparator.comparing(
                        (Upload upload) -> !known.contains(upload.student().id()))
                .thenComparing(upload -> upload.student().id().length() < 3);
        List<Upload> uploads = entries.stream()
                .flatMap(entry -> readings(entry).stream().min(likeliest).stream())
                .toList();
        return !reallyCanvas(uploads, known)
                ? List.of()
                : uploads.stream()
                        .collect(
                                Collectors.groupingBy(upload -> upload.student().id()))
                        .values()
                        .stream()
                        .flatMap(Canvas::asAttempts)
                        .toList();
    }

    /** Each way to read an entry's name, the shortest name first. Until {@link #asAttempts}, the attempt is the file's id. */
    private List<Upload> readings(FileNode entry) {
        String text = entry.name();
        Matcher anonymous = ANONYMOUS.matcher(text);
        if (anonymous.matches()) {
            Student student = student(anonymous.group(3), "", anonymous.group(2) != null, "");
            return List.of(new Upload(student, anonymous.group(4), anonymous.group(5), entry, false));
        }
        List<Upload> readings = new ArrayList<>();
        for (int cut = text.indexOf('_'); cut >= 0; cut = text.indexOf('_', cut + 1)) {
            Matcher rest = AFTER_NAME.matcher(text.substring(cut));
            if (rest.matches() && NAME.matcher(text.substring(0, cut)).matches()) {
                Student student = student(rest.group(2), text.substring(0, cut), rest.group(1) != null, "");
                readings.add(new Upload(
                        student,
                        Objects.toString(rest.group(3), ""),
                        Objects.toString(rest.group(4), ONLINE_TEXT),
                        entry,
                        false));
            }
        }
        return readings;
    }

    /**
     * A download holds only a student's current attempt, so lab.zip and lab-2.zip are two parts of it. Where some files are
     * late and others not, two downloads were unpacked into one folder, and the late attempt is the newer.
     */
    private static Stream<Upload> asAttempts(List<Upload> own) {
        Function<Upload, String> attempt = upload -> upload.student().late() ? "late" : "";
        Function<Upload, String> withoutUuid =
                upload -> UUID.matcher(upload.original()).replaceFirst("");
        Map<String, Long> uses = own.stream()
                .collect(Collectors.groupingBy(
                        upload -> attempt.apply(upload) + "/" + withoutUuid.apply(upload), Collectors.counting()));
        return own.stream().map(upload -> {
            String plain = withoutUuid.apply(upload);
            boolean free = uses.getOrDefault(attempt.apply(upload) + "/" + plain, 0L) == 1;
            return new Upload(
                    upload.student(), attempt.apply(upload), free ? plain : upload.original(), upload.node(), false);
        });
    }

    /** Plain names such as hw_2026_3_team.zip look like Canvas's, and must not all be read as student 2026. */
    private static boolean reallyCanvas(List<Upload> uploads, Set<String> known) {
        long students = distinct(uploads, upload -> upload.student().id());
        Function<Upload, String> unpacked = upload -> ArchiveFormat.withoutExtension(
                NUMBERED.matcher(UUID.matcher(upload.original()).replaceFirst(""))
                        .replaceFirst("$1"));
        List<Upload> archives = uploads.stream()
                .filter(upload -> upload.original().toLowerCase(Locale.ROOT).endsWith(".zip")
                        || upload.node().type() == FileNode.Type.FOLDER)
                .toList();
        Map<String, List<Upload>> byFile = uploads.stream()
                .filter(upload -> !upload.original().equals(ONLINE_TEXT))
                .collect(Collectors.groupingBy(upload -> upload.student().id() + "_" + upload.attempt()));
        return distinct(
                                uploads,
                                upload -> upload.student().id() + "_"
                                        + upload.student().name())
                        == students
                && byFile.values().stream().allMatch(same -> distinct(same, unpacked) == 1)
                && (students > 1
                        || distinct(archives, unpacked) <= 1
                        || known.contains(uploads.get(0).student().id()));
    }

    private static long distinct(List<Upload> uploads, Function<Upload, String> key) {
        return uploads.stream().map(key).distinct().count();
    }

    @Override
    boolean isLandmark(List<String> row) {
        return RosterSheet.has(row, "ID") && RosterSheet.has(row, "Section");
    }

    /** A teacher's own list may have ids and sections too, but no assignments. */
    @Override
    boolean recognises(Sheet sheet) {
        int header = sheet.find(this::isLandmark);
        return header >= 0
                && (RosterSheet.has(sheet.rows().get(header), ASSIGNMENT)
                        || sheet.find(row -> RosterSheet.has(row, POSSIBLE)) >= 0);
    }

    /** The rows for the posting policy and the points possible have no id. */
    @Override
    SheetPeople people(RosterSheet sheet) {
        Map<Integer, Person> people = new LinkedHashMap<>();
        for (int row : sheet.rows()) {
            String id = sheet.under(row, "ID").replaceFirst("[.,]0+$", "");
            String name = sheet.under(row, "Student( Name)?|Name");
            if (!id.isEmpty()) {
                List<String> logins =
                        RosterSheet.aliases(sheet.under(row, "SIS Login ID"), sheet.under(row, "SIS User ID"));
                people.put(row, Person.named(id, logins, name.isEmpty() ? sheet.splitName(row) : name));
            }
        }
        return new SheetPeople(
                people, sheet.columnsLike(ASSIGNMENT + "|Section|SIS .*|.* (Score|Points|Grade)"), List.of());
    }

    @Override
    void export(RosterSheet sheet, GradeExport export) throws IOException {
        int column = assignment(sheet, export);
        Optional<Integer> possible = sheet.rows().stream()
                .filter(row -> RosterSheet.has(sheet.cells().rows().get(row), POSSIBLE))
                .findFirst();
        List<Integer> rows = new ArrayList<>(possible.stream().toList());
        OptionalDouble maximum =
                Cells.number(possible.map(row -> sheet.text(row, column)).orElse(""));
        for (StudentRow row : export.rows(column, maximum)) {
            if (row.before().equalsIgnoreCase("EX")) {
                export.list(Reason.EXCUSED, row);
            } else {
                export.grade(row).ifPresent(points -> {
                    sheet.cells().set(row.index(), column, export.cell(row, points));
                    rows.add(row.index());
                });
            }
        }
        List<Integer> columns = new ArrayList<>(sheet.columnsLike(WHO));
        columns.add(column);
        Sheet upload = sheet.part(rows, columns, sheet.cells().separator() == ';' ? ';' : ',');
        export.write("canvas-gradebook.csv", upload.unmarkedText(false), "For Grades, Import");
    }

    private static int assignment(RosterSheet sheet, GradeExport export) throws BadFile {
        Optional<Integer> wanted =
                export.wantedColumn().map(sheet::column).filter(column -> column > sheet.column("Section"));
        if (wanted.isPresent()) {
            return wanted.get();
        } else if (sheet.columnsLike(ASSIGNMENT).isEmpty()) {
            throw new BadFile(sheet.file(), "it has no assignment. Publish the assignment, then export it again.");
        }
        return export.assignment(sheet.columnsLike(ASSIGNMENT));
    }
}
