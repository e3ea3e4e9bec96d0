package sudokulab.grader.grading.tasks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.assignment.AssignmentCode;
import sudokulab.formats.assignment.SourceTree;
import sudokulab.formats.assignment.Starter;
import sudokulab.formats.files.Scratch;
import sudokulab.grader.fixtures.Course;

class TaskSuiteTest {
    @TempDir
    Path temp;

    @ParameterizedTest
    @CsvSource({
        "false, task6UsesAc3AtEveryStep, false, true",
        "false, task6SolvesOtherBoards,  false, false",
        "false, task6SolvesOtherBoards,  true,  true",
        "true,  task6UsesAc3AtEveryStep, true,  false"
    })
    void onlyACourseWithoutAStarterMayHavePostedOtherTests(
            boolean ownStarter, String method, boolean givenClassChanged, boolean expected) throws IOException {
        Path folder = Course.smallest(temp.resolve("course")).folder();
        Files.writeString(folder.resolve("rubric.json"), TaskRubric.withTasks(Assignment.open(folder.toString())));
        if (ownStarter) {
            SourceTree.write(
                    folder.resolve(Starter.FOLDER),
                    Starter.bundled("sudokulab.csse413").asFolder());
            Files.createDirectories(folder.resolve(Assignment.SOLUTION).resolve(Starter.SOURCES));
        }
        Assignment course = Assignment.open(folder.toString());
        AssignmentCode code = course.codeFor(course.hiddenData(Optional.empty()));
        TaskSuite suite = new TaskSuite(course.rubric(), code, Teaching.compilers(), new Scratch(temp));

        assertThat(suite.mayBeStricterThanPosted(new TestJar.Test(6, "ATest", method, 3, false), givenClassChanged))
                .isEqualTo(expected);
    }
}
