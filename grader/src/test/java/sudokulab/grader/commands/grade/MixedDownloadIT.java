package sudokulab.grader.commands.grade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.formats.assignment.Language;
import sudokulab.grader.execution.python.Pythons;
import sudokulab.grader.execution.script.ScriptCourse;
import sudokulab.grader.fixtures.Course;
import sudokulab.grader.fixtures.Grade;
import sudokulab.grader.fixtures.Graded;
import sudokulab.grader.fixtures.Program;
import sudokulab.grader.fixtures.Repo;
import sudokulab.grader.fixtures.Tree;

/** Real programs out of real commits, and out of files that Canvas has renamed. {@link WhichCommitTest} has the rules. */
class MixedDownloadIT {
    private static Graded graded;
    private static String fix;

    @BeforeAll
    static void gradeOnce(@TempDir Path temp) throws IOException {
        Course course = ScriptCourse.allowing(temp.resolve("course"), 4, Language.JAVA, Language.PYTHON);
        course.keepOneHiddenCase();
        Path rubric = course.folder().resolve("rubric.json");
        String policy = "\"due\": \"2026-03-02T23:59:00Z\", \"late\": {\"percentPerDay\": 10}, \"sections\"";
        Files.writeString(rubric, Files.readString(rubric).replace("\"sections\"", policy));

        Path download = temp.resolve("download");
        Repo repo = new Repo(download.resolve("fixed-late"));
        repo.commit("2026-03-02T20:00Z", Tree.of("Sudoku.java", Program.PLAIN.source() + "}"));
        fix = repo.commit("2026-03-03T20:00Z", Program.PLAIN.sources()).name();
        new Repo(download.resolve("empty"));
        Tree.of("parts_11_900_lab.zip", Program.PLAIN.sources().zip())
                .with("parts_11_901_lab-2.zip", Tree.of("name.txt", "Two Parts").zip())
                .with("often_12_902_engine-0b1c2d3e-4f5a-4b6c-8d7e-9f0a1b2c3d4e.py", Pythons.SOLVE)
                .with("often_12_903_main.py", "from engine import solve\n" + Pythons.FILES + "work(sys.argv[1])\n")
                .writeTo(download);
        graded = course.grade(download, temp.resolve("out"));
    }

    @Test
    void bothCommitsAreRunAndTheBetterCounts() throws IOException {
        assertGraded("fixed-late", 32.4);
        assertThat(graded.of("fixed-late").feedback()).contains(fix.substring(0, 7));
        assertThat(graded.of("empty").score()).isZero();
        assertThat(graded.of("empty").feedback()).contains("Your repository holds no commit.");
    }

    @Test
    void aNumberedZipIsASecondPartAndNoNewerAttempt() {
        assertGraded("11", 36);
    }

    @Test
    void aModuleThatCanvasGaveAUuidIsImportedByItsOwnName() throws IOException, InterruptedException {
        ScriptCourse.need(Language.PYTHON);
        assertGraded("12", 36);
    }

    private static void assertGraded(String id, double score) {
        Grade grade = graded.of(id);
        assertThat(grade.status() + " " + grade.score()).as(grade.feedback()).isEqualTo("graded " + score);
    }
}
