package sudokulab.grader.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.text.Words;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.LineComment;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Result;
import sudokulab.grader.model.ScoreLine;
import sudokulab.grader.model.TaskResult;

/**
 * All that a student is told. Feedback is made from this alone, and of the hidden cases it holds only how many got each
 * verdict: no grid, name, time, reason or output.
 *
 * @param score the score as a phrase: "38 of 60, plus 5 extra credit"
 * @param standing what the score means: full marks, what is still pending, and what the instructor changed
 * @param next empty when nothing is left to do
 * @param findings why the program earned nothing, or could not be graded
 * @param sections those in which points are missing
 * @param remarks the repairs, and whatever else is worth knowing
 * @param lines the terms that add up to the score
 * @param pseudonym its name on the leaderboard; empty if it is not on one
 */
public record StudentView(
        String assignment,
        String name,
        String score,
        List<String> standing,
        Optional<NextStep> next,
        List<Remark> findings,
        String compilerOutput,
        List<SectionFeedback> sections,
        String essayComment,
        List<Remark> remarks,
        List<ScoreLine> lines,
        List<LineComment> codeRemarks,
        TaskView tasks,
        Optional<SearchView> search,

        String pseudonym) {

    private static final int COMPILER_LINES = 40;

    /** A note, without what is meant for the instructor. */
    public record Remark(String message, String advice) {
        static Remark of(Note note) {
            return new Remark(note.message(), note.advice());
        }
    }

    /** The student's share of a grade and of its evidence. */
    public static StudentView of(Rubric rubric, Result result, Evidence evidence) {
        return of(rubric, result, evidence, "");
    }

    /** The view in a class that has a leaderboard, where the student would go by this name. */
    public static StudentView of(Rubric rubric, Result result, Evidence evidence, String pseudonym) {
        List<SectionFeedback> sections = SectionFeedback.of(rubric, result, evidence);
        TaskView tasks = TaskView.of(evidence.taskReport());
        List<String> standing = new ArrayList<>(standing(rubric, result));
        List<String> failing = tasks.lines().stream()
                .filter(task -> task.verdict() == TaskResult.Verdict.FAILED)
                .map(task -> "task " + task.number())
                .toList();
        if (!failing.isEmpty()) {
            standing.add("The tests of " + Words.list(failing, 12) + " fail.");
        }
        return new StudentView(
                rubric.title(),
                result.name(),
                score(rubric, result) + (Headline.programOpen(result) ? " so far" : ""),
                List.copyOf(standing),
                NextStep.choose(result, evidence, tasks, required(sections)),
                Remarks.findings(result),
                Example.head(evidence.compilerOutput(), COMPILER_LINES),
                sections,
                result.essay().comment(),
                Remarks.others(result, note -> sections.stream().anyMatch(section -> section.tells(note, evidence))),
                result.lines().stream().map(line -> asShown(line, sections)).toList(),
                result.lineComments(),
                tasks,
                evidence.search().map(SearchView::of),
                Leader.of(rubric, result).isPresent() ? pseudonym : "");
    }

    /** "Solver.java, line 12". */
    public static String place(LineComment comment) {
        return comment.file() + ", line " + comment.line() + (comment.outdated() ? " of an earlier attempt" : "");
    }

    /** The sentence that gives the student their pseudonym. */
    public String leaderboardLine() {
        return "Your name there is " + pseudonym
                + ". If your instructor posts it, it lists each program that solves a whole tier.";
    }

    /** The required sections in which points are missing. */
    public List<SectionFeedback> losses() {
        return required(sections);
    }

    /** The extra credit that was tried and missed. */
    public List<SectionFeedback> extraToGain() {
        return sections.stream()
                .filter(extra -> extra.section().extraCredit())
                .filter(extra -> !extra.hint().isEmpty() || !extra.examples().isEmpty())
                .toList();
    }

    private static List<SectionFeedback> required(List<SectionFeedback> sections) {
        return sections.stream().filter(loss -> !loss.section().extraCredit()).toList();
    }

    /** Points that wait for the instructor are shown as pending, not as lost. */
    private static ScoreLine asShown(ScoreLine line, List<SectionFeedback> sections) {
        return required(sections).stream()
                        .anyMatch(loss -> loss.waits() && loss.line().equals(line))
                ? new ScoreLine(
                        line.kind(),
                        line.id(),
                        line.points(),
                        line.possible(),
                        line.possible() - line.points(),
                        false,
                        line.reason(),
                        List.of())
                : line;
    }

    /** "38 of 60, plus 5 extra credit". */
    public static String score(Rubric rubric, Result result) {
        String extra = result.extraCredit() > 0 ? ", plus " + Words.number(result.extraCredit()) + " extra credit" : "";
        return Words.number(result.score()) + " of " + Words.number(rubric.total()) + extra;
    }

    /** What the score means. */
    public static List<String> standing(Rubric rubric, Result result) {
        List<String> standing = new ArrayList<>();
        if (result.status() != Result.Status.GRADED) {
            standing.add("This score is not final: the instructor has to look at your submission.");
        } else if (result.score() + result.pending() >= rubric.total() - 0.005 && !result.has(NoteCode.ABOVE_MAXIMUM)) {
            standing.add(result.pending() > 0 ? "Full marks on everything that is graded so far." : "Full marks.");
        }
        if (result.pending() > 0) {
            standing.add("Not marked yet: " + Words.number(result.pending()) + " of the points.");
        }
        Remarks.decisions(result).forEach(remark -> standing.add(remark.message()));
        return List.copyOf(standing);
    }
}
