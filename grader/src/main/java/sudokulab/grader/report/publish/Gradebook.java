package sudokulab.grader.report.publish;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import sudokulab.grader.assignment.Rubric;
import sudokulab.grader.report.ClassResults;
import sudokulab.grader.report.Headline;
import sudokulab.grader.result.Result;
import sudokulab.grader.result.Student;
import sudokulab.grader.store.Cells;
import sudokulab.grader.store.Sheet;
import sudokulab.grader.text.Printable;
import sudokulab.grader.text.Words;

/** gradebook.csv: a row a student. Points that nobody has judged are blank, so that they cannot pass for a zero. */
final class Gradebook {
    private Gradebook() {}

    static void write(Path file, ClassResults results) throws IOException {
        Sheet sheet = new Sheet();
        List<String> headings = new ArrayList<>(List.of("id", "name", "status", "score", "extra credit", "pending"));
        results.rubric().sections().forEach(section -> headings.add(section.id()));
        headings.addAll(List.of("late", "submitted", "remark"));
        sheet.add(headings);
        results.results().forEach(result -> sheet.add(row(results.rubric(), result)));
        for (Student student : results.missing()) {
            int row = sheet.add(List.of(text(student.id()), text(student.name()), "not-graded"));
            sheet.set(row, headings.size() - 1, "");
        }
        sheet.write(file);
    }

    private static List<String> row(Rubric rubric, Result result) {
        List<String> row = new ArrayList<>(List.of(
                text(result.id()),
                text(result.name()),
                result.status().toString(),
                Words.number(result.score()),
                Words.number(result.extraCredit()),
                Words.number(result.pending())));
        result.sections()
                .forEach(section ->
                        row.add(section.pending() > 0 && section.earned() == 0 ? "" : Words.number(section.earned())));
        row.addAll(List.of(result.late() ? "late" : "", text(result.submitted()), text(Headline.of(rubric, result))));
        return row;
    }

    private static String text(String text) {
        return Cells.of(Printable.line(text, 300));
    }
}
