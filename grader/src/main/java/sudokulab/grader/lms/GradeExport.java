package sudokulab.grader.lms;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import sudokulab.formats.assignment.Section;
import sudokulab.formats.files.AtomicFiles;
import sudokulab.formats.text.Words;
import sudokulab.grader.grading.roster.Enrolment;
import sudokulab.grader.grading.roster.People;
import sudokulab.grader.model.Member;
import sudokulab.grader.model.Person;
import sudokulab.grader.model.Result;
import sudokulab.grader.model.Roster;
import sudokulab.grader.model.Student;
import sudokulab.grader.store.Cells;
import sudokulab.kit.BadFile;

/** One export: gives an adapter the rows of its sheet with their grades, and tells the teacher what is written. */
public final class GradeExport {
    private final GradedClass graded;
    private final RosterSheet sheet;
    private final Policy policy;
    private final Destination to;
    private final Roster roster;
    private final List<Integer> rowIndexes;
    private final Enrolment enrolment;
    private final Listings listings = new Listings();
    private final ExportRules rules;
    private final Map<String, Result> results = new HashMap<>();
    private final Map<String, Student> asGraded = new HashMap<>();
    private final Map<String, ExportLog.Entry> log;
    private final boolean first;
    private int column;
    private double factor = 1;
    private int written;
    private int unchanged;

    /**
     * Where an export goes.
     *
     * @param folder for the files to upload
     * @param log the results folder's record of the exports to this LMS
     * @param say takes the lines for the teacher
     */
    public record Destination(Path folder, Path log, Consumer<String> say) {}

    private GradeExport(Lms lms, GradedClass graded, RosterSheet sheet, Policy policy, Destination to)
            throws IOException {
        this.graded = graded;
        this.sheet = sheet;
        this.policy = policy;
        this.to = to;
        SheetPeople people = lms.people(sheet);
        rowIndexes = List.copyOf(people.byRow().keySet());
        roster = RosterFile.roster(
                sheet, people, lms.name(), lms.ids, graded.rosters().answers());
        enrolment = Enrolment.forExport(graded.rosters(), roster, graded.rubric(), graded.students());
        graded.results().forEach(result -> results.put(result.id(), result));
        graded.students().forEach(student -> asGraded.put(student.id(), student));
        rules = new ExportRules(graded, policy, listings);
        log = ExportLog.read(to.log());
        first = log.isEmpty();
    }

    /** Writes the files that take the grades into the LMS whose sheet is in {@code file}. */
    public static void run(Lms lms, GradedClass graded, Path file, Policy policy, Destination to) throws IOException {
        RosterSheet sheet =
                lms.open(file, RosterFile.cells(file, row -> row.size() > 1 && lms.isLandmark(row), lms.notItsSheet));
        lms.export(sheet, new GradeExport(lms, graded, sheet, policy, to));
    }

    /** The heading that the teacher gave for the column of grades. */
    Optional<String> wantedColumn() {
        return policy.column();
    }

    /** The one of these columns that the grades are for. */
    int assignment(List<Integer> columns) throws BadFile {
        return sheet.assignment(columns, policy.column(), graded.rubric());
    }

    ExportFeedback feedback() {
        return graded.feedback();
    }

    /** A team's grade, without any member's own adjustment. */
    Result sharedResult(Student submission) {
        return Objects.requireNonNull(results.get(submission.id()));
    }

    /** The students' rows, for grades that go into this column and are out of {@code maximum} if the sheet says. */
    List<StudentRow> rows(int gradeColumn, OptionalDouble maximum) throws BadFile {
        column = gradeColumn;
        factor = factor(maximum.orElse(graded.rubric().total()));
        List<StudentRow> rows = new ArrayList<>();
        for (Enrolment.Seat seat : enrolment.seats()) {
            int index = rowIndexes.get(rows.size());
            Optional<Student> student = seat.submission().map(submission -> asGraded.get(submission.id()));
            boolean hasResult =
                    student.filter(known -> results.containsKey(known.id())).isPresent();
            rows.add(new StudentRow(
                    index,
                    seat,
                    student,
                    hasResult ? Optional.of(ownResult(seat.person(), student.orElseThrow())) : Optional.empty(),
                    sheet.text(index, column),
                    !roster.people().get(rows.size()).team().isEmpty()));
        }
        return rows;
    }

    /** The row's grade on the LMS's scale. Where it has none, the reason is listed. */
    OptionalDouble grade(StudentRow row) {
        OptionalDouble points = rules.points(row);
        ExportLog.Entry last = log.get(row.person().id());
        if (points.isEmpty()
                && row.submission().isPresent()
                && (last != null || Cells.number(row.before()).isPresent())) {
            list(Reason.WITHDRAWN, row, row.before().isEmpty() && last != null ? last.grade() : row.before());
        }
        return points.stream()
                .map(earned -> Double.parseDouble(Words.number(earned * factor)))
                .findFirst();
    }

