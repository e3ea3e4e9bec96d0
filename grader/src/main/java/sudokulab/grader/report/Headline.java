package sudokulab.grader.report;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import sudokulab.grader.result.Note;
import sudokulab.grader.result.Result;

/** The one thing that an instructor would want to be told of a submission. */
public final class Headline {
    private Headline() {}

    /** Why a person is needed, else why the most points were lost; empty when nothing was. */
    public static String of(Result result) {
        return open(result).stream()
                .findFirst()
                .or(() -> result.notes().stream()
                        .filter(note -> note.code().equals("score-override"))
                        .findFirst())
                .or(() -> first(result, Note.Kind.FAULT))
                .map(Note::message)
                .or(() -> worstSection(result))
                .orElse("");
    }

    /** The notes that keep a grade from being final. */
    public static List<Note> open(Result result) {
        boolean overridden =
                result.notes().stream().anyMatch(note -> note.code().equals("score-override"));
        return result.notes().stream()
                .filter(note -> result.status() != Result.Status.GRADED)
                .filter(note -> note.kind() == Note.Kind.ESSAY_REVIEW
                        || (!overridden && (note.kind() == Note.Kind.REVIEW || note.kind() == Note.Kind.GRADER_ERROR)))
                .sorted(Comparator.comparing(note -> note.kind() != Note.Kind.GRADER_ERROR))
                .toList();
    }

    private static Optional<String> worstSection(Result result) {
        if (result.status() == Result.Status.GRADER_ERROR) {
            return Optional.of("The grader could not judge every case. Grade again.");
        }
        return result.sections().stream()
                .filter(section -> !section.extraCredit() && lost(section) > 0)
                .max(Comparator.comparingDouble(Headline::lost))
                .map(section -> section.cases().isEmpty() && section.summary().contains("slip")
                        ? first(result, slips()).map(Note::message).orElse(section.summary())
                        : section.summary());
    }

    /** The points that are neither earned nor pending. */
    static double lost(Result.SectionScore section) {
        double lost = section.possible() - section.earned() - section.pending();
        // Earned and pending points are each rounded to a hundredth.
        return lost < 0.0101 && section.pending() > 0 || lost < 0.005 ? 0 : lost;
    }

    private static Note.Kind[] slips() {
        return Arrays.stream(Note.Kind.values()).filter(Note.Kind::slip).toArray(Note.Kind[]::new);
    }

    private static Optional<Note> first(Result result, Note.Kind... kinds) {
        return result.notes().stream()
                .filter(note -> List.of(kinds).contains(note.kind()))
                .findFirst();
    }
}
