package sudokulab.grader.lms;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudokulab.formats.text.Names;
import sudokulab.formats.text.Words;
import sudokulab.grader.intake.archives.FileNode;
import sudokulab.grader.intake.archives.ZipBuilder;
import sudokulab.grader.intake.download.Upload;
import sudokulab.grader.model.IdKind;
import sudokulab.grader.model.Result;
import sudokulab.grader.model.Rosters;
import sudokulab.grader.model.Student;
import sudokulab.grader.store.Sheet;
import sudokulab.kit.BadFile;

/** Moodle: reads its downloads, fills in the teacher's own worksheet, and zips the feedback that goes with it. */
final class Moodle extends Lms {
    /** {@code Full Name_ID_assignsubmission_file}, as a folder or before the name of a file. */
    private static final Pattern UPLOAD =
            Pattern.compile("(?s)(.*?)(?:_(\\d+))?_assignsubmission_[a-z]+(?:_(.*)|(\\.html))?");

    private static final Pattern BLIND =
            Pattern.compile("(?iu)Participante?|Teilnehmer.*|Deelnemer|Partecipante|Deltagare|Deltaker|Uczestnik");

    Moodle() {
        super(
                "moodle",
                IdKind.PERSON_OR_GROUP,
                "Fills in Moodle's grading worksheet, and zips the feedback files.",
                "this is not a grading worksheet: no row is like \"Participant 123\", with a maximum grade. In Moodle, turn on"
                        + " the feedback type \"Offline grading worksheet\", then choose \"Download grading worksheet\".");
    }

    @Override
    public String sheetName() {
        return "worksheet";
    }

    @Override
    List<Upload> uploads(List<FileNode> entries, Rosters rosters) {
        List<Upload> uploads = new ArrayList<>();
        for (FileNode entry : entries) {
            Matcher name = UPLOAD.matcher(entry.name());
            if (name.matches()) {
                // The default group has no number, so the name of its folder is its id.
                String id = Objects.toString(name.group(2), name.group(1) + "_assignsubmission_file");
                String original = name.group(4) != null ? "onlinetext.html" : Objects.toString(name.group(3), "");
                uploads.add(new Upload(student(id, name.group(1).strip(), false, ""), "", original, entry, false));
            }
        }
        // Under blind marking all students have one name, which is "Participant" in the teacher's language.
        List<Student> students =
                uploads.stream().map(Upload::student).distinct().toList();
        boolean oneName = students.size() > 1
                && students.stream().map(Student::name).distinct().count() == 1;
        return uploads.stream()
                .map(upload -> oneName || BLIND.matcher(upload.student().name()).matches()
                        ? upload.by(upload.student().renamed(upload.student().id(), ""))
                        : upload)
                .toList();
    }

    @Override
    boolean isLandmark(List<String> row) {
        return Worksheet.isHeader(row) || Worksheet.isStudent(row);
    }

    @Override
    boolean recognises(Sheet sheet) {
        try {
            return sheet.find(Worksheet::isHeader) >= 0 || Worksheet.isOne(open(Path.of(""), sheet));
        } catch (BadFile notOne) {
            return false;
        }
    }

    /** Headings in another language are those above the first student. */
    @Override
    RosterSheet open(Path file, Sheet cells) throws BadFile {
        int english = cells.find(Worksheet::isHeader);
        int header = english >= 0 ? english : cells.find(Worksheet::isStudent) - 1;
        while (header >= 0 && RosterSheet.blank(cells.rows().get(header))) {
            header--;
        }
        if (header < 0) {
            throw new BadFile(file, "the row of headings is missing. Download the worksheet again.");
        }
        RosterSheet sheet = new RosterSheet(file, cells, header, Worksheet::mayBeAStudent);
        if (sheet.rows().isEmpty()) {
            throw new BadFile(file, notItsSheet);
        }
        return sheet;
    }

    @Override
    SheetPeople people(RosterSheet sheet) throws BadFile {
        return new Worksheet(sheet).people();
    }

