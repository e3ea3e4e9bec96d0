package sudokulab.grader.score;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import sudokulab.grader.assignment.Rubric;
import sudokulab.grader.assignment.Section;
import sudokulab.grader.result.CaseRun;
import sudokulab.grader.result.Evidence;
import sudokulab.grader.result.Mark;
import sudokulab.grader.result.Note;
import sudokulab.grader.result.NoteCode;
import sudokulab.grader.result.Result;
import sudokulab.grader.result.Result.SectionScore;
import sudokulab.grader.result.Ruling;
import sudokulab.grader.result.Student;
import sudokulab.grader.result.Verdict;
import sudokulab.grader.text.Words;

/** Adds up a submission's sections, and applies what people decided. */
public record Scorer(Rubric rubric) {
    /** The grade where no person has had a say, and no command is needed to repeat a case. */
    public Result score(Student student, Evidence evidence) {
        return score(student, evidence, Mark.NONE, Ruling.NONE, run -> "");
    }

    /** The grade. {@code replay} gives the command that repeats a case. */
    public Result score(
            Student student, Evidence evidence, Mark mark, Ruling ruling, Function<CaseRun, String> replay) {
        SectionScorer scorer = new SectionScorer(evidence, mark, replay);
        List<SectionScore> sections =
                rubric.sections().stream().map(scorer::score).toList();
        String essayId = rubric.essay().map(Section::id).orElse("");
        Predicate<SectionScore> essay = section -> section.id().equals(essayId);
        Predicate<SectionScore> program = essay.negate().and(section -> !section.extraCredit());

        double score = ruling.score().orElse(sum(sections, program, SectionScore::earned))
                + sum(sections, essay, SectionScore::earned)
                + mark.adjustment();
        double pending = sum(sections, ruling.score().isPresent() ? essay : essay.or(program), SectionScore::pending);
        boolean unjudged = sum(sections, essay.negate(), SectionScore::pending) > 0
                || evidence.cases().stream().anyMatch(run -> run.verdict() == Verdict.GRADER_ERROR);
        return new Result(
                student.id(),
                name(student, evidence),
                status(evidence, mark, ruling, unjudged),
                SectionScorer.round(Math.max(0, score)),
                sum(sections, SectionScore::extraCredit, SectionScore::earned),
                pending,
                student.late(),
                student.submitted(),
                new Result.EssayFacts(
                        !evidence.essay().file().isEmpty(), evidence.essay().words(), mark.comment()),
                notes(evidence, mark, ruling),
                sections,
                evidence.taskReport().results().stream()
                        .map(task -> new Result.Task(task.number(), task.title(), task.verdict()))
                        .toList());
    }

    private static Result.Status status(Evidence evidence, Mark mark, Ruling ruling, boolean unjudged) {
        boolean open = ruling.score().isEmpty();
        if (open && (unjudged || has(evidence, Note.Kind.GRADER_ERROR))) {
            return Result.Status.GRADER_ERROR;
        }
        boolean essayOpen = mark.essay().isEmpty() && has(evidence, Note.Kind.ESSAY_REVIEW);
        return (open && has(evidence, Note.Kind.REVIEW)) || essayOpen || essayChanged(evidence, mark)
                ? Result.Status.NEEDS_REVIEW
                : Result.Status.GRADED;
    }

    private List<Note> notes(Evidence evidence, Mark mark, Ruling ruling) {
        List<Note> notes = new ArrayList<>(evidence.notes());
        int words = evidence.essay().words();
        rubric.essay()
                .filter(essay -> words > 0 && !essay.fits(words))
                .map(essay -> Note.of(NoteCode.ESSAY_LENGTH, Note.Kind.INFO, SectionScorer.length(essay, words), ""))
                .ifPresent(notes::add);
        if (essayChanged(evidence, mark)) {
            String message = "The essay has changed since it was marked.";
            notes.add(new Note(NoteCode.ESSAY_CHANGED, Note.Kind.ESSAY_REVIEW, message, "", "Mark it again."));
        }
        if (ruling.score().isPresent()) {
            String message = "The instructor set the points for your program to "
                    + Words.number(ruling.score().getAsDouble()) + ": " + ruling.reason();
            notes.add(Note.of(NoteCode.SCORE_OVERRIDE, Note.Kind.INFO, message, ""));
        }
        if (mark.adjustment() != 0) {
            String message = "The instructor changed your score by " + (mark.adjustment() > 0 ? "+" : "")
                    + Words.number(mark.adjustment()) + ": " + mark.reason();
            notes.add(Note.of(NoteCode.ADJUSTMENT, Note.Kind.INFO, message, ""));
        }
        return List.copyOf(notes);
    }

    private static boolean essayChanged(Evidence evidence, Mark mark) {
        return mark.essay().isPresent()
                && !mark.essayFingerprint().isEmpty()
                && !mark.essayFingerprint().equals(evidence.essay().fingerprint());
    }

    private static String name(Student student, Evidence evidence) {
        if (!student.name().isEmpty()) {
            return student.name();
        }
        return evidence.nameInFile().isEmpty() ? student.id() : evidence.nameInFile();
    }

    private static boolean has(Evidence evidence, Note.Kind kind) {
        return evidence.notes().stream().anyMatch(note -> note.kind() == kind);
    }

    private static double sum(
            List<SectionScore> sections, Predicate<SectionScore> which, ToDoubleFunction<SectionScore> what) {
        return SectionScorer.round(
                sections.stream().filter(which).mapToDouble(what).sum());
    }
}
