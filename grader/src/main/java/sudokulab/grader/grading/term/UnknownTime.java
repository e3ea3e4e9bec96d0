package sudokulab.grader.grading.term;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import sudokulab.formats.assignment.Deadline;
import sudokulab.formats.assignment.Rubric;
import sudokulab.grader.grading.score.Lateness;
import sudokulab.grader.grading.term.Attempts.Attempt;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Student;

/**
 * Where lateness costs points, work of unknown time has no grade until something shows that it was on time.
 *
 * @param student joined with the rosters
 */
record UnknownTime(Rubric rubric, Student student) {
    static final Note QUESTION = Note.question(
            NoteCode.TIME_UNSURE,
            "Your grade waits until the instructor has checked when you handed in.",
            "When was it handed in? Lateness costs points, and nothing gives a time. Run \"grade\" with a --roster that"
                    + " has the times; or with --submitted \"ID=YYYY-MM-DD hh:mm\" for each that was late, and"
                    + " --on-time for the rest; or with --lms-charges-late if the LMS takes the points off.");

    /** How far a due date that names no zone can be from UTC. */
    static final Duration WIDEST_OFFSET = Duration.ofHours(14);

    /** Another open question may hide the time, so it is asked first. An empty repository has nothing to charge. */
    boolean mustAsk(Attempts attempts) {
        Attempt base = attempts.base();
        List<Attempt> fromBase =
                attempts.all().stream().dropWhile(one -> !one.equals(base)).toList();
        return Lateness.charged(rubric)
                && base.time().isEmpty()
                && base.handIn().git().isEmpty()
                && student.questions().isEmpty()
                && attempts.notes().stream().noneMatch(note -> note.is(NoteCode.TIME_UNSURE))
                && fromBase.stream().noneMatch(this::onTime);
    }

    /** Staff have said so, or its time does, or Canvas has not called it late, or the grader had it before it was due. */
    private boolean onTime(Attempt attempt) {
        Deadline deadline = rubric.deadline().orElseThrow();
        Student told = attempt.handIn().student();
        Instant due = Lateness.due(deadline, student).toInstant();
        return attempt.handIn().onTime()
                || Lateness.onTime(rubric, student, attempt.time())
                || (told.lms().equals("canvas") && !told.late())
                || Instant.parse(attempt.handIn().seen())
                        .isBefore(deadline.zone().isPresent() ? due : due.minus(WIDEST_OFFSET));
    }
}
