package sudokulab.grader.report;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.Starter;
import sudokulab.grader.grading.score.Scorer;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Result;
import sudokulab.grader.model.Student;
import sudokulab.grader.model.WouldEarn;
import sudokulab.grader.store.Revision;

/** The instructor's page on one submission. It shows the hidden cases, so it is never for students. */
public record StaffPage(
        Rubric rubric,
        Result result,
        Evidence evidence,
        Starter starter,
        List<Revision> history,
        List<PossibleCopies.Entry> copies,
        Optional<CommitLog> commits) {
    private static final int PASSED_OUTPUT = 1_000;
    private static final int FAILED_OUTPUT = 8_000;
    private static final int SOURCE = 200_000;

    public StudentPaths places() {
        return new StudentPaths(result.id());
    }

    /** The evidence with all its runs, also those that do not count until their language is accepted. */
    public Evidence withAllRuns() {
        return evidence.accepted().orElse(evidence);
    }

    /** The notes that do not keep the grade open. A near miss and a wrong step have sections of their own. */
    public List<Note> settledNotes() {
        List<Note> open = Headline.open(result);
        return Stream.concat(
                        result.notes().stream(),
                        withAllRuns().notes().stream().filter(note -> note.kind() != Note.Kind.REVIEW))
                .distinct()
                .filter(note -> !open.contains(note) && !note.is(NoteCode.NEAR_MISS) && !note.is(NoteCode.WRONG_STEP))
                .toList();
    }

    /** The required points that the program earns as it is, with no marker's. */
    public double asWritten() {
        return new Scorer(rubric)
                .score(Student.withId(""), withAllRuns()).sections().stream()
                        .filter(section -> !section.extraCredit())
                        .mapToDouble(Result.SectionScore::earned)
                        .sum();
    }

    /** The required points that it would earn with its near miss put right. */
    public double corrected() {
        return asWritten() + new Scorer(rubric).nearMissGain(withAllRuns());
    }

    /** The command that runs a graded case again, or empty. */
    public String command(CaseRun run) {
        return result.wouldEarn().map(WouldEarn::sections).orElse(result.sections()).stream()
                .filter(section -> section.id().equals(run.section()))
                .flatMap(section -> section.cases().stream())
                .filter(score -> score.name().equals(run.name()))
                .map(Result.CaseScore::command)
                .findFirst()
                .orElse("");
    }

    /** Is this the first failure among its section's cases, which the page shows unfolded? */
    public boolean unfolded(CaseRun run) {
        boolean required = rubric.puzzleSections().stream()
                .anyMatch(section -> section.id().equals(run.section()) && !section.extraCredit());
        return required
                && withAllRuns().casesOf(run.section()).stream()
                        .filter(Example::failed)
                        .findFirst()
                        .equals(Optional.of(run));
    }

    public List<Evidence.Source> ownSources() {
        return evidence.sources().stream()
                .filter(source -> !starter.gave(source.classPath(), source.text()))
                .toList();
    }

    public List<String> givenSources() {
        return evidence.sources().stream()
                .filter(source -> starter.gave(source.classPath(), source.text()))
                .map(Evidence.Source::classPath)
                .toList();
    }

    /** The board to draw for a failed run: its wrong answer, or else its puzzle if that is at most 9x9. */
    public static Board board(CaseRun run) {
        if (Example.failed(run) && !run.judgement().answer().isEmpty()) {
            return Board.answer(run.puzzle(), run.judgement());
        }
        return Board.puzzle(Example.failed(run) && run.puzzle().size() <= 81 ? run.puzzle() : List.of());
    }

    /** A program's output, shortened in the middle if it is long. The replay command shows all of it. */
    public static String output(CaseRun run, String printed) {
        return cut(printed.stripTrailing(), run.passed() ? PASSED_OUTPUT : FAILED_OUTPUT);
    }

    /** An essay without the line breaks that an editor put in at its margin, which read badly at any other width. */
    public static String reflowed(String essay) {
        return essay.strip().replaceAll("(?m)^(.{55,125}\\S) ?\\n(?=[\\p{L}\"(])", "$1 ");
    }

    public static List<String> lines(Evidence.Source source) {
        return cut(source.text(), SOURCE).lines().toList();
    }

    private static String cut(String text, int most) {
        return text.length() <= most
                ? text
                : text.substring(0, most / 2) + "\n[... " + (text.length() - most) + " characters left out ...]\n"
                        + text.substring(text.length() - most / 2);
    }
}
