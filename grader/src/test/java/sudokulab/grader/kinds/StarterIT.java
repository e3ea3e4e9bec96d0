package sudokulab.grader.kinds;

import static org.assertj.core.api.Assertions.assertThat;
import static sudokulab.grader.fixtures.Program.PLAIN;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.formats.assignment.Assignment;
import sudokulab.grader.fixtures.Fixture;
import sudokulab.grader.fixtures.Grade;
import sudokulab.grader.fixtures.Graded;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.grading.tasks.Teaching;
import sudokulab.grader.testing.Cli;

/** The bundled assignments, with their real points and rules, and some of their puzzles. */
class StarterIT {

    @TempDir
    Path temp;

    @Test
    void csse413() throws IOException {
        Graded graded = grade(
                "csse413",
                Fixture.of(
                        "reference",
                        Teaching.DONE.only(path -> !path.contains("easylab")).under("src/main/java")),
                Fixture.uploading("untouched", Teaching.STUBS),
                Fixture.of("plain", PLAIN));

        assertThat(graded.of("reference").score()).isEqualTo(40);
        assertThat(graded.of("reference").extraCredit()).isEqualTo(15);
        assertThat(graded.of("reference").json().get("pending").asDouble()).isEqualTo(20);
        assertThat(graded.of("reference").notes("code")).isEmpty();

        assertThat(graded.of("plain").score()).isEqualTo(40);
        assertThat(graded.of("plain").extraCredit()).isZero();
        assertThat(graded.of("plain").cases("16x16", "verdict")).containsExactly("timeout", "skipped", "skipped");

        assertUntouched(graded.of("untouched"));
    }

    @Test
    void easyLab() throws IOException {
        Tree changedFile = Teaching.DONE.only(path -> path.endsWith("Elimination.java"));
        Graded graded = grade(
                "easy-lab",
                Fixture.of("reference", Teaching.DONE),
                Fixture.uploading("untouched", Teaching.STUBS),
                Fixture.of("only-the-changed-file", changedFile),
                Fixture.of("guesses", PLAIN));

        assertThat(graded.of("reference").score()).isEqualTo(100);
        assertThat(graded.of("only-the-changed-file").score()).isEqualTo(100);
        assertThat(graded.of("only-the-changed-file").notes("code")).contains("starter-files");
        assertThat(graded.of("guesses").cases("easy", "verdict")).containsOnly("correct");
        assertThat(graded.of("guesses").cases("stuck", "verdict")).contains("wrong");
        assertUntouched(graded.of("untouched"));
    }

    private static void assertUntouched(Grade grade) {
        assertThat(grade.score()).isZero();
        assertThat(grade.status()).isEqualTo("graded");
        assertThat(grade.feedback()).contains("Not started: task 1 (", "task 2 (", "task 3 (");
    }

    private Graded grade(String assignment, Fixture... fixtures) throws IOException {
        // The solvers are run on all the bundled puzzles in the reference's tests, without a JVM for each.
        Path hidden = temp.resolve("hidden");
        Tree.read(Cli.ROOT.resolve("testdata/hidden/" + assignment))
                .only(path -> path.matches("16x16/.*|.*(9[AD]|25A|36A|board[AFH])(Solution)?\\.txt"))
                .writeTo(hidden);
        Path submissions = Fixture.writeAll(List.of(fixtures), temp.resolve("class"));
        // Plain backtracking waits out this limit, and the reference needs but a fraction of it.
        String rubric = Files.readString(Assignment.open(assignment).rubricFile())
                .replace("16, \"seconds\": 5", "16, \"seconds\": 1.5");
        Path course = Tree.of("rubric.json", rubric).writeTo(temp.resolve("course"));
        return Graded.by(submissions, temp.resolve("out"), course, "--hidden", hidden);
    }
}
