package sudokulab.grader.review;

import java.util.List;
import sudokulab.grader.report.ClassResults;
import sudokulab.grader.report.Places;
import sudokulab.grader.result.Result;
import sudokulab.grader.result.ScoreLine;
import sudokulab.grader.review.marking.MarkingQueue;

/**
 * A class in a given order.
 *
 * @deprecated {@link ReviewServer} now gives each marker their own essays; see {@link MarkingQueue}
 */
@Deprecated
public record Pile(ClassResults all, List<Result> order) {
    /** Those who handed in an essay that is not empty. */
    public List<Result> essays() {
        return order.stream()
                .filter(result -> result.essay().words() > 0
                        || all.essayWaits(result)
                        || result.line(ScoreLine.Kind.ESSAY)
                                .filter(line -> line.points() > 0)
                                .isPresent())
                .toList();
    }

    /** Those whose essay is not marked, or has changed since. */
    public List<Result> waiting() {
        return order.stream().filter(all::essayWaits).toList();
    }

    /** A name, or a number in its place. */
    public String label(Result student, boolean hideNames) {
        return hideNames ? "Submission " + (order.indexOf(student) + 1) : student.name();
    }

    /** The address of the essay this many steps away, marked or not, going round at the ends. */
    public String neighbour(Result student, int steps) {
        List<Result> ring = essays().contains(student) ? essays() : order;
        return new Places(ring.get(Math.floorMod(ring.indexOf(student) + steps, ring.size()))
                        .id())
                .marking();
    }
}
