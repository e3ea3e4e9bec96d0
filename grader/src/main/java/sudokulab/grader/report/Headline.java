package sudokulab.grader.report;

import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import sudokulab.grader.assignment.Rubric;
import sudokulab.grader.assignment.Section;
import sudokulab.grader.result.Note;
import sudokulab.grader.result.NoteCode;
import sudokulab.grader.result.Result;
import sudokulab.grader.result.Result.SectionScore;

/** What an instructor would want to be told first of a submission. */
public final class Headline {
    private static final Predicate<Note> OVERRIDE = note -> note.is(NoteCode.SCORE_OVERRIDE);

    private Headline() {}

    /** Why a person is needed, else why the most points were lost; empty when nothing was. */
    public static String of(Rubric rubric, Result result) {
        if (result.status() == Result.Status.GRADER_ERROR && open(result).isEmpty()) {
            return "The grader could not judge every case. Grade again.";
        }
        return open(result).stream()
                .findFirst()
                .map(Note::message)
                .or(() -> first(result, OVERRIDE))
                .or(() -> first(result, note -> note.kind() == Note.Kind.FAULT))
                .or(() -> worstSection(rubric, result))
                .orElse("");
    }

    /** The notes that keep a grade from being final. */
    public static List<Note> open(Result result) {
        boolean overridden = first(result, OVERRIDE).isPresent();
        return result.notes().stream()
                .filter(note -> result.status() != Result.Status.GRADED)
                .filter(note -> note.kind() == Note.Kind.ESSAY_REVIEW
                        || (!overridden && (note.kind() == Note.Kind.REVIEW || note.kind() == Note.Kind.GRADER_ERROR)))
                .sorted(Comparator.comparing(note -> note.kind() != Note.Kind.GRADER_ERROR))
                .toList();
    }

    /** The entry of overrides.json to fill in, where a person must score the program; else empty. */
    public static String override(Result result) {
        return open(result).stream().anyMatch(note -> note.kind() == Note.Kind.REVIEW)
                ? TextNode.valueOf(result.id()) + ": { \"score\": POINTS, \"reason\": \"WHY\" }"
                : "";
    }

    /** The points that are neither earned nor pending. */
    static double lost(SectionScore section) {
        double lost = section.possible() - section.earned() - section.pending();
        // Earned and pending points are each rounded to a hundredth.
        return lost < (section.pending() > 0 ? 0.0101 : 0.005) ? 0 : lost;
    }

    /** Points that the instructor took off an essay are no news to them. */
    private static Optional<String> worstSection(Rubric rubric, Result result) {
        return result.sections().stream()
                .filter(section -> !section.extraCredit() && lost(section) > 0)
                .filter(section -> !is(rubric.essay(), section) || section.earned() == 0)
                .max(Comparator.comparingDouble(Headline::lost))
                .map(section -> first(
                                result,
                                note -> is(rubric.format(), section)
                                        && note.kind().slip())
                        .orElse(section.summary()));
    }

    private static boolean is(Optional<? extends Section> section, SectionScore score) {
        return section.filter(present -> present.id().equals(score.id())).isPresent();
    }

    private static Optional<String> first(Result result, Predicate<Note> which) {
        return result.notes().stream().filter(which).map(Note::message).findFirst();
    }
}
