package sudokulab.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the exported run_autograder in Gradescope's folder layout, under a temporary root. */
@EnabledOnOs(OS.LINUX)
class GradescopeIT {
    private static final int LAST_JDK_WITH_ISOLATION = 23;

    /** It reports through a crash, since the feedback quotes that for a public puzzle. */
    private static final String CURIOUS = """
            import java.nio.file.*;
            public class Main {
                public static void main(String[] args) {
                    String seen = "user " + System.getProperty("user.name");
                    try { Files.readAllBytes(Path.of("ROOT/source/hidden.zip")); } catch (Exception e) { seen += ", no read"; }
                    try { Files.writeString(Path.of("ROOT/results/mine.json"), "{}"); } catch (Exception e) { seen += ", no write"; }
                    throw new IllegalStateException(seen + " <b>");
                }
            }
            """;

    private static final String LATE = "\"due\": \"2026-03-02T23:59:00-05:00\", \"late\": {\"percentPerDay\": 10}, ";

    private static Path home;
    private static Path zip;
    private static Path solver;
    private static String settings;

    @TempDir
    Path root;

    @BeforeAll
    static void export(@TempDir Path shared) throws Exception {
        home = Built.install(shared);
        Path small = Built.smallAssignment(shared.resolve("small"));
        // With a starter of its own that is empty, the export has no tests to compile.
        Files.createDirectories(small.resolve("starter/src/main/java"));
        Files.createDirectories(small.resolve("solution/src/main/java"));
        solver = home.resolve("lib/reference.jar");
        zip = shared.resolve("autograder.zip");
        settings = Terminal.in(shared)
                .run(home.resolve("sudokulab"), "export", "gradescope", "--assignment", small, "--out", zip)
                .exits(0);
    }

    @BeforeEach
    void layOut() throws Exception {
        Terminal.need(Runtime.version().feature() <= LAST_JDK_WITH_ISOLATION, "a JDK 17 to 23");
        Terminal.need(!Terminal.ROOT || Terminal.in(root).has("runuser"), "runuser");
        Built.unzip(zip, Built.open(root).resolve("source"));
        Files.copy(
                root.resolve("source/run_autograder"),
                root.resolve("run_autograder"),
                StandardCopyOption.COPY_ATTRIBUTES);
        Files.createDirectory(root.resolve("submission"));
        Built.open(root.resolve("results"));
    }

    @Test
    void showsPublicResultsAtOnceAndHiddenOnesAfterPublishing() throws Exception {
        assertThat(settings)
                .contains(
                        "Autograder points: 7.",
                        "3 points for the essay",
                        "Memory: 960 MB",
                        "hidden puzzles come with sudokulab");
        Terminal.in(root).run("bash", "-n", "source/setup.sh").exits(0);
        Files.copy(solver, root.resolve("submission/solver.jar"));
        Files.writeString(root.resolve("submission/essay.txt"), "It only searches.");
        JsonNode results = results();

        assertThat(results.get("score").asDouble()).isEqualTo(9);
        assertThat(results.at("/extra_data/status").asText()).isEqualTo("graded");
        assertThat(tests(results, "after_published"))
                .extracting(test -> test.get("name").asText() + " " + test.get("score") + "/" + test.get("max_score"))
                .containsExactly("9x9 7.0/7.0", "16x16 (extra credit) 2.0/0.0", "Feedback 0.0/0.0");
        assertThat(tests(results, "visible")).noneMatch(test -> test.has("score"));
        assertThat(results.get("output").asText() + tests(results, "visible"))
                .contains("Public 9x9: 1 of 1 correct", "name.txt needs your name")
                .doesNotContain("Hidden ", "extra credit");
        assertThat(results.get("leaderboard")).as("no larger board is public").isEmpty();
    }

    @Test
    void showsTheFailingTaskAtOnceAndWhatTheHiddenTestsDecideOnlyLater(@TempDir Path own) throws Exception {
        Path rubric = Built.smallAssignment(own.resolve("small")).resolve("rubric.json");
        String tasks =
                "{ \"id\": \"tasks\", \"kind\": \"tasks\", \"points\": 4, \"tasks\": [1, 2] }, { \"id\": \"essay\"";
        Files.writeString(
                rubric,
                Files.readString(rubric)
                        .replace("{ \"id\": \"essay\"", tasks)
                        .replace("\"limits\"", LATE + "\"limits\""));
        Files.writeString(
                root.resolve("submission_metadata.json"), "{\"created_at\": \"2026-03-02T21:30:00.5-08:00\"}");
        Terminal.in(own)
                .run(home.resolve("sudokulab"), "export", "gradescope", "--assignment", rubric, "--out", "tasks.zip")
                .exits(0);
        Files.move(root.resolve("source"), own.resolve("replaced"));
        Built.unzip(own.resolve("tasks.zip"), root.resolve("source"));
        String right =
                Files.readString(Built.CHECKOUT.resolve("reference/src/main/java/sudokulab/csse413/Backtracking.java"));
        Files.writeString(root.resolve("submission/Backtracking.java"), right.replace("row - row % box", "row / box"));
        JsonNode results = results();

        assertThat(results.get("output").asText()).contains("What fails in task 1", "waits for task 1");
        assertThat(tests(results, "visible").toString()).contains("Public: task 1 (check a value)", "0 of 2 passed");
        assertThat(tests(results, "after_published").toString()).contains("Tasks: 1 of 2 passed; task 1 failed.");
        assertThat(results.get("score").asDouble()).as("2 points, one day late").isEqualTo(1.8);
        assertThat(Built.files(Built.unzip(root.resolve("source/open/lib/tasks.jar"), own.resolve("open"))))
                .noneMatch(file -> file.toString().matches(".*(HiddenTask|/Backtracking.class).*"));
    }

