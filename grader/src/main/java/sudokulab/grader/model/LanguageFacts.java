package sudokulab.grader.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The language of a submission that is not simply Java under a rubric that allows Java.
 *
 * @param title of the language that it was examined in: "Python"
 * @param interpreters by language, the version of each interpreter that was looked for, or why there was none
 * @param withheld its runs, if the rubric does not allow that language
 */
public record LanguageFacts(
        String title,
        Map<String, String> interpreters,
        @Omittable Optional<Withheld> withheld) {
    /** The same facts, with the notes, runs and tasks of this evidence set aside. */
    public LanguageFacts withholding(Evidence runs) {
        return new LanguageFacts(
                title,
                interpreters,
                Optional.of(new Withheld(runs.notes(), runs.publicRuns(), runs.cases(), runs.tasks())));
    }

    /** What takes the place of the evidence's own notes, runs and tasks once the instructor accepts the language. */
    public record Withheld(
            List<Note> notes,
            List<CaseRun> publicRuns,
            List<CaseRun> cases,
            @Omittable Optional<TaskReport> tasks) {}
}
