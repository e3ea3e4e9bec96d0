package sudokulab.grader.commands.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.assignment.Seeds;
import sudokulab.grader.fixtures.Fixture;
import sudokulab.grader.fixtures.Graded;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.grading.tasks.Teaching;

/**
 * Easy labs of format 1, which hold no starter, cut down to one puzzle a section. The tools of commit 4feff89 wrote
 * {@code first-release}, and {@code new --tasks} of commit 089acf2 wrote {@code with-tasks}.
 */
class OldCoursesIT {
    @TempDir
    Path temp;

    @ParameterizedTest
    @CsvSource({"first-release, not-testable", "with-tasks, passed"})
    void theyStillGrade(String name, String taskOnABrokenOne) throws IOException {
        Tree right = Teaching.starter("easylab", "Elimination");
        Tree wrongBox = Teaching.edit(right, "Elimination", "row - row % box", "row / box");
        Path download = Fixture.writeAll(
                List.of(Fixture.of("right", right), Fixture.of("wrong-box", wrongBox)), temp.resolve("class"));
        Graded graded = Graded.by(download, temp.resolve("out"), Teaching.OLD_COURSES.resolve(name));

        assertThat(graded.of("right").score()).isEqualTo(100);
        assertThat(graded.of("wrong-box").json().get("tasks").findValuesAsText("verdict"))
                .containsExactly("failed", taskOnABrokenOne, taskOnABrokenOne);
    }

    @ParameterizedTest
    @ValueSource(strings = {"first-release", "with-tasks"})
    void aCourseThatIsMadeFromOneHasAStarterAndKeepsItsHiddenTests(String name) throws IOException {
        Assignment old = Assignment.open(Teaching.OLD_COURSES.resolve(name).toString());
        Assignment made = NewCourseTest.make(old.folder().toString(), temp.resolve("next"));

        assertThat(made.folder().resolve("starter/tasks.json")).isNotEmptyFile();
        assertThat(made.starter()).isEqualTo(Assignment.open("easy-lab").starter());
        assertThat(made.solution()).isEqualTo(old.solution()).isNotEmpty();
        assertThat(made.wholeCode().hiddenTests())
                .containsOnlyKeys(old.wholeCode().hiddenTests().keySet());
    }

    @Test
    void theirSeedIsKnownByThePuzzlesThatItMakes() throws IOException {
        Assignment old =
                Assignment.open(Teaching.OLD_COURSES.resolve("with-tasks").toString());
        try (NewCourse course = new NewCourse(old, temp.resolve("next"))) {
            course.begin(Seeds.after(old, "second year"), false);
            FileUtils.copyDirectoryToDirectory(
                    old.folder().resolve("hidden").toFile(), course.draft().toFile());
            assertThatThrownBy(course::finish).hasMessageContaining("the same hidden puzzles as");
        }
        assertThat(temp).isEmptyDirectory();
    }
}
