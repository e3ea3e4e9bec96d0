package sudokulab.grader.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.text.Names;
import sudokulab.formats.text.Printable;
import sudokulab.formats.text.Words;
import sudokulab.grader.grading.score.Lateness;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Person;
import sudokulab.grader.model.Result;
import sudokulab.grader.model.Student;

/**
 * One of the lists that come from the roster and the deadline, such as who handed in nothing.
 *
 * @param title a few words, which the terminal puts after a count
 * @param meaning what follows for the grades, and what to do
 * @param check whether a grade may be wrong until someone has looked
 */
public record Attendance(String title, String meaning, boolean check, List<String> who) {
    /** The lists that have anyone on them. */
    public static List<Attendance> of(ClassResults all) {
        List<Student> students = all.students();
        long listed = students.stream()
                .filter(student -> !student.members().isEmpty())
                .count();
        Map<String, Long> perTeam = students.stream()
                .flatMap(student -> teams(student).distinct())
                .collect(Collectors.groupingBy(team -> team, Collectors.counting()));
        List<Attendance> lists = new ArrayList<>(List.of(
                new Attendance("absent", "They handed in nothing, and have no grade.", false, absent(all, "absent")),
                new Attendance(
                        "not in the download",
                        "The roster says that they handed in. Download and grade again.",
                        true,
                        absent(all, "not-downloaded")),
                new Attendance(
                        "not on the roster",
                        "Graded like the rest.",
                        false,
                        students(all, student -> listed > 0 && student.members().isEmpty())),
                new Attendance(
                        "in draft",
                        "Never submitted, but graded like the rest.",
                        false,
                        students(all, student -> says(student, Person.Status.DRAFT))),
                new Attendance(
                        "late",
                        "",
                        false,
                        results(
                                all,
                                Result::late,
                                result -> result.latePenalty() > 0
                                        ? " (-" + Words.number(result.latePenalty()) + ")"
                                        : "")),
                new Attendance(
                        "with a second name",
                        "name.txt names someone else too, who gets no grade. If they are a team, say so with --roster.",
                        true,
                        results(all, result -> result.has(NoteCode.SECOND_NAME), result -> ""))));
        lists.add(new Attendance(
                "from a team that handed in twice",
                "Each is graded alone. For one grade, remove the other with \"forget\".",
                true,
                students(all, student -> teams(student).anyMatch(team -> perTeam.getOrDefault(team, 0L) > 1))));
        lists.addAll(aboutDates(all));
        return lists.stream().filter(list -> !list.who().isEmpty()).toList();
    }

    /** What the gradebook calls one who has no submission. */
    public static String status(Person absentee) {
        return absentee.submitted().isEmpty() ? "absent" : "not-downloaded";
    }

    /** The list as one sentence. */
    public String warning() {
        return who.size() + " " + title + ": " + Words.list(who, 3) + ". " + meaning;
    }

    private static List<Attendance> aboutDates(ClassResults all) {
        Rubric rubric = all.rubric();
        Set<String> single = all.results().stream()
                .filter(result -> result.attempts().isEmpty() && result.late())
                .map(Result::id)
                .collect(Collectors.toSet());
        return List.of(
                new Attendance(
                        "on whose lateness rubric and LMS disagree",
                        "The rubric counts. Check its \"due\" and zone, and any extension.",
                        true,
                        students(all, student -> disputed(rubric, student))),
                new Attendance(
                        "with an own due date that is no extension",
                        rubric.deadline().isEmpty()
                                ? "The rubric has no \"due\", so it changes nothing."
                                : "It is before the rubric's, and counts. Is it mistyped?",
                        rubric.deadline().isPresent(),
                        students(
                                all,
                                student -> student.members().stream()
                                        .anyMatch(member -> !member.due().isEmpty()
                                                && rubric.deadline()
                                                        .map(deadline -> deadline.dueFor(member.due())
                                                                .isBefore(deadline.dueFor("")))
                                                        .orElse(true)))),
                new Attendance(
                        "late, with a second deadline but one attempt",
                        "If there was an earlier one, grade its download too, with its time.",
                        true,
                        students(
                                all,
                                student -> single.contains(student.id())
                                        && student.members().stream()
                                                .anyMatch(member ->
                                                        !member.secondDue().isEmpty()))));
    }

    /** The LMS knows nothing of the rubric's grace, or of an extension in the teacher's own list. */
    private static boolean disputed(Rubric rubric, Student student) {
        return Lateness.of(rubric, student)
                .filter(late -> late.days() > 0
                        ? student.members().stream().allMatch(member -> member.status() == Person.Status.NOT_LATE)
                                && !student.members().isEmpty()
                        : student.late()
                                && !late.handedIn().isAfter(late.deadline().dueFor("")))
                .isPresent();
    }

    /** The teams that a submission's members are in, in a form that can be compared. */
    public static Stream<String> teams(Student student) {
        return student.members().stream()
                .map(member -> Names.squeezed(member.team()))
                .filter(team -> !team.isEmpty());
    }

    private static boolean says(Student student, Person.Status status) {
        return student.members().stream().anyMatch(member -> member.status() == status);
    }

    private static List<String> absent(ClassResults all, String status) {
        return all.absent().stream()
                .filter(person -> status(person).equals(status))
                .map(Person::label)
                .toList();
    }

    /** Those whom the LMS calls late come first. */
    private static List<String> students(ClassResults all, Predicate<Student> which) {
        return all.students().stream()
                .filter(which)
                .sorted(Comparator.comparing(student -> !student.late()))
                .map(student -> label(student.id(), student.knownName()))
                .toList();
    }

    private static List<String> results(ClassResults all, Predicate<Result> which, Function<Result, String> remark) {
        return all.results().stream()
                .filter(which)
                .map(result -> label(result.id(), result.name()) + remark.apply(result))
                .toList();
    }

    private static String label(String id, String name) {
        return Printable.line(Person.named(id, List.of(), name).label(), 80);
    }
}
