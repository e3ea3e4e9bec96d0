package sudokulab.grader.commands.grade;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.grader.fixtures.Course;
import sudokulab.grader.fixtures.Fixture;
import sudokulab.grader.fixtures.Graded;
import sudokulab.grader.fixtures.Program;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.fixtures.Writes;
import sudokulab.grader.report.publish.Reports;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.grader.testing.Cli;

/** Stopping, resuming, regrading and sharing out the work all end in the scores of one unbroken run. */
class NothingLostIT {
    private static final List<Fixture> CLASS = List.of(
            Fixture.of("plain", Program.PLAIN),
            Fixture.of("prints", Program.PLAIN.writing(Writes.PRINTED)),
            Fixture.of("no-compile", Program.PLAIN.solving("solved = ;")));

    private static final String ISOLATION = Runtime.version().feature() <= 23 ? "auto" : "none";

    @TempDir
    static Path shared;

    private static Graded unbroken;

    @TempDir
    Path temp;

    private Course course;
    private Path submissions;
    private Path out;

    @BeforeAll
    static void gradeOnce() throws IOException {
        unbroken = Fixture.grade(course(shared), shared, CLASS, "--isolation", ISOLATION);
        assertThat(scores(unbroken.results())).containsExactly("no-compile 4.0", "plain 40.0", "prints 38.0");
    }

    @BeforeEach
    void layOut() throws IOException {
        course = course(temp);
        submissions = Fixture.writeAll(CLASS, temp.resolve("class"));
        out = temp.resolve("out");
    }

    @Test
    void aRunKilledAtRandomPointsGoesOnWhereItStopped() throws Exception {
        Tree before = Tree.read(submissions);
        Random random = new Random(5);
        for (int round = 0; round < 2; round++) {
            Process grader = start(round);
            for (int waited = 0; waited < 12_000 && grader.isAlive() && stored() <= round; waited++) {
                Thread.sleep(10);
            }
            Thread.sleep(random.nextInt(300));
            // First as by kill -9, then as by Ctrl-C.
            if (round == 1) {
                grader.destroy();
            } else {
                grader.destroyForcibly();
            }
            assertThat(grader.waitFor(60, TimeUnit.SECONDS)).isTrue();
        }
        Reports.publish(new ResultsFolder(out));
        int done = results().get("submissions").size();
        Graded resumed = grade();

        assertThat(scores(resumed.results())).isEqualTo(scores(unbroken.results()));
        assertThat(ran(resumed)).hasSize(CLASS.size() - done);
        assertThat(Tree.read(submissions).zip()).isEqualTo(before.zip());
    }

    @Test
    void twoGradersOnOneFolderTakeTurns() throws Exception {
        Process other = start(0);
        for (int waited = 0; waited < 12_000 && other.isAlive() && !new ResultsFolder(out).started(); waited++) {
            Thread.sleep(10);
        }
        Graded own = grade();
        assertThat(other.waitFor(180, TimeUnit.SECONDS)).isTrue();
        assertThat(List.of(other.exitValue(), own.run().status())).containsOnly(0);

        assertThat(scores(results())).isEqualTo(scores(unbroken.results()));
        assertThat(Files.readString(temp.resolve("0.log")).lines())
                .filteredOn(line -> line.matches("\\[\\d/3] plain: 40.*"))
                .hasSize(1);
        assertThat(ran(own)).isEmpty();
        assertThat(own.run().err()).contains("Another grader is at work", "3 submissions unchanged");
    }

    @Test
    void sharesJoinToTheWholeAndMissingOnesAreNamed() throws IOException {
        int first = ran(grade("--shard", "1/2")).size();
        assertThat(Cli.run("report", out).out()).contains("2/2");
        int second = ran(grade("--shard", "2/2")).size();

        assertThat(List.of(first, second)).allMatch(count -> count > 0);
        assertThat(first + second).isEqualTo(CLASS.size());
        assertThat(scores(results())).isEqualTo(scores(unbroken.results()));
    }

