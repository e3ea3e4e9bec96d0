package sudokulab.grader.grading.nearmiss;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.RubricFile;
import sudokulab.formats.assignment.TestCase;
import sudokulab.formats.assignment.TestData;
import sudokulab.formats.files.Scratch;
import sudokulab.formats.files.Traces;
import sudokulab.grader.execution.sandbox.Isolation;
import sudokulab.grader.execution.sandbox.Jdk;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.grading.Examiner;
import sudokulab.grader.grading.Host;
import sudokulab.grader.grading.run.Plan;
import sudokulab.grader.intake.Submission;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.Stage;

/** Grades programs on the required sections of a bundled assignment, and then searches them. */
final class Searches implements AutoCloseable {
    private final Scratch scratch = Scratch.create();
    private final Examiner examiner;

    /** Grades on the first hidden puzzle of each section, with a second for each, which is enough to show that most bugs are bugs. */
    private final Examiner quick;

    /** A submission and its evidence from before the search. */
    record Graded(Submission submission, Evidence evidence) {
        boolean passed() {
            return evidence.cases().stream().allMatch(CaseRun::passed);
        }
    }

    Searches(String assignmentId, Isolation isolation) throws IOException, InterruptedException {
        Assignment assignment = Assignment.open(assignmentId);
        Rubric required = required(assignment.rubric());
        Plan plan = new Plan(
                required, assignment.hiddenData(Optional.empty()), assignment.publicData(Optional.empty()), false);
        String hurried = Files.readString(assignment.rubricFile()).replaceAll("\"seconds\": \\d+", "\"seconds\": 1");
        Host host = new Host(Jdk.current(), isolation, 1);
        examiner = new Examiner(plan, assignment.publicCode(), host, scratch, (doing, failure) -> failure.toString());
        List<TestCase> few = required.puzzleSections().stream()
                .map(section -> plan.graded().of(section.id()).get(0))
                .toList();
        Rubric shorter =
                required(RubricFile.read(Files.writeString(scratch.path().resolve(RubricFile.NAME), hurried)));
        quick = new Examiner(
                new Plan(shorter, new TestData(plan.graded().folder(), few), plan.publicData(), false),
                assignment.publicCode(),
                host,
                scratch,
                Traces.NONE);
    }

    private static Rubric required(Rubric whole) {
        return whole.withSections(whole.sections().stream()
                .filter(section -> !section.extraCredit())
                .toList());
    }

    Graded grade(Tree files) throws IOException, InterruptedException {
        Submission submission = Submission.of(files.writeTo(scratch.child().path()));
        Graded first = new Graded(submission, quick.examine(Examiner.Job.of(submission), Evidence.NONE, Stage.TASKS));
        return first.passed()
                ? new Graded(submission, examiner.examine(Examiner.Job.of(submission), Evidence.NONE, Stage.TASKS))
                : first;
    }

    Evidence search(Graded graded) throws IOException, InterruptedException {
        return examiner.examine(Examiner.Job.of(graded.submission), graded.evidence, Stage.NEAR_MISS);
    }

    @Override
    public void close() {

        scratch.close();
    }
}
