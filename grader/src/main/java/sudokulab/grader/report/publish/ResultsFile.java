package sudokulab.grader.report.publish;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Optional;
import sudokulab.formats.files.Json;
import sudokulab.grader.model.Result;
import sudokulab.grader.model.Student;
import sudokulab.grader.model.WatchedSearch;
import sudokulab.grader.report.Attendance;
import sudokulab.grader.report.ClassPage;
import sudokulab.grader.report.ClassResults;
import sudokulab.grader.report.PossibleCopies;
import sudokulab.grader.report.StudentSummary;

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
        List<Absent> absent,
        List<String> warnings,
        List<Entry> submissions) {

    /** One who is on the roster, and has no submission. */
    record Absent(String id, String name, String status) {}

    /** A grade, and beside it what is no part of the grade. */
    record Entry(
            @JsonUnwrapped Result result,
            String pseudonym,
            List<PossibleCopies.Entry> similar,
            @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<WatchedSearch.Tally> search) {}

    static ResultsFile of(ClassPage page) {
        ClassResults results = page.all();
        return new ResultsFile(
                Json.FORMAT,
                results.rubric().id(),
                results.rubric().total(),
                results.grading().isolation(),
                results.strict(),
                results.grading().speedFactor(),
                results.missing().stream().map(Student::id).toList(),
                results.missingShards(),
                results.absent().stream()
                        .map(person -> new Absent(person.id(), person.name(), Attendance.status(person)))
                        .toList(),
                results.warnings(),
                results.results().stream().map(result -> entry(page, result)).toList());
    }

    private static Entry entry(ClassPage page, Result result) {
        StudentSummary summary = page.summary(result.id());
        return new Entry(
                result,
                page.pseudonym(result),
                page.similar().of(result.id(), summary.copyVerdicts()),
                summary.search());
    }
}