    @Test
    void aSecondRunRedoesOnlyWhatChanged() throws IOException {
        Tree.read(unbroken.folder()).writeTo(out);
        assertThat(ran(grade())).isEmpty();

        editRubric("\"points\": 26", "\"points\": 30");
        Graded repointed = grade();
        assertThat(ran(repointed)).isEmpty();
        assertThat(repointed.of("plain").score()).isEqualTo(44);

        Fixture.writeAll(List.of(Fixture.of("no-compile", Program.PLAIN)), submissions);
        Files.writeString(out.resolve("overrides.json"), """
                { "format": 1, "submissions": {
                  "prints": { "mainClass": "Sudoku" }, "plain": { "score": 1, "reason": "A test." } } }""");
        Graded changed = grade();
        assertThat(ran(changed)).containsExactlyInAnyOrder("no-compile", "prints");
        assertThat(changed.of("no-compile").score()).isEqualTo(44);
        assertThat(changed.of("plain").score()).isEqualTo(1);
    }

    @Test
    void newDataOrLimitsRunTheirCasesAndKeepTheOthers() throws IOException {
        Tree.read(unbroken.folder()).writeTo(out);
        Course.data("public")
                .only(path -> path.startsWith("9x9/sudoku9Medium"))
                .writeTo(course.folder().resolve("hidden"));
        Graded more = grade();
        assertThat(more.of("plain").cases("9x9", "verdict")).containsExactly("correct", "correct");
        assertThat(more.of("plain").cases("9x9", "millis"))
                .containsAll(unbroken.of("plain").cases("9x9", "millis"));

        editRubric("\"stackMegabytes\": 64", "\"stackMegabytes\": 32");
        Graded half = grade("--shard", "1/2");
        assertThat(half.results().get("submissions"))
                .as("no result under the old limits")
                .hasSameSizeAs(ran(half));
        assertThat(ran(grade())).hasSize(CLASS.size() - ran(half).size());
    }

    @Test
    void damagedEvidenceIsMadeAgainAndAFailedWriteLosesNothing() throws IOException {
        Tree.read(unbroken.folder()).writeTo(out);
        Path evidence = out.resolve("state/evidence/id-plain-1.json");
        Files.writeString(evidence, "{ \"format\": 1, \"finger");
        Files.delete(out.resolve("gradebook.csv"));
        Files.createDirectories(out.resolve("gradebook.csv/in-the-way"));

        Cli blocked = Cli.run(
                "grade",
                submissions,
                "--out",
                out,
                "--assignment",
                course.folder(),
                "--isolation",
                ISOLATION,
                "--no-near-misses");
        assertThat(blocked.status()).isEqualTo(1);
        assertThat(blocked.err()).contains("Cannot write", "gradebook.csv").doesNotContain("\tat ");

        Files.move(out.resolve("gradebook.csv"), temp.resolve("moved"));
        Graded again = grade();
        assertThat(ran(again)).isEmpty();
        assertThat(scores(again.results())).isEqualTo(scores(unbroken.results()));
    }

    private Graded grade(Object... options) throws IOException {
        List<Object> all = new ArrayList<>(List.of("--isolation", ISOLATION));
        all.addAll(List.of(options));
        return course.grade(submissions, out, all.toArray());
    }

    private Process start(int number) throws IOException {
        return Cli.start(
                temp,
                temp.resolve(number + ".log"),
                "grade",
                submissions,
                "--out",
                out,
                "--assignment",
                course.folder(),
                "--isolation",
                ISOLATION,
                "--no-near-misses",
                "--jobs",
                1);
    }

    private static Course course(Path home) throws IOException {
        return Course.smallest(home.resolve("course")).withOnePublicCase();
    }

    /** How many submissions have their required runs stored. */
    private long stored() throws IOException {
        long count = 0;
        for (Fixture fixture : CLASS) {
            Path evidence = out.resolve("state/evidence/id-" + fixture.id() + "-1.json");
            count += Files.exists(evidence) && !Files.readString(evidence).contains("\"REQUIRED\"") ? 1 : 0;
        }
        return count;
    }

    private void editRubric(String from, String to) throws IOException {
        Path rubric = course.folder().resolve("rubric.json");
        Files.writeString(rubric, Files.readString(rubric).replace(from, to));
    }

    private JsonNode results() throws IOException {
        return new ObjectMapper().readTree(out.resolve("results.json").toFile());
    }

    private static List<String> ran(Graded graded) {
        return graded.run()
                .err()
                .lines()
                .filter(line -> line.startsWith("["))
                .map(line -> line.split("[ :]")[1])
                .toList();
    }

    private static List<String> scores(JsonNode results) {
        List<String> scores = new ArrayList<>();
        results.get("submissions")
                .forEach(s ->
                        scores.add(s.get("id").asText() + " " + s.get("score").asDouble()));
        return scores;
    }
}
