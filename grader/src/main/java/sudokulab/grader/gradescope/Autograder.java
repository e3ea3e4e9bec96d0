package sudokulab.grader.gradescope;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import sudokulab.grader.assignment.Assignment;
import sudokulab.grader.assignment.Rubric;
import sudokulab.grader.assignment.TestData;
import sudokulab.grader.batch.Examiner;
import sudokulab.grader.batch.Host;
import sudokulab.grader.files.Failures;
import sudokulab.grader.files.Scratch;
import sudokulab.grader.intake.Submission;
import sudokulab.grader.result.Evidence;
import sudokulab.grader.run.Plan;
import sudokulab.grader.sandbox.Isolation;
import sudokulab.grader.sandbox.Jdk;
import sudokulab.grader.student.Forecast;
import sudokulab.grader.text.Printable;
import sudokulab.kit.BadFile;

/**
 * What {@code run_autograder} starts. It reads a zip of the hidden puzzles from standard input, and prints the results
 * as a line of JSON each time that it knows more. The hidden puzzles come first: if time runs out later, the grade
 * stands.
 */
public final class Autograder {
    private Autograder() {}

    /** Takes the assignment's id and the submission's folder. A failure leaves the last results standing. */
    public static void main(String[] args) {
        try {
            grade(Assignment.open(args[0]), Path.of(args[1]));
        } catch (IOException | InterruptedException | RuntimeException failure) {
            System.err.println(Printable.lines("The grader failed: " + Failures.explain(failure)));
            System.exit(1);
        }
    }

    private static void grade(Assignment assignment, Path submission) throws IOException, InterruptedException {
        Rubric rubric = assignment.rubric();
        TestData publicData = assignment.publicData(Optional.empty());
        Plan plan = new Plan(rubric, hidden(System.in, rubric), publicData, rubric.strict());
        Host host = new Host(Jdk.current(), Isolation.JVM, 1);
        Evidence evidence;
        try (Scratch scratch = Scratch.create();
                Examiner examiner = new Examiner(plan, host, scratch)) {
            evidence = examiner.examine(Submission.of(submission));
        }
        Grade grade = new Grade(rubric, evidence);
        grade.forStaff().forEach(line -> System.err.println(Printable.lines(line)));
        System.out.println(grade.results(Optional.empty()).line());
        Forecast forecast = Forecast.of(rubric, publicData, host, submission);
        System.out.println(grade.results(Optional.of(forecast)).line());
    }

    /** The files are gone again before any student's code runs. */
    private static TestData hidden(InputStream in, Rubric rubric) throws IOException {
        try (Scratch folder = Scratch.create();
                ZipInputStream zip = new ZipInputStream(in)) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                Path file = folder.path().resolve(entry.getName()).normalize();
                if (!file.startsWith(folder.path())) {
                    throw new BadFile("hidden.zip", "\"" + entry.getName() + "\" leads out of the archive.");
                } else if (!entry.isDirectory()) {
                    Files.createDirectories(file.resolveSibling(""));
                    Files.copy(zip, file);
                }
            }
            return TestData.read(folder.path(), rubric, true);
        }
    }
}
