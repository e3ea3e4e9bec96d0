package sudokulab.grader.model;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * One submission's grade: an entry of results.json.
 *
 * @param name the LMS's name, else the one in name.txt, else the id
 * @param score without extra credit and without points still pending
 * @param pending points that wait for a person, or for a regrade after a fault of the grader
 * @param sections what the grader and the markers found, before any override or adjustment
 * @param lines the terms that add up to the score and the extra credit
 * @param latePenalty what was taken off the score for lateness
 * @param members who gets the grade
 * @param attempts every attempt that was graded, the oldest first; empty if there was only one
 * @param wouldEarn present while the runs of a language that the rubric does not allow wait for the instructor
 */
public record Result(
        String id,
        String name,
        Status status,
        double score,
        double extraCredit,
        double pending,
        boolean late,
        String submitted,
        EssayFacts essay,
        List<Note> notes,
        List<SectionScore> sections,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<Task> tasks,
        List<ScoreLine> lines,
        List<LineComment> lineComments,
        double latePenalty,
        List<Member> members,
        List<AttemptScore> attempts,
        @Omittable Optional<WouldEarn> wouldEarn) {

    /** The grade as one member gets it: under their name, and with their own adjustment. */
    public Result of(Member member) {
        List<ScoreLine> ownLines = new ArrayList<>(lines);
        List<Note> ownNotes = new ArrayList<>(notes);
        if (member.adjustment() != 0) {
            ownLines.add(new ScoreLine(
                    ScoreLine.Kind.OWN_ADJUSTMENT,
                    "own adjustment",
                    member.adjustment(),
                    0,
                    0,
                    true,
                    member.reason(),
                    List.of()));
            ownNotes.add(Note.of(
                    NoteCode.ADJUSTMENT,
                    Note.Kind.INFO,
                    "The instructor adjusted your own score, apart from your team's: " + member.reason(),
                    ""));
        }
        return new Result(
                id,
                member.name(),
                status,
                member.score(),
                extraCredit,
                pending,
                late,
                submitted,
                essay,
                List.copyOf(ownNotes),
                sections,
                tasks,
                List.copyOf(ownLines),
                lineComments,
                latePenalty,
                List.of(member),
                attempts,
                wouldEarn);
    }

    /** The line of the section with this id. */
    public ScoreLine line(String section) {
        return lines.stream()
                .filter(line -> line.kind().isSection() && line.id().equals(section))
                .findFirst()
                .orElseThrow();
    }

    /** The first line of this kind. */
    public Optional<ScoreLine> line(ScoreLine.Kind kind) {
        return lines.stream().filter(line -> line.kind() == kind).findFirst();
    }

    /** Is there a note of this sort? */
    public boolean has(NoteCode code) {
        return notes.stream().anyMatch(note -> note.is(code));
    }

    /** Is the extra credit still to be run? */
    public boolean extraCreditPending() {
        return Stage.EXTRA_CREDIT.pendingIn(notes);
    }

    /** One of the starter's tasks, and what its tests showed. */
    public record Task(int number, String title, TaskResult.Verdict verdict) {}

    /** Whether the score can be taken as it is. */
    public enum Status {
        GRADED,
        NEEDS_REVIEW,
        GRADER_ERROR,
        /** Its evidence is missing. Only its essay can be marked, and no report or export shows a score. */
        NOT_GRADED;

        /** The name in results.json: {@code needs-review}. */
        @JsonValue
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** Whether an essay was handed in, its length, and the marker's comment. */
    public record EssayFacts(boolean found, int words, String comment) {}

    /**
     * The points of one section of the rubric.
     *
     * @param summary why, in a sentence that the student may see
     */
    public record SectionScore(
            String id,
            double earned,
            double possible,
            double pending,
            boolean extraCredit,
            String summary,
            List<CaseScore> cases) {}

    /**
     * One case, or one handed-in solution file.
     *
     * @param command a shell command that runs the case again; empty if it was not run
     */
    public record CaseScore(String name, Verdict verdict, long millis, String command) {}
}
