package sudokulab.grader.commands.course;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.assignment.TestData;
import sudokulab.formats.files.Scratch;
import sudokulab.grader.grading.tasks.CourseTasks;
import sudokulab.grader.intake.archives.ZipBuilder;

class CourseProofIT {
    @TempDir
    Path temp;

    @Test
    void aCopyOfASecretFileIsFoundUnderAnyName() throws IOException {
        Assignment course = NewCourseTest.make("easy-lab", temp.resolve("lab"));
        Files.writeString(course.folder().resolve("solution/answer.svg"), "<svg/>");
        CourseProof proof = new CourseProof(course, course.wholeCode());
        ZipBuilder starter = new ZipBuilder();
        course.starter().asFolder().forEach(starter::add);
        assertThatCode(() -> proof.leaksNothingInto(starter)).doesNotThrowAnyException();

        for (String secret : List.of(
                "solution/answer.svg",
                "hidden/tasks/HiddenTaskTest.java",
                "solution/src/main/java/sudokulab/easylab/Elimination.java")) {
            ZipBuilder zip = new ZipBuilder()
                    .add("innocent", Files.readAllBytes(course.folder().resolve(secret)));
            assertThatThrownBy(() -> proof.leaksNothingInto(zip))
                    .hasMessageContainingAll(Path.of(secret).toString(), "as innocent");
        }
    }

    @Test
    void aSolutionThatLosesPointsIsRefused() throws Exception {
        Assignment course = NewCourseTest.make("easy-lab", temp.resolve("lab"));
        Path solution = course.folder().resolve("solution/src/main/java/sudokulab/easylab/Elimination.java");
        Files.writeString(
                solution, Files.readString(solution).replace("while (next.isPresent()", "if (next.isPresent()"));
        TestData all = course.publicData(Optional.empty());
        TestData two = new TestData(
                all.folder(), List.of(all.of("easy").get(0), all.of("easy").get(4)));
        Scratch scratch = new Scratch(temp);
        CourseTasks tasks = new CourseTasks(course.rubric(), course.publicCode(), scratch);
        CourseProof proof = new CourseProof(course, course.wholeCode());
        assertThatThrownBy(() -> proof.solutionEarnsFullMarks(tasks.publicJar(), two, scratch))
                .hasMessageContaining("The solution: it earns 40 of 80 points in easy.");
    }
}
