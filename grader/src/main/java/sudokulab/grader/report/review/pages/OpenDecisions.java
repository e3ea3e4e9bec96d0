package sudokulab.grader.report.review.pages;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sudokulab.grader.grading.term.Subject;
import sudokulab.grader.model.Decision;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.report.Headline;
import sudokulab.grader.report.review.marking.MarkingQueue;
import sudokulab.grader.store.Decisions;
import sudokulab.grader.store.Fields;

/** What stands above a marking form: earlier decisions that a person must look at again, and open questions. */
public record OpenDecisions(SubmissionPage page) {
    /**
     * A decision that differs from one which its author had not seen.
     *
     * @param revision its number in the submission's history
     */
    public record Rival(int revision, List<Difference> differences) {}

    /** One field's value as it counts for now, and as the rival has it. */
    public record Difference(Decisions.Value standing, Decisions.Value rival) {}

    public List<Rival> rivals() {
        Decisions decisions = page.decisions();
        Map<Decision, List<Difference>> byDecision = new LinkedHashMap<>();
        for (List<Decisions.Value> values : decisions.conflicts().values()) {
            for (Decisions.Value rival : values.subList(1, values.size())) {
                byDecision
                        .computeIfAbsent(rival.decision(), first -> new ArrayList<>())
                        .add(new Difference(values.get(0), rival));
            }
        }
        return byDecision.entrySet().stream()
                .map(rival -> new Rival(decisions.all().indexOf(rival.getKey()) + 1, rival.getValue()))
                .toList();
    }

    /** The decisions on other work that a save in this queue confirms. */
    public List<Decisions.Value> outdated(MarkingQueue queue) {
        return page.grade().outdated().stream()
                .filter(value ->
                        !Fields.isCopy(value.field()) && queue.covers(Subject.of(page.rubric(), value.field())))
                .toList();
    }

    /** The questions that keep the grade open, but for conflicts. */
    public List<Note> questions() {
        return Headline.open(page.student()).stream()
                .filter(note -> note.kind() == Note.Kind.QUESTION && !note.is(NoteCode.CONFLICT))
                .toList();
    }

    /** A field's name and value, as this marker may see them. */
    public String show(Decisions.Value value) {
        return page.remarkMask().apply(Fields.label(value.field())) + ": "
                + (value.text().isEmpty() ? "empty" : page.remarkMask().apply(value.text()));
    }
}
