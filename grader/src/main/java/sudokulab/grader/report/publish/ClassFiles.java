package sudokulab.grader.report.publish;

import java.io.IOException;
import java.util.List;
import sudokulab.grader.files.Json;
import sudokulab.grader.report.ClassPage;
import sudokulab.grader.report.ClassResults;
import sudokulab.grader.report.Pages;
import sudokulab.grader.report.StudentSummary;

/** The text of the three files on the whole class: results.json, index.html and gradebook.csv. */
record ClassFiles(ClassResults from, String json, String page, String gradebook) {
    /** All that the files are made from. None of it changes, so they can be drawn without the folder's lock. */
    record Draft(ClassResults results, List<StudentSummary> summaries) {
        ClassFiles render() throws IOException {
            return new ClassFiles(
                    results,
                    Json.text(ResultsFile.of(results)),
                    Pages.render("index", ClassPage.of(results, summaries)),
                    Gradebook.of(results).text());
        }
    }
}