    /** The cell for a grade that takes the place of the row's earlier one. */
    String cell(StudentRow row, double grade) {
        String cell = Words.number(grade);
        OptionalDouble before = Cells.number(row.before());
        if (before.isPresent() && Math.abs(before.getAsDouble() - grade) >= 0.005) {
            list(Reason.REPLACED, row, Words.number(before.getAsDouble()) + " becomes " + cell);
        }
        ExportLog.Entry last = log.put(
                row.person().id(),
                new ExportLog.Entry(cell, row.submission().map(Student::id).orElse("")));
        if (last == null) {
            if (!first) {
                list(Reason.NEW, row, cell);
            }
        } else if (last.grade().equals(cell)) {
            unchanged++;
        } else if (!last.grade().isEmpty()) {
            list(Reason.CHANGED, row, "from " + last.grade() + " to " + cell);
        }
        written++;
        return cell;
    }

    void list(Reason why, StudentRow row) {
        list(why, row, "");
    }

    void list(Reason why, StudentRow row, String detail) {
        listings.add(why, row.person(), detail);
    }

    void say(String line) {
        to.say().accept(line);
    }

    Path target(String fileName) {
        return to.folder().resolve(fileName);
    }

    /** Tells what the file holds and lacks, writes it, and records the export. {@code use} says where it is uploaded. */
    void write(String fileName, String text, String use) throws IOException {
        Path target = target(fileName);
        if (enrolment.students().stream().allMatch(student -> student.members().isEmpty())) {
            throw new BadFile(
                    sheet.file(),
                    "none of its students has the id of a submission here. Is it the sheet of another assignment, or"
                            + " were the submissions renamed after the download?");
        } else if (Files.exists(target) && Files.isSameFile(target, sheet.file())) {
            throw new BadFile(sheet.file(), "the export would write over this file. Name another folder with --out.");
        }
        listThoseWithoutRow();
        listings.tell(to.say());
        if (factor != 1) {
            double total = graded.rubric().total();
            say("Points are scaled: " + Words.number(total) + " becomes " + Words.number(total * factor) + ".");
        }
        say(Words.count(written, "grade") + " for " + Words.count(rowIndexes.size(), "student") + "."
                + (first ? "" : " As in the last export: " + unchanged + "."));
        say("Grades go under \"" + sheet.heading(column) + "\".");
        AtomicFiles.write(target, text);
        ExportLog.write(to.log(), log);
        say(use + ": " + target);
    }

    /** One member's share of a submission's grade. */
    private Result ownResult(Person person, Student student) throws BadFile {
        Result shared = sharedResult(student);
        List<Person> members = student.members();
        if (members.isEmpty()) {
            return person.team().isEmpty() || person.name().isEmpty()
                    ? shared
                    : shared.of(new Member(person.id(), person.name(), shared.score(), 0, ""));
        }
        Person member = People.of(members).rowsOf(List.of(person)).stream()
                .findFirst()
                .or(() -> Optional.of(members.get(0))
                        .filter(only -> members.size() == 1 && person.team().isEmpty()))
                .orElseThrow(
                        () -> new BadFile(
                                sheet.file(),
                                person.label() + " belongs to " + student.id()
                                        + " here, but not in the roster that was graded with. Grade again, with this file as --roster."));
        return shared.of(shared.members().get(members.indexOf(member)));
    }

    private void listThoseWithoutRow() {
        for (Student student : enrolment.students()) {
            List<Member> members =
                    results.containsKey(student.id()) ? sharedResult(student).members() : List.of();
            for (Member member : members) {
                Person person = Person.named(member.id(), List.of(), member.name());
                if (student.members().isEmpty()
                        || (members.size() > 1
                                && People.of(student.members())
                                        .rowsOf(List.of(person))
                                        .isEmpty())) {
                    listings.add(Reason.NO_ROW, person, "");
                }
            }
        }
    }

    /** Asks when the maximums differ: the teacher may want the points scaled, or may have left room for extra credit. */
    private double factor(double maximum) throws BadFile {
        double total = graded.rubric().total();
        double withExtra =
                graded.rubric().sections().stream().mapToDouble(Section::points).sum();
        boolean same = Math.abs(maximum - total) < 0.005 || Math.abs(maximum - withExtra) < 0.005;
        if (policy.scale().isEmpty() && !same) {
            throw new BadFile(
                    sheet.file(),
                    "it is out of " + Words.number(maximum) + ", but the rubric is out of " + Words.number(total)
                            + ". Add --scale to convert the points, or --no-scale to write them as they are.");
        }
        return policy.scale().orElse(false) && total > 0 ? maximum / total : 1;
    }
}
