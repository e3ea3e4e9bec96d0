package sudokulab.grader.review;

import java.util.List;
import sudokulab.grader.report.Places;
import sudokulab.grader.report.StaffPage;
import sudokulab.grader.result.Evidence;
import sudokulab.grader.result.Note;
import sudokulab.grader.result.Result;
import sudokulab.grader.review.marking.NameMask;

/**
 * One essay with its form.
 *
 * @param saved what the last save did, or empty
 * @param error why this form was not saved, or empty
 * @deprecated {@link ReviewServer} now draws its marking page from an internal model
 */
@Deprecated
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

    private String masked(String text) {
        return hideNames ? new NameMask(student.id(), student.name(), evidence.nameInFile()).apply(text) : text;
    }
}
