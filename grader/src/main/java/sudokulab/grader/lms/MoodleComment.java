package sudokulab.grader.lms;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sudokulab.grader.assignment.Rubric;
import sudokulab.grader.report.StudentView;
import sudokulab.grader.result.Result;
import sudokulab.grader.text.Printable;
import sudokulab.grader.text.Words;

/** The short feedback that stands beside a grade in Moodle, which stores it as HTML. */
final class MoodleComment {
    private static final String END = "The details are in your feedback file.";

    /** An earlier export's comment. It is found by its text, since Moodle may strip or rewrite the markup. */
    private static final Pattern OURS =
            Pattern.compile("(?s)(<p>)?Score: [\\d.]+ of [\\d.]+.*" + Pattern.quote(END) + "(</p>)?");

    private MoodleComment() {}

    static String html(Rubric rubric, Result result, double grade, boolean capped) {
        List<String> lines = new ArrayList<>(List.of("Score: " + StudentView.score(rubric, result) + "."));
        if (capped) {
            lines.add("The grade is capped at the maximum of " + Words.number(grade) + ".");
        }
        lines.addAll(StudentView.standing(rubric, result));
        lines.add(result.sections().stream()
                .filter(section -> !section.extraCredit() || section.earned() > 0)
                .map(section -> section.id() + ": "
                        + (section.pending() > 0
                                ? "not marked yet"
                                : Words.number(section.earned()) + " of " + Words.number(section.possible())))
                .collect(Collectors.joining("; ", "", ".")));
        if (!result.essay().comment().isEmpty()) {
            lines.add("On your essay: " + result.essay().comment());
        }
        lines.add(END);
        return lines.stream().map(line -> "<p>" + escaped(line) + "</p>").collect(Collectors.joining());
    }

    /** What the teacher wrote in Moodle stays; the comment of an earlier export is replaced. */
    static String merge(String cell, String ours) {
        Matcher earlier = OURS.matcher(cell);
        return earlier.find() ? earlier.replaceFirst(Matcher.quoteReplacement(ours)) : cell.stripTrailing() + ours;
    }

    private static String escaped(String text) {
        return Printable.lines(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("\\", "&#92;")
                .replace("\n", "<br>");
    }
}
