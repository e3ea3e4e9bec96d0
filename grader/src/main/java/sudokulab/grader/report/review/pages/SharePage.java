package sudokulab.grader.report.review.pages;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import sudokulab.formats.assignment.Rubric;
import sudokulab.grader.grading.term.Subject;
import sudokulab.grader.model.Essay;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Result;
import sudokulab.grader.report.StudentPaths;
import sudokulab.grader.report.review.marking.CommentBank;
import sudokulab.grader.report.review.marking.NameMask;
import sudokulab.grader.store.Fields;

/**
 * One file with a share of the essays, for a marker who works offline. It holds no score, no code and nothing of any
 * puzzle, since it leaves the instructor's computer.
 */
public record SharePage(Rubric rubric, String marker, CommentBank bank, List<Item> essays) {
    /**
     * One essay with its form.
     *
     * @param names of its writers; empty while names are hidden
     * @param changed whether its marks were given for an earlier version
     * @param hiddenFields what the form started from
     * @param values of the essay's own fields and the comment
     */
    public record Item(
            String label,
            String names,
            Essay essay,
            boolean changed,
            Map<String, String> hiddenFields,
            Map<String, String> values) {}

    /** The essay of one student, as this viewer may see it. With names hidden, that is only its text. */
    public static Item item(Viewer viewer, Result student, Evidence evidence) {
        Essay essay = evidence.essay();
        Map<String, String> values =
                new TreeMap<>(viewer.term().decisions(student.id()).values());
        values.keySet()
                .removeIf(
                        field -> !field.equals(Fields.COMMENT) && Subject.of(viewer.rubric(), field) != Subject.ESSAY);
        values.computeIfPresent(
                Fields.COMMENT,
                (field, text) -> viewer.remarkMask(student, evidence).apply(text));
        String text = viewer.mask(student, evidence).apply(essay.text());
        String basis = viewer.term().basis(student.id()).text();
        return new Item(
                viewer.label(student),
                viewer.hideNames() ? "" : String.join(" ", NameMask.namesOf(student)),
                viewer.hideNames() ? new Essay("", essay.words(), text, "", "") : essay,
                student.has(NoteCode.ESSAY_CHANGED),
                new TreeMap<>(Map.of("s", new StudentPaths(student.id()).key(), "basis", basis)),
                values);
    }
}
