package sudokulab.grader.commands.gradescope;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.commons.compress.archivers.examples.Expander;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.assignment.AssignmentCode;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.SourceTree;
import sudokulab.formats.assignment.TestData;
import sudokulab.formats.files.Failures;
import sudokulab.formats.files.Scratch;
import sudokulab.formats.files.Traces;
import sudokulab.formats.text.Printable;
import sudokulab.formats.text.Words;
import sudokulab.grader.commands.student.Forecast;
import sudokulab.grader.execution.sandbox.Isolation;
import sudokulab.grader.execution.sandbox.JdkChoice;
import sudokulab.grader.grading.Examiner;
import sudokulab.grader.grading.Host;
import sudokulab.grader.grading.run.Plan;
import sudokulab.grader.grading.score.Scorer;
import sudokulab.grader.intake.Submission;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.Stage;

/**
 * What {@code run_autograder} starts. It reads a zip of the hidden puzzles from standard input, and prints the results
 * as a line of JSON each time that it knows more. The public puzzles come first, so that what a student sees is
 * settled before any hidden run can use up the time or the memory.
 */
public final class Autograder {
    /** The public puzzles get at most this share of the time; the rest is kept for the grade. */
    private static final double PREVIEW_SHARE = 1 / 3.0;

    private static final double DEFAULT_SECONDS = 570;

    /** The solution's folder in the hidden zip. No section can have this name. */
    static final String SOLUTION = "+solution";

    /** An empty file in the hidden zip, which is there if the code is {@linkplain AssignmentCode#borrowed borrowed}. */
    static final String BORROWED = "+borrowed";

    /** Gradescope puts it beside the submission's folder. */
    private static final String METADATA = "submission_metadata.json";

    private Autograder() {}

    private record Hidden(TestData puzzles, AssignmentCode code) {}

    /**
     * Takes the assignment's folder, the submission's folder and, optionally, the seconds that it has. A failure leaves the
     * last results standing.
     */
    public static void main(String[] args) {
        try {
            double seconds = args.length > 2 ? Double.parseDouble(args[2]) : DEFAULT_SECONDS;
            Assignment assignment = Assignment.open(args[0]);
            Path submission = Path.of(args[1]);
            grade(
                    assignment,
                    submission,
                    UploadTime.read(submission.resolveSibling(METADATA), assignment.rubric()),
                    seconds);
        } catch (IOException | InterruptedException | RuntimeException failure) {
            tellStaff("The grader failed", failure);
            System.exit(1);
        }
    }

    private static void grade(Assignment assignment, Path submission, UploadTime upload, double seconds)
            throws IOException, InterruptedException {
        Rubric rubric = assignment.rubric();
        TestData publicData = assignment.publicData(Optional.empty());
        AssignmentCode open = assignment.publicCode();
        Hidden hidden = hidden(System.in, rubric, open);
        Plan plan = new Plan(rubric, hidden.puzzles(), publicData, rubric.strict());
        Host host = new Host(JdkChoice.forIsolation(Isolation.JVM, System.err::println), Isolation.JVM, 1);
        Preview preview = preview(
                () -> Forecast.of(rubric, open, publicData, host, submission, Stage.SEARCH), seconds * PREVIEW_SHARE);
        System.out.println(preview.ungraded().line());
        Traces traces = (doing, failure) -> {
            tellStaff(doing, failure);
            return "";
        };
        try (Scratch scratch = Scratch.create()) {
            Examiner examiner = new Examiner(plan, hidden.code(), host, scratch, traces);
            Examiner.Job job = Examiner.Job.of(Submission.of(submission));
            Evidence evidence = examiner.examine(job, Evidence.NONE, Stage.SEARCH);
            HiddenGrade grade = new HiddenGrade(upload, evidence);
            grade.forStaff().forEach(line -> System.err.println(Printable.lines(line)));
            System.out.println(grade.results(preview).line());
            // The grade is out, and stands if the time ends during the search.
            Evidence searched = examiner.examine(job, evidence, Stage.NEAR_MISS);
            if (searched.nearMiss().isPresent()) {
                Note note = searched.nearMiss().get().note();
                String place = "Near miss in " + note.file() + ", line " + note.line() + ", worth "
                        + Words.number(new Scorer(rubric).nearMissGain(searched)) + " points: ";
                System.err.println(Printable.lines(place + note.staff()));
                System.out.println(
                        new HiddenGrade(upload, searched).results(preview).line());
            }
        }
    }

    /** Runs the public puzzles. If that fails or takes too long, the submission is still graded. */
    static Preview preview(Callable<Forecast> run, double seconds) throws InterruptedException {
        FutureTask<Forecast> forecast = new FutureTask<>(run);
        Thread thread = new Thread(forecast, "public puzzles");
        thread.start();
        try {
            return new Preview(Optional.of(forecast.get(Math.round(seconds * 1000), TimeUnit.MILLISECONDS)));
        } catch (TimeoutException slow) {
            System.err.println("The public puzzles were stopped after " + Words.number(seconds) + " s.");
        } catch (ExecutionException failure) {
            tellStaff("The grader failed on the public puzzles", failure);
        } finally {
            forecast.cancel(true);
            thread.join();
        }
        return new Preview(Optional.empty());
    }

    /** There is no results folder here, so the trace goes to the autograder's output, which only staff see. */
    private static void tellStaff(String what, Throwable failure) {
        System.err.println(Printable.lines(
                what + ": " + Failures.explain(failure) + "\n" + ExceptionUtils.getStackTrace(failure)));
    }

    /** The files are gone again before any student's code runs. */
    private static Hidden hidden(InputStream in, Rubric rubric, AssignmentCode open) throws IOException {
        try (Scratch folder = Scratch.create();
                ZipArchiveInputStream zip = new ZipArchiveInputStream(in)) {
            new Expander().expand(zip, folder.path());
            TestData puzzles = TestData.read(folder.path(), rubric, true);
            return new Hidden(
                    puzzles,
                    new AssignmentCode(
                            open.starter(),
                            open.compiledTests(),
                            SourceTree.java(folder.path().resolve(SOLUTION)),
                            SourceTree.java(folder.path().resolve(Assignment.HIDDEN_TESTS)),
                            Files.exists(folder.path().resolve(BORROWED))));
        }
    }
}
