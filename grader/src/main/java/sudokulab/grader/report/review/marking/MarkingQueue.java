package sudokulab.grader.report.review.marking;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.Section;
import sudokulab.grader.grading.term.Subject;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Result;
import sudokulab.grader.model.ScoreLine;
import sudokulab.grader.report.Headline;
import sudokulab.grader.report.publish.ScoredClass;
import sudokulab.grader.store.Fields;

/** The two sorts of work that wait for a person. */
public enum MarkingQueue {
    /** Essays and manual sections that have no mark or two different ones, or whose essay or code has changed since. */
    ESSAYS,
    /** Programs that the grader could not score, and near misses that nobody has decided on. */
    PROGRAMS;

    /** The queue with this name in an address. */
    public static Optional<MarkingQueue> named(String name) {
        return Arrays.stream(values())
                .filter(queue -> queue.toString().equals(name))
                .findFirst();
    }

    /** The queue whose form comes first for a submission that was opened from the report. */
    public static MarkingQueue mostUrgent(ScoredClass scored, Result result) {
        boolean onlyProgram =
                PROGRAMS.waits(scored, result) || (result.has(NoteCode.NEAR_MISS) && !ESSAYS.begun(scored, result));
        boolean program = Headline.programOpen(result) || (onlyProgram && !ESSAYS.waits(scored, result));
        return program || scored.results().rubric().markedSections().isEmpty() ? PROGRAMS : ESSAYS;
    }

    /** Is there still work of this sort on the submission? */
    public boolean waits(ScoredClass scored, Result result) {
        if (result.has(NoteCode.CONFLICT)
                && scored.term().decisions(result.id()).conflicts().keySet().stream()
                        .anyMatch(field -> this == settling(scored.term().rubric(), field))) {
            return true;
        } else if (this == PROGRAMS) {
            return Headline.programOpen(result)
                    || result.has(NoteCode.HAND_IN_CHANGED)
                    || (result.has(NoteCode.NEAR_MISS)
                            && !result.has(NoteCode.SCORE_OVERRIDE)
                            && scored.results().rubric().nearMiss() == 0
                            && !nearMissDecided(scored, result));
        }
        return scored.results().essayWaits(result)
                || result.lines().stream().anyMatch(line -> line.kind() == ScoreLine.Kind.MANUAL && line.pending() > 0)
                || (result.status() != Result.Status.GRADED && result.has(NoteCode.CODE_CHANGED));
    }

    /** The queue in which a conflict over a field waits. A comment is mostly on the essay. */
    private static MarkingQueue settling(Rubric rubric, String field) {
        boolean marked = field.equals(Fields.COMMENT) || ESSAYS.covers(Subject.of(rubric, field));
        return marked && !rubric.markedSections().isEmpty() ? ESSAYS : PROGRAMS;
    }

    /** Are decisions on this part of a hand-in work of this sort? */
    public boolean covers(Subject subject) {
        return (this == ESSAYS) == (subject == Subject.ESSAY || subject == Subject.CODE);
    }

    /** Has a person done any work of this sort on the submission? */
    public boolean begun(ScoredClass scored, Result result) {
        if (this == ESSAYS) {
            return result.lines().stream()
                    .anyMatch(line -> line.marked() && line.kind().isSection());
        }
        return result.line(ScoreLine.Kind.OVERRIDE).filter(ScoreLine::marked).isPresent()
                || result.has(NoteCode.LANGUAGE_ACCEPTED)
                || nearMissDecided(scored, result);
    }

    private static boolean nearMissDecided(ScoredClass scored, Result result) {
        return scored.term().decisions(result.id()).values().containsKey(Fields.NEAR_MISS);
    }

    /** How far the class is. */
    public Progress progress(ScoredClass scored) {
        int waiting = 0;
        int done = 0;
        for (Result result : scored.results().everyone()) {
            if (waits(scored, result)) {
                waiting++;
            } else if (begun(scored, result)) {
                done++;
            }
        }
        return new Progress(done, done + waiting);
    }

    /** What one piece of this work is called. */
    public String noun(Rubric rubric) {
        return this == PROGRAMS
                ? "program"
                : rubric.markedSections().stream().anyMatch(Section.Manual.class::isInstance) ? "submission" : "essay";
    }

    /** The name in an address. */
    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** How many submissions are done, of those that need or needed work. */
    public record Progress(int done, int all) {
        public int waiting() {
            return all - done;
        }
    }
}
