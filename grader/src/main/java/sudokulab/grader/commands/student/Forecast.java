package sudokulab.grader.commands.student;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudokulab.formats.assignment.AssignmentCode;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.Section;
import sudokulab.formats.assignment.TestData;
import sudokulab.formats.files.Scratch;
import sudokulab.formats.files.Traces;
import sudokulab.formats.text.Words;
import sudokulab.grader.grading.Examiner;
import sudokulab.grader.grading.Host;
import sudokulab.grader.grading.run.Plan;
import sudokulab.grader.grading.score.Scorer;
import sudokulab.grader.intake.Submission;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Essay;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.Evidence.HandedSolution;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Result;
import sudokulab.grader.model.Stage;
import sudokulab.grader.model.Student;
import sudokulab.grader.report.StudentView;
import sudokulab.grader.report.TextFeedback;

/**
 * The grade to expect: what the real grader makes of a submission on the public puzzles.
 *
 * @param rubric the assignment's, less the sections that are {@code untried}
 * @param untried the sections for which there is no public puzzle
 */
public record Forecast(Rubric rubric, List<String> untried, Evidence evidence) {

    /** Examines a folder, a zip or a jar, up to the {@code last} stage. */
    public static Forecast of(
            Rubric whole, AssignmentCode code, TestData puzzles, Host host, Path submission, Stage last)
            throws IOException, InterruptedException {
        List<Section> sections = new ArrayList<>();
        List<String> untried = new ArrayList<>();
        for (Section section : whole.sections()) {
            if ((section instanceof Section.Puzzles && puzzles.of(section.id()).isEmpty())
                    || (section instanceof Section.Format format && untried.contains(format.needsOneCorrectIn()))) {
                untried.add(section.id());
            } else {
                sections.add(section);
            }
        }
        Rubric rubric = whole.withSections(sections);
        Submission handed = Submission.of(submission);
        try (Scratch scratch = Scratch.create()) {
            Examiner examiner =
                    new Examiner(new Plan(rubric, puzzles, puzzles, rubric.strict()), code, host, scratch, Traces.NONE);
            return new Forecast(rubric, untried, examiner.examine(Examiner.Job.of(handed), Evidence.NONE, last));
        }
    }

    public Result result() {
        return new Scorer(rubric).score(Student.withId("No name"), evidence);
    }

    /** The feedback, in the words that come with the grade. */
    public String text() {
        return TextFeedback.render(view())
                + leftOut().map(line -> "\n" + line + "\n").orElse("");
    }

    StudentView view() {
        return StudentView.of(rubric, result(), evidence);
    }

    /** The sentence that names the untried sections, if there are any. */
    Optional<String> leftOut() {
        return untried.isEmpty()
                ? Optional.empty()
                : Optional.of("Left out of this score, since there are no public puzzles to try: "
                        + Words.list(untried, 10) + ".");
    }

    /** What stands between this submission and every required point. Extra credit is never on the list. */
    public List<String> toDo() {
        List<String> toDo = new ArrayList<>();
        Result result = result();
        result.sections().stream()
                .filter(this::lacksRequiredPoints)
                .forEach(section -> toDo.add(section.id() + " has " + Words.number(section.earned()) + " of its "
                        + Words.number(section.possible()) + " points."));
        if (!toDo.isEmpty()) {
            view().next().ifPresent(step -> toDo.add(0, step.action()));
        }
        rubric.essay().flatMap(section -> essayFault(section, result)).ifPresent(toDo::add);
        if (evidence.nameInFile().isEmpty()) {
            toDo.add("name.txt needs your name.");
        }
        if (toDo.isEmpty() && result.status() != Result.Status.GRADED) {
            toDo.add("The grader could not judge all of this by itself. See above.");
        }
        return toDo;
    }

    /** Are points missing here that are no extra credit, and that no person has to give? */
    boolean lacksRequiredPoints(Result.SectionScore section) {
        return !full(section)
                && !section.extraCredit()
                && rubric.markedSections().stream()
                        .noneMatch(marked -> marked.id().equals(section.id()));
    }

    public static boolean full(Result.SectionScore section) {
        return section.earned() >= section.possible() - 0.005;
    }

    /** The forecast once each correct answer of the program has been written to its solution file. */
    Forecast packed() {
        List<HandedSolution> files = evidence.solutionFiles().stream()
                .map(file -> correctRun(file.puzzle())
                        .map(run -> new HandedSolution(file.puzzle(), run.name(), run.judgement()))
                        .orElse(file))
                .toList();
        return new Forecast(
                rubric,
                untried,
                evidence.withProgram(evidence.notes(), evidence.sources(), evidence.compilerOutput(), files));
    }

    /** The run that got a public puzzle right, among those whose solution files are handed in. */
    Optional<CaseRun> correctRun(String puzzle) {
        List<String> sections =
                rubric.solutionFiles().map(Section.SolutionFiles::of).orElse(List.of());
        return evidence.cases().stream()
                .filter(run -> run.passed() && run.name().equals(puzzle) && sections.contains(run.section()))
                .findFirst();
    }

    private Optional<String> essayFault(Section.Essay section, Result result) {
        Essay essay = evidence.essay();
        String wanted = section.minWords() + " to " + section.maxWords();
        if (!essay.markable()) {
            return Optional.of("essay.txt needs your essay, of " + wanted + " words.");
        } else if (essay.words() == 0) {
            return Optional.of("The essay's words cannot be counted. Save it as plain text, in essay.txt.")
                    .filter(fault -> result.has(NoteCode.ESSAY_UNREADABLE));
        }
        return Optional.of("essay.txt has " + Words.count(essay.words(), "word") + "; it needs " + wanted + ".")
                .filter(fault -> !section.fits(essay.words()));
    }
}
