package sudokulab.grader.grading.score;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import sudokulab.formats.assignment.Rubric;
import sudokulab.grader.model.AttemptScore;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.Mark;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.Result;
import sudokulab.grader.model.Result.SectionScore;
import sudokulab.grader.model.Ruling;
import sudokulab.grader.model.ScoreLine;
import sudokulab.grader.model.Student;
import sudokulab.grader.model.TaskReport;
import sudokulab.grader.model.WouldEarn;

/**
 * Adds up a submission's sections, and applies what people decided.
 *
 * @param laterTasks what the task tests showed of a later attempt, where that one earns the extra credit
 * @param attempts what each attempt earns; empty if there is only one
 */
public record Scorer(Rubric rubric, Optional<TaskReport> laterTasks, List<AttemptScore> attempts) {
    public Scorer(Rubric rubric) {
        this(rubric, Optional.empty(), List.of());
    }
    /** The grade where no person has had a say, and no command is needed to repeat a case. */
    public Result score(Student student, Evidence evidence) {
        return score(student, evidence, Mark.NONE, Ruling.NONE, run -> "");
    }

    /** The grade. {@code replay} gives the command that repeats a case. */
    public Result score(Student student, Evidence found, Mark mark, Ruling ruling, Function<CaseRun, String> replay) {
        Evidence evidence = ruling.appliedTo(found);
        SectionScorer scorer = new SectionScorer(evidence, mark, replay);
        SectionScorer extra = new SectionScorer(laterTasks.map(evidence::with).orElse(evidence), mark, replay);
        List<SectionScore> sections = rubric.sections().stream()
                .map(section -> (section.extraCredit() ? extra : scorer).score(section))
                .toList();
        Optional<Lateness> lateness = Lateness.of(rubric, student);
        List<ScoreLine> lines = new ScoreSum(rubric, mark, ruling, lateness).lines(sections, nearMissGain(evidence));
        Standing standing = new Standing(rubric, evidence, student.questions(), lines);
        double score = ScoreSum.required(lines, ScoreLine::points);
        return new Result(
                student.id(),
                name(student, evidence),
                standing.status(),
                score,
                ScoreSum.sum(lines, line -> line.kind() == ScoreLine.Kind.EXTRA_CREDIT, ScoreLine::points),
                ScoreSum.required(lines, ScoreLine::pending),
                lateness.map(late -> late.days() > 0).orElse(student.late()),
                student.submitted(),
                new Result.EssayFacts(
                        !evidence.essay().file().isEmpty(), evidence.essay().words(), mark.comment()),
                Members.notes(student, evidence, standing.notes()),
                sections,
                evidence.taskReport().results().stream()
                        .map(task -> new Result.Task(task.number(), task.title(), task.verdict()))
                        .toList(),
                lines,
                mark.lineComments(),
                ScoreSum.sum(lines, line -> line.kind() == ScoreLine.Kind.LATE, line -> -line.points()),
                Members.of(student, name(student, evidence), score, mark),
                attempts,
                evidence.accepted()
                        .filter(runs -> ruling.score().isEmpty())
                        .map(runs -> wouldEarn(runs, score(student, runs, mark, ruling, replay))));
    }

    private static WouldEarn wouldEarn(Evidence accepted, Result would) {
        List<Note> doubts = would.notes().stream()
                .filter(note -> note.kind() == Note.Kind.REVIEW)
                .toList();
        String language = accepted.language().orElseThrow().title();
        return new WouldEarn(language, would.score(), would.extraCredit(), would.sections(), doubts);
    }

    /** How many more required points the program would earn with its near miss put right; 0 if it has none. */
    public double nearMissGain(Evidence evidence) {
        return evidence.corrected()
                .map(corrected -> SectionScorer.round(Math.max(0, reachable(corrected) - reachable(evidence))))
                .orElse(0.0);
    }

    /** Pending points count on both sides, so that a regrade cannot pay for them a second time. */
    private double reachable(Evidence evidence) {
        SectionScorer scorer = new SectionScorer(evidence, Mark.NONE, run -> "");
        return rubric.sections().stream()
                .filter(section -> !section.extraCredit())
                .map(scorer::score)
                .mapToDouble(score -> score.earned() + score.pending())
                .sum();
    }

    /** The download's or the roster's name, else that of name.txt, else the id. */
    public static String name(Student student, Evidence evidence) {
        if (!student.knownName().isEmpty()) {
            return student.knownName();
        }
        return evidence.nameInFile().isEmpty() ? student.id() : evidence.nameInFile();
    }
}
