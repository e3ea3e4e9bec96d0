package sudokulab.grader.review;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sudokulab.grader.report.Places;
import sudokulab.grader.report.StaffPage;
import sudokulab.grader.result.Evidence;
import sudokulab.grader.result.Note;
import sudokulab.grader.result.Result;

/**
 * One essay with its form.
 *
 * @param saved what the last save did, or empty
 * @param error why this form was not saved, or empty
 */
public record MarkingPage(
        Pile pile, Result student, Evidence evidence, Form form, boolean hideNames, String saved, String error) {

    public String title() {
        return pile.label(student, hideNames);
    }

    public Places places() {
        return new Places(student.id());
    }

    public String essay() {
        return masked(StaffPage.reflowed(evidence.essay().text()));
    }

    /** What the marker must know of this essay. */
    public List<String> warnings() {
        return student.notes().stream()
                .filter(note -> note.kind() == Note.Kind.ESSAY_REVIEW)
                .map(note -> masked(note.message()))
                .toList();
    }

    /** Students sign their essays, so with names hidden, each word of the name goes from the text too. */
    private String masked(String text) {
        String words = Arrays.stream((student.name() + " " + evidence.nameInFile()).split("[^\\p{L}\\p{M}\\p{N}]+"))
                .filter(word -> word.length() > 1)
                .map(Pattern::quote)
                .collect(Collectors.joining("|"));
        if (!hideNames || words.isEmpty()) {
            return text;
        }
        return text.replaceAll("(?<![\\p{L}\\p{N}])(?:" + words + ")(?![\\p{L}\\p{N}])", "[name]");
    }
}
