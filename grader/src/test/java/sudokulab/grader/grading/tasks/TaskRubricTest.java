package sudokulab.grader.grading.tasks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.assignment.AssignmentCode;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.Section;
import sudokulab.formats.assignment.Starter;
import sudokulab.formats.files.Scratch;

class TaskRubricTest {
    @TempDir
    Path temp;

    @Test
    void csse413GetsPointsForTheRequiredTasksAndProofForEachTier() throws IOException {
        Rubric rubric = withTasks("csse413").rubric();
        assertThat(rubric.total()).isEqualTo(60);
        assertThat(rubric.taskSections())
                .containsExactly(new Section.Tasks("tasks", 12, false, Map.of(1, 6.0, 2, 6.0)));
        assertThat(rubric.puzzleSections())
                .extracting(Section.Puzzles::tasksNeeded)
                .containsExactly(
                        "",
                        "",
                        "tasks 3 to 6 or tasks 8 to 11",
                        "tasks 3 to 7 or tasks 8 to 11",
                        "tasks 3 to 7 or tasks 8 to 11");
    }

    @Test
    void easyLabKeepsItsTotalAndASecondTimeChangesNothing() throws IOException {
        Assignment once = withTasks("easy-lab");
        assertThat(once.rubric().total()).isEqualTo(100);
        assertThat(once.rubric().taskSections().get(0).taskPoints().keySet()).containsExactly(1, 2, 3);
        assertThat(once.rubricFile()).hasContent(TaskRubric.withTasks(once));
    }

    @Test
    void aRubricThatNamesATaskWithoutTestsIsRefused() throws IOException {
        String text = Files.readString(withTasks("easy-lab").rubricFile());
        assertRefused(text.replace("\"3\":", "\"4\":"), "names task 4, but sudokulab.easylab has tasks 1 to 3");
        assertRefused(text.replace("sudokulab.easylab", "mine"), "their list is missing");
    }

    private void assertRefused(String text, String complaint) throws IOException {
        Rubric rubric = Assignment.open(
                        Files.writeString(temp.resolve("other.json"), text).toString())
                .rubric();
        assertThatThrownBy(() -> new TaskSuite(
                        rubric,
                        AssignmentCode.of(Starter.bundled(rubric.starterPackage())),
                        Teaching.compilers(),
                        new Scratch(temp)))
                .hasMessageContaining(complaint);
    }

    private Assignment withTasks(String id) throws IOException {
        String text = TaskRubric.withTasks(Assignment.open(id));
        return Assignment.open(
                Files.writeString(temp.resolve("rubric.json"), text).toString());
    }
}
