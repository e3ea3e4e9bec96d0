package sudokulab.grader.grading.score;

import java.math.BigDecimal;
import java.time.ZonedDateTime;
import java.util.Comparator;
import java.util.Optional;
import sudokulab.formats.assignment.Deadline;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.text.Words;
import sudokulab.grader.model.Student;
import sudokulab.grader.model.Times;

/** How late a submission is by the rubric's deadline. A team has the latest due date of its members. */
public record Lateness(Deadline deadline, ZonedDateTime due, ZonedDateTime handedIn) {
    /** Empty if the rubric has no deadline, or if the time is not known. */
    public static Optional<Lateness> of(Rubric rubric, Student student) {
        return rubric.deadline()
                .filter(deadline -> Times.isKnown(student.submitted()))
                .map(deadline -> new Lateness(deadline, due(deadline, student), deadline.at(student.submitted())));
    }

    /** Does the rubric take points off for lateness? */
    public static boolean charged(Rubric rubric) {
        return rubric.deadline()
                .filter(deadline -> deadline.percentPerDay() > 0)
                .isPresent();
    }

    /** Is this time known to be on time for this student? */
    public static boolean onTime(Rubric rubric, Student student, String time) {
        return of(rubric, student.handedInAt(time))
                .filter(late -> late.days() == 0)
                .isPresent();
    }

    /** When this submission is due. */
    public static ZonedDateTime due(Deadline deadline, Student student) {
        return student.members().stream()
                .map(member -> deadline.dueFor(member.due()))
                .max(Comparator.naturalOrder())
                .orElse(deadline.dueFor(""));
    }

    /** The days that have started since the grace ended. */
    public int days() {
        return deadline.daysLate(handedIn, due);
    }

    /** The share of the earned points that is taken off, from 0 to 100. */
    public double percent() {
        return Math.min(100, days() * deadline.percentPerDay());
    }

    /** In decimals, so that half a hundredth always rounds the same way. */
    double penalty(double earned) {
        return BigDecimal.valueOf(earned)
                .multiply(BigDecimal.valueOf(percent()))
                .movePointLeft(2)
                .doubleValue();
    }

    String reason(double earned) {
        return Words.count(days(), "day") + " late: " + Words.number(percent()) + "% of " + Words.number(earned)
                + ". Handed in " + deadline.show(handedIn) + ", due " + deadline.show(due) + ".";
    }
}
