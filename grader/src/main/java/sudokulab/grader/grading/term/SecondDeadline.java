package sudokulab.grader.grading.term;

import java.time.ZonedDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Deadline;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.Section;
import sudokulab.grader.grading.score.Lateness;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Person;
import sudokulab.grader.model.Stage;
import sudokulab.grader.model.Student;
import sudokulab.grader.model.Times;

/** A second deadline lets the extra credit come from a later attempt, while all else stays as it was handed in. */
record SecondDeadline(Rubric rubric, Student student) {
    boolean granted() {
        return student.members().stream().anyMatch(member -> !member.secondDue().isEmpty());
    }

    /** The latest of the members' second deadlines. */
    Optional<ZonedDateTime> due() {
        return student.members().stream()
                .map(Person::secondDue)
                .filter(Times::isKnown)
                .map(Times.clock(rubric)::dueFor)
                .max(Comparator.naturalOrder());
    }

    /** The last attempt that is known to be on time, or else the first. */
    Attempts.Attempt base(List<Attempts.Attempt> all) {
        return all.stream()
                .filter(attempt -> Lateness.onTime(rubric, student, attempt.time()))
                .reduce((earlier, later) -> later)
                .orElse(all.get(0));
    }

    /** The last attempt, from the base on, that is not known to have missed the second deadline. */
    Attempts.Attempt extra(List<Attempts.Attempt> all, Attempts.Attempt base) {
        Deadline clock = Times.clock(rubric);
        Optional<ZonedDateTime> second = due();
        return all.stream()
                .skip(all.indexOf(base))
                .filter(attempt -> !Times.isKnown(attempt.time())
                        || second.filter(due -> clock.daysLate(clock.at(attempt.time()), due) > 0)
                                .isEmpty())
                .reduce((earlier, later) -> later)
                .orElse(base);
    }

    static Note note(Attempts.Attempt base, Attempts.Attempt extra) {
        return Note.of(
                NoteCode.SECOND_DEADLINE,
                Note.Kind.INFO,
                base.equals(extra)
                        ? "Only attempt " + base.number() + " counts: what came later missed your second deadline."
                        : "By your second deadline, the extra credit is that of attempt " + extra.number()
                                + ", and all else that of attempt " + base.number() + ".",
                "");
    }

    /** The base's evidence with the later attempt's runs of the extra credit, and its doubts. */
    static Evidence combine(Rubric rubric, Evidence base, Evidence later) {
        Evidence counted = join(rubric, base, later);
        return base.accepted()
                .or(later::accepted)
                .flatMap(Evidence::language)
                .map(facts -> counted.with(facts.withholding(join(
                        rubric, base.accepted().orElse(base), later.accepted().orElse(later)))))
                .orElse(counted);
    }

    private static Evidence join(Rubric rubric, Evidence base, Evidence later) {
        Set<String> extra = rubric.puzzleSections().stream()
                .filter(Section::extraCredit)
                .map(Section::id)
                .collect(Collectors.toSet());
        Stream<Note> doubts = later.notes().stream()
                .filter(note -> note.kind() == Note.Kind.REVIEW || note.kind() == Note.Kind.GRADER_ERROR)
                .map(note -> note.saying("In the later attempt: " + note.message()));
        Evidence joined = base.withMore(doubts)
                .withRuns(
                        fromEach(base.publicRuns(), later.publicRuns(), extra),
                        fromEach(base.cases(), later.cases(), extra));
        return later.lacks(Stage.REQUIRED) || later.lacks(Stage.EXTRA_CREDIT)
                ? joined.lacking(Stage.EXTRA_CREDIT)
                : joined;
    }

    private static List<CaseRun> fromEach(List<CaseRun> base, List<CaseRun> later, Set<String> extra) {
        return Stream.concat(
                        base.stream().filter(run -> !extra.contains(run.section())),
                        later.stream().filter(run -> extra.contains(run.section())))
                .toList();
    }
}
