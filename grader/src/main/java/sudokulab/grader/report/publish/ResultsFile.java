package sudokulab.grader.report.publish;

import java.util.List;
import sudokulab.grader.files.Json;
import sudokulab.grader.report.ClassResults;
import sudokulab.grader.result.Result;
import sudokulab.grader.result.Student;

/**
 * results.json.
 *
 * @param possible full marks, without extra credit
 * @param missing the ids that are in the class but not graded yet
 * @param missingShards the shares that those fall into, if the class was split
 */
record ResultsFile(
        int format,
        String assignment,
        double possible,
        String isolation,
        boolean strict,
        double speedFactor,
        List<String> missing,
        List<String> missingShards,
        List<String> warnings,
        List<Result> submissions) {

    static ResultsFile of(ClassResults results) {
        return new ResultsFile(
                Json.FORMAT,
                results.rubric().id(),
                results.rubric().total(),
                results.run().isolation(),
                results.run().strict(),
                results.run().speedFactor(),
                results.missing().stream().map(Student::id).toList(),
                results.missingShards(),
                results.run().warnings(),
                results.results());
    }
}
