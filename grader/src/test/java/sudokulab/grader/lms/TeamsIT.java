package sudokulab.grader.lms;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.grader.fixtures.Course;
import sudokulab.grader.fixtures.Essays;
import sudokulab.grader.fixtures.Graded;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.testing.Cli;

/** Rosters through the real commands. The submissions hold no program, so their solution files decide the score. */
class TeamsIT {
    @TempDir
    Path temp;

    @Test
    void aMoodleGroupDownloadGoesRoundAndKeepsItsRoster() throws IOException {
        Course course = Course.create(temp.resolve("course"));
        Path rubric = course.folder().resolve("rubric.json");
        Files.writeString(
                rubric,
                Files.readString(rubric)
                        .replace(
                                "\"sections\"",
                                "\"due\": \"2026-03-01T23:59:00\", \"late\": {\"percentPerDay\": 10}, \"sections\""));
        Tree groups = Course.paperwork()
                .under("Group 1_2_assignsubmission_file")
                .with(Tree.of("essay.txt", Essays.TEXT).under("AB testers_1_assignsubmission_file"));
        Path download = Files.write(temp.resolve("download.zip"), groups.zip());
        Path worksheet = Files.writeString(temp.resolve("worksheet.csv"), RoundTripTest.worksheet(1));
        Path out = temp.resolve("out");

        Graded graded = course.grade(download, out, "--roster", worksheet);
        assertThat(graded.of("2").json().get("members").findValuesAsText("id")).containsExactly("1", "2");
        assertThat(graded.of("2").json().get("latePenalty").asDouble()).isEqualTo(0.4);
        assertThat(graded.results().get("absent").findValuesAsText("status"))
                .containsExactly("not-downloaded", "absent");

        Files.writeString(
                out.resolve("marks.csv"),
                "id,essay,comment,adjustment,reason\n2,16,,,\n1,10,,,\nmember 4,,,-1,Did little\n");
        Graded forgotten = course.grade(download, out);
        assertThat(forgotten.run().err())
                .contains("Using the roster as it was read")
                .doesNotContain("Other members");
        Cli.run("export", "moodle", out, "--worksheet", worksheet, "--out", temp.resolve("up"), "--include-pending");
        assertThat(Importers.moodle(Files.readString(temp.resolve("up/moodle-worksheet.csv")), 60))
                .isEqualTo(Map.of("1", 18.0, "2", 18.0, "3", 9.0, "4", 8.0));

        Graded dropped = course.grade(download, out, "--forget-roster");
        assertThat(dropped.run().err()).contains("Other members, times or due dates than before: 1 and 2.");
        assertThat(dropped.of("2").score()).isEqualTo(20);
    }
}
