package sudokulab.grader.report.review.pages;

import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.files.Digest;
import sudokulab.grader.grading.term.Term;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.Result;
import sudokulab.grader.report.publish.ScoredClass;
import sudokulab.grader.report.review.marking.CommentBank;
import sudokulab.grader.report.review.marking.MarkingOrder;
import sudokulab.grader.report.review.marking.MarkingQueue;
import sudokulab.grader.report.review.marking.NameMask;
import sudokulab.grader.report.review.marking.Team;

/**
 * One marker's view of the class, during one request.
 *
 * @param seat tells the markers apart
 * @param trail the submissions that this marker has seen while the server runs, for Previous and Next
 */
public record Viewer(
        ScoredClass scored, MarkingOrder order, Team team, String seat, boolean hideNames, List<String> trail) {
    public Term term() {
        return scored.term();
    }

    public Rubric rubric() {
        return term().rubric();
    }

    /** Every submission's grade, in marking order. */
    public Stream<Result> students() {
        return order.ids().stream().map(scored::result);
    }

    /** The marker's name; empty until they have given one. */
    public String name() {
        return team.name(seat);
    }

    /** The name for the history. A script that gives none acts for whoever started the server. */
    public String signature() {
        return name().isEmpty() ? System.getProperty("user.name") : name();
    }

    /** A name, or a number in its place. */
    public String label(Result student) {
        return hideNames ? "Submission " + (order.ids().indexOf(student.id()) + 1) : student.name();
    }

    /** What hides this student's name in their own work, if names are hidden. */
    public UnaryOperator<String> mask(Result student, Evidence evidence) {
        return hideNames ? NameMask.of(student, evidence.nameInFile()) : UnaryOperator.identity();
    }

    /** What hides this student's name in a comment or a reason, if names are hidden. */
    public UnaryOperator<String> remarkMask(Result student, Evidence evidence) {
        return hideNames ? NameMask.of(student, evidence.nameInFile())::inRemark : UnaryOperator.identity();
    }

    /** Is this file kept from the marker, since it holds nothing but names? */
    public boolean hides(String path) {
        return hideNames && path.toLowerCase(Locale.ROOT).endsWith("name.txt");
    }

    public CommentBank bank() {
        return CommentBank.of(scored.results().everyone(), hideNames);
    }

    /** Does the submission wait in this queue, with nobody else holding it? */
    public boolean available(MarkingQueue queue, String id) {
        return queue.waits(scored, scored.result(id))
                && team.holder(queue, id, seat).isEmpty();
    }

    /** Keeps the drafts of different results folders apart in a seat. */
    public String storeKey() {
        return Digest.of(scored.results().folder().toAbsolutePath().normalize().toString())
                .substring(0, 12);
    }
}
