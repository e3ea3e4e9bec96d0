package sudokulab.grader.report;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import sudokulab.grader.assignment.Rubric;
import sudokulab.grader.result.Note;
import sudokulab.grader.result.Result;
import sudokulab.grader.result.Student;
import sudokulab.grader.store.RunRecord;
import sudokulab.grader.store.Shard;

/**
 * The grades of a class, in the roster's order.
 *
 * @param folder where they were published
 * @param missing who is in the class but has not been graded yet
 */
public record ClassResults(Path folder, Rubric rubric, RunRecord run, List<Result> results, List<Student> missing) {
    /** The shares, such as {@code 2/4}, in which someone is not graded yet; empty if the class was not split. */
    public List<String> missingShards() {
        return missing.stream()
                .filter(student -> run.shards() > 1)
                .map(student -> Shard.of(student.id(), run.shards()))
                .distinct()
                .sorted(Comparator.comparingInt(Shard::number))
                .map(Shard::toString)
                .toList();
    }

    /** Those whose grade a person must settle; the grader's own faults first. */
    public List<Result> needingPerson() {
        return results.stream()
                .filter(result -> result.status() != Result.Status.GRADED)
                .sorted(Comparator.comparing(Result::status).reversed())
                .toList();
    }

    /** Does this student's essay wait for a mark, or for a new one? */
    public boolean essayWaits(Result result) {
        if (Headline.open(result).stream().anyMatch(note -> note.kind() == Note.Kind.ESSAY_REVIEW)) {
            return true;
        }
        return result.essay().found()
                && rubric.essay().stream()
                        .anyMatch(essay -> result.sections().stream()
                                .anyMatch(section -> section.id().equals(essay.id()) && section.pending() > 0));
    }

    public long essaysWaiting() {
        return results.stream().filter(this::essayWaits).count();
    }

    /** The median score, without extra credit; 0 for an empty class. */
    public double median() {
        double[] scores = results.stream().mapToDouble(Result::score).sorted().toArray();
        return scores.length == 0 ? 0 : (scores[(scores.length - 1) / 2] + scores[scores.length / 2]) / 2;
    }
}