    @Override
    void export(RosterSheet sheet, GradeExport export) throws IOException {
        Worksheet worksheet = new Worksheet(sheet);
        int column = worksheet.gradeColumn(export.wantedColumn());
        OptionalDouble maximum = worksheet.maximum(column);
        Optional<Integer> comments = worksheet.commentColumn();
        Map<String, Result> feedback = new LinkedHashMap<>();
        for (StudentRow row : export.rows(column, maximum)) {
            if (worksheet.locked(row.index())) {
                export.list(Reason.LOCKED, row);
                continue;
            }
            OptionalDouble earned = export.grade(row);
            if (earned.isEmpty()) {
                continue;
            }
            double points = Math.min(earned.getAsDouble(), maximum.orElse(Double.MAX_VALUE));
            boolean capped = points < earned.getAsDouble();
            if (capped) {
                export.list(Reason.CAPPED, row, Words.number(earned.getAsDouble()) + " earned");
            }
            if (points == 0) {
                export.list(Reason.ZERO, row);
            }
            if (worksheet.countsAsOutdated(row.index())) {
                export.list(Reason.OVERWRITE, row);
            }
            sheet.cells().set(row.index(), column, export.cell(row, points));
            row.result().ifPresent(result -> {
                List<String> lines = new ArrayList<>(export.feedback().summary(result));
                if (capped) {
                    lines.add(1, "The grade is capped at the maximum of " + Words.number(points) + ".");
                }
                comments.ifPresent(cell -> sheet.cells()
                        .set(
                                row.index(),
                                cell,
                                MoodleComment.merge(sheet.cells().get(row.index(), cell), lines)));
                addFeedback(row, result, feedback, export);
            });
        }
        export.write(
                "moodle-worksheet.csv",
                sheet.part(sheet.rows(), sheet.columns(), ',').text(),
                "For \"Upload grading worksheet\"");
        export.say(comments.map(cell -> "Comments go under \"" + sheet.heading(cell) + "\".")
                .orElse("The worksheet has no column for comments."));
        Path zip = export.target("moodle-feedback.zip");
        if (feedback.isEmpty()) {
            Files.deleteIfExists(zip);
        } else {
            zipped(feedback, export.feedback()).write(zip, "");
            export.say("Then, for \"Upload multiple feedback files in a zip\": " + zip);
        }
        export.say("Keep that order. Moodle skips a row that changed there after the worksheet was downloaded, unless"
                + "\nyou tick \"Allow updating records that have been modified more recently\".");
    }

    /**
     * Moodle reads the number in a feedback file's name as it wrote those of the download. A group's file goes to all its
     * members, so it holds nobody's own adjustment. A participant's number in its place would reach another group.
     */
    private void addFeedback(StudentRow row, Result own, Map<String, Result> feedback, GradeExport export) {
        Student submission = row.submission().orElseThrow();
        String team = Names.squeezed(row.person().team());
        boolean ofGroup = !team.isEmpty()
                && (submission.lms().isEmpty() ? row.teamInSheet() : team.equals(Names.squeezed(submission.name())));
        if (!ofGroup) {
            feedback.put(row.person().id(), own);
        } else if (!submission.lms().isEmpty() && submission.id().matches("\\d+")) {
            feedback.put(submission.id(), export.sharedResult(submission));
        } else {
            export.list(Reason.NO_FEEDBACK_FILE, row);
        }
    }

    /** Moodle splits an entry's name at underscores, and goes by the number alone. */
    private static ZipBuilder zipped(Map<String, Result> results, ExportFeedback feedback) throws IOException {
        ZipBuilder zip = new ZipBuilder();
        for (Map.Entry<String, Result> result : results.entrySet()) {
            String name = Normalizer.normalize(result.getValue().name(), Normalizer.Form.NFKD)
                    .replaceAll("\\p{M}", "")
                    .replaceAll("[^A-Za-z0-9]+", " ")
                    .replaceFirst("^(.{60}).+", "$1")
                    .strip();
            zip.add(
                    (name.isEmpty() ? "Participant" : name) + "_" + result.getKey()
                            + "_assignsubmission_file_feedback.html",
                    feedback.page(result.getValue()));
        }
        return zip;
    }
}