    @Test
    void withNoCourseItMakesPrivatePuzzlesOnceAndKeepsThem(@TempDir Path own) throws Exception {
        Terminal instructor = Terminal.in(own);
        List<String> said = new ArrayList<>();
        for (String name : List.of("a.zip", "b.zip")) {
            said.add(instructor
                    .run(home.resolve("sudokulab"), "export", "gradescope", "--assignment", "easy-lab", "--out", name)
                    .exits(0));
        }
        assertThat(said.get(0)).contains("kept in easy-lab-hidden").doesNotContain("Warning");
        assertThat(said.get(1)).doesNotContain("Making");
        assertThat(own.resolve("a.zip")).hasSameBinaryContentAs(own.resolve("b.zip"));
        for (String secret : List.of("a.zip", "easy-lab-hidden")) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(own.resolve(secret))))
                    .endsWith("------");
        }
    }

    @Test
    void aProgramCanReachNeitherTheHiddenPuzzlesNorTheResults() throws Exception {
        Files.writeString(root.resolve("submission/Main.java"), CURIOUS.replace("ROOT", root.toString()));
        // A program is always told that its user is "student", so the script says whom it starts the grader as.
        Path script = root.resolve("run_autograder");
        String telling = "sh -c 'id -un >\"$0\"; exec \"$@\"' \"$root/user.txt\" timeout -k";
        Files.writeString(script, Files.readString(script).replace("timeout -k", telling));
        JsonNode results = results();

        assertThat(root.resolve("user.txt")).hasContent(Terminal.ROOT ? "nobody" : System.getProperty("user.name"));
        assertThat(results.get("output").asText()).contains("user student, no read, no write <b>");
        assertThat(results.get("score").asDouble()).isZero();
        assertThat(root.resolve("results").toFile().list()).containsExactly("results.json");
        if (Terminal.ROOT) {
            // File permissions protect both, even if the JVM's own isolation fails.
            Terminal nobody = Terminal.in(root).asOrdinaryUser();
            nobody.run("test", "-r", "source/hidden.zip").exits(1);
            nobody.run("test", "-w", "results/results.json", "-o", "-w", "results")
                    .exits(1);
        }
    }

    @Test
    void aRunThatEndsAsIfTheContainerKilledItIsNoFinalZero() throws Exception {
        Files.writeString(
                root.resolve("submission/Main.java"),
                "public class Main { public static void main(String[] args) { System.exit(137); } }");
        JsonNode results = results();

        assertThat(results.get("output").asText()).startsWith("NOT FINAL.").contains("memory");
        assertThat(results.at("/extra_data/status").asText()).isEqualTo("grader-error");
    }

    @Test
    void aBrokenGraderLeavesResultsThatSaySo() throws Exception {
        Files.writeString(root.resolve("source/open/lib/grader.jar"), "damaged");
        assertThat(results().get("output").asText()).startsWith("NOT GRADED.");
    }

    @Test
    void soDoesOneThatRunsOutOfTime() throws Exception {
        Path script = root.resolve("run_autograder");
        Files.writeString(script, Files.readString(script).replace("seconds=570", "seconds=0.1"));
        assertThat(results().get("output").asText()).startsWith("NOT GRADED.");
    }

    /** Runs the autograder, and holds its results to Gradescope's specification. */
    private JsonNode results() throws IOException, InterruptedException {
        Terminal.in(root).run(root.resolve("run_autograder")).exits(0);
        JsonNode results = Built.json(root.resolve("results/results.json"));
        assertThat(results.fieldNames())
                .toIterable()
                .isSubsetOf(
                        "score",
                        "output",
                        "output_format",
                        "visibility",
                        "stdout_visibility",
                        "extra_data",
                        "tests",
                        "leaderboard");
        assertThat(results.get("score").isNumber()).isTrue();
        assertThat(results.get("stdout_visibility").asText()).isEqualTo("hidden");
        assertThat(results.findValuesAsText("output_format")).containsOnly("text");
        assertThat(results.get("tests")).isNotEmpty().allSatisfy(test -> {
            assertThat(test.fieldNames())
                    .toIterable()
                    .contains("name", "output_format")
                    .isSubsetOf("name", "score", "max_score", "status", "output", "output_format", "visibility");
            assertThat(test.get("visibility").asText()).isIn("visible", "after_published");
            assertThat(test.path("status").asText("passed")).isIn("passed", "failed");
        });
        return results;
    }

    private static List<JsonNode> tests(JsonNode results, String visibility) {
        List<JsonNode> tests = new ArrayList<>();
        results.get("tests").forEach(tests::add);
        tests.removeIf(test -> !test.get("visibility").asText().equals(visibility));
        return tests;
    }
}
