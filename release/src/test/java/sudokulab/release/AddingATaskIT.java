package sudokulab.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Follows docs/adding-a-task.md in an unpacked release, and then takes the course from a student's check to a grade. */
@DisabledOnOs(OS.WINDOWS)
class AddingATaskIT {
    /** A code block, with the paragraph that leads to it. */
    private static final Pattern STEP = Pattern.compile("(?s)\n\n((?:(?!\n\n).)*)\n\n```(\\w+)\n(.*?)```");

    private static final String TASK = "src/main/java/sudokulab/csse413/LeastConstraining.java";
    private static final String SEARCH = "src/main/java/sudokulab/csse413/Backtracking.java";
    private static final JsonMapper JSON = new JsonMapper();

    @TempDir
    Path temp;

    @Test
    void aTwelfthTaskIsPostedSolvedAndGradedByAnotherInstallation() throws Exception {
        Path home = Built.install(temp.resolve("first"));
        // Puzzles that are large or need search take most of the time of making a course, and have no part in this.
        Path rubric = Built.dropExtraCredit(home.resolve("assignments/csse413"));
        Files.writeString(
                rubric,
                Files.readString(rubric)
                        .replace("\"needs-search\"", "\"elimination-finishes\", \"answer\": \"solution\""));
        Path course = home.resolve("my-course");
        for (MatchResult step : STEP.matcher(Files.readString(home.resolve("docs/adding-a-task.md")))
                .results()
                .toList()) {
            follow(home, step.group(1), step.group(2), step.group(3));
            Built.keepOnePuzzleASection(course.resolve("hidden"), course.resolve("public"));
        }

        assertThat(Files.size(home.resolve("my-course.zip"))).isLessThan(6_000_000);
        Path project = Built.unzip(home.resolve("my-course.zip"), temp).resolve("my-course");
        assertThat(project.resolve(TASK)).content().contains("TaskNotStarted(12");
        Files.copy(course.resolve("solution/" + SEARCH), project.resolve(SEARCH), StandardCopyOption.REPLACE_EXISTING);
        String solved = Files.readString(course.resolve("solution/" + TASK));
        Files.writeString(project.resolve(TASK), solved);
        Files.writeString(project.resolve("name.txt"), "Sample Student\n");
        Files.writeString(project.resolve("essay.txt"), "It only searches. ".repeat(150));
        assertThat(Terminal.in(project).run("./sudokulab", "pack").exits(0))
                .containsPattern("Task 12 +order the values +passed");
        Path download = Files.createDirectories(temp.resolve("download/backwards"));
        Files.copy(project.resolve("submission.zip"), download.resolveSibling("right.zip"));
        Files.writeString(download.resolve("LeastConstraining.java"), solved.replace("-> peersWith", "-> -peersWith"));
        Files.copy(project.resolve(SEARCH), download.resolve("Backtracking.java"));

        assertThat(grades(Built.install(temp.resolve("second")), course))
                .containsExactly("backwards 36.0 + 0.0, task 12 failed", "right 40.0 + 3.0, task 12 passed");
        assertThat(temp.resolve("results/feedback/backwards.txt")).content().contains("Do you count the row");
    }

    /** Runs a command, saves a file, or adds to a list in a file, as the paragraph says. */
    private static void follow(Path home, String paragraph, String language, String block) throws Exception {
        if (language.equals("sh")) {
            Terminal.in(home).run("sh", "-c", block).exits(0);
            return;
        }
        Path file = home.resolve(found("`(my-course/[^`]+)`", paragraph));
        if (language.equals("java")) {
            Files.writeString(file, block);
        } else {
            ObjectNode json = (ObjectNode) Built.json(file);
            json.withArray(found("end of `\"(\\w+)\"`", paragraph)).add(JSON.readTree(block));
            Files.writeString(file, json.toString());
        }
    }

    private static String found(String pattern, String paragraph) {
        Matcher match = Pattern.compile(pattern).matcher(paragraph);
        assertThat(match.find()).as("%s in: %s", pattern, paragraph).isTrue();
        return match.group(1);
    }

    private List<String> grades(Path home, Path course) throws IOException, InterruptedException {
        Terminal.in(temp)
                .run(home.resolve("sudokulab"), "grade", "download", "--assignment", course, "--out", "results")
                .exits(0);
        return Built.json(temp.resolve("results/results.json"))
                .get("submissions")
                .valueStream()
                .map(grade ->
                        grade.get("id").asText() + " " + grade.get("score").asDouble() + " + "
                                + grade.get("extraCredit").asDouble() + ", task 12 "
                                + grade.at("/tasks/11/verdict").asText())
                .toList();
    }
}
