package sudokulab.grader.commands.grade;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import sudokulab.formats.assignment.Rubric;
import sudokulab.grader.grading.term.Grade;
import sudokulab.grader.grading.term.Term;
import sudokulab.grader.lms.ExportFeedback;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.Result;
import sudokulab.grader.model.ScoreLine;
import sudokulab.grader.model.Stage;
import sudokulab.grader.report.LineText;
import sudokulab.grader.report.StudentView;
import sudokulab.grader.report.Templates;

/** The feedback that an export hands to an LMS. It is drawn afresh, since a read-only folder's pages may be older than its marks. */
final class LmsFeedback implements ExportFeedback {
    private final Term term;
    private final Rubric rubric;

    LmsFeedback(Term term) {
        this.term = term;
        this.rubric = term.rubric();
    }

    @Override
    public List<String> summary(Result result) {
        List<String> lines = new ArrayList<>(List.of("Score: " + StudentView.score(rubric, result) + "."));
        lines.addAll(StudentView.standing(rubric, result));
        lines.add(result.lines().stream()
                .filter(line -> line.kind() != ScoreLine.Kind.EXTRA_CREDIT || line.points() > 0)
                .map(LmsFeedback::term)
                .collect(Collectors.joining("; ", "", ".")));
        if (!result.essay().comment().isEmpty()) {
            lines.add((rubric.essay().isPresent() ? "On your essay: " : "Comment: ")
                    + result.essay().comment());
        }
        lines.add("The details are in your feedback file.");
        return lines;
    }

    @Override
    public String page(Result result) throws IOException {
        Evidence evidence = Grade.of(term, result.id()).evidence();
        if (evidence.lacks(Stage.REQUIRED)) {
            throw new IOException(result.id() + " is being graded again. Export when that is done.");
        }
        return Templates.render(
                "feedback",
                StudentView.of(rubric, result, evidence, term.record().pseudonym(result.id())));
    }

    /** "essay: 7.5 of 10 (Position 5 of 5, Evidence 2.5 of 5)". */
    private static String term(ScoreLine line) {
        String criteria = line.criteria().stream()
                .map(award -> award.criterion() + " " + LineText.points(award))
                .collect(Collectors.joining(", "));
        String points = line.pending() == 0
                ? LineText.points(line)
                : line.points() == 0 ? "not marked yet" : LineText.points(line) + " so far";
        return line.id() + ": " + points + (criteria.isEmpty() ? "" : " (" + criteria + ")");
    }
}
