package sudokulab.grader.report;

import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.Section;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Result;
import sudokulab.grader.model.ScoreLine;

/** The one-line remark on a submission in tables, and the notes that keep its grade open. */
public final class Headline {
    private Headline() {}

    /** Why a person is needed, else why the most points were lost; empty when nothing was. */
    public static String of(Rubric rubric, Result result) {
        if (result.status() == Result.Status.GRADER_ERROR && open(result).isEmpty()) {
            return "The grader could not judge every case. Grade again.";
        }
        return result.wouldEarn()
                .map(LineText::wouldEarn)
                .or(() -> open(result).stream().findFirst().map(Note::message))
                .or(() -> first(result, note -> note.is(NoteCode.ABOVE_MAXIMUM)))
                .or(() -> first(result, note -> note.is(NoteCode.SCORE_OVERRIDE)))
                .or(() -> nearMiss(result))
                .or(() -> first(result, note -> note.kind() == Note.Kind.FAULT))
                .or(() -> worstSection(rubric, result))
                .orElse("");
    }

    /** The notes that keep a grade from being final, the grader's own faults first. */
    public static List<Note> open(Result result) {
        return result.status() == Result.Status.GRADED
                ? List.of()
                : result.notes().stream()
                        .filter(note -> isOpen(note, result))
                        .sorted(Comparator.comparing(note -> note.kind() != Note.Kind.GRADER_ERROR))
                        .toList();
    }

    /** Must a person still score the program, or make it run? */
    public static boolean programOpen(Result result) {
        return result.status() == Result.Status.GRADER_ERROR
                || open(result).stream().anyMatch(note -> note.kind() == Note.Kind.REVIEW);
    }

    /** The entry of overrides.json to fill in, where a person must score the program; else empty. */
    public static String override(Result result) {
        if (result.wouldEarn().isPresent()) {
            return TextNode.valueOf(result.id()) + ": { \"acceptLanguage\": true }";
        }
        return open(result).stream().anyMatch(note -> note.kind() == Note.Kind.REVIEW)
                ? TextNode.valueOf(result.id()) + ": { \"score\": POINTS, \"reason\": \"WHY\" }"
                : "";
    }

    private static Optional<String> nearMiss(Result result) {
        return result.notes().stream()
                .flatMap(
                        note -> note
                                .mistake()
                                .map(kind -> "Near miss at line " + note.line() + ": " + kind.phrase() + ".")
                                .stream())
                .findFirst();
    }

    private static boolean isOpen(Note note, Result result) {
        return switch (note.kind()) {
            case GRADER_ERROR -> !result.has(NoteCode.SCORE_OVERRIDE);
            case REVIEW -> !result.has(NoteCode.SCORE_OVERRIDE) && !result.has(NoteCode.NEAR_MISS_ACCEPTED);
            case ESSAY_REVIEW ->
                note.is(NoteCode.ESSAY_CHANGED)
                        || result.line(ScoreLine.Kind.ESSAY)
                                .filter(ScoreLine::marked)
                                .isEmpty();
            case CODE_REVIEW, QUESTION -> true;
            default -> false;
        };
    }

    /** Staff already know the points that they took off themselves, so those are left out. */
    private static Optional<String> worstSection(Rubric rubric, Result result) {
        Optional<String> format = rubric.format().map(Section::id);
        return result.lines().stream()
                .filter(line -> line.lost() > 0 && !line.marked())
                .max(Comparator.comparingDouble(ScoreLine::lost))
                .map(line -> first(result, note -> note.kind().slip() && format.equals(Optional.of(line.id())))
                        .orElse(line.reason()));
    }

    private static Optional<String> first(Result result, Predicate<Note> which) {
        return result.notes().stream().filter(which).map(Note::message).findFirst();
    }
}
