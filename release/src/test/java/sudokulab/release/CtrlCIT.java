package sudokulab.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Stops each command in the middle of its work. Only sudokulab's own process gets the signal, as on Windows, where the
 * others are on no console. It is SIGTERM, which a JVM treats like Ctrl+C, since a build may have SIGINT turned off.
 */
@EnabledOnOs(OS.LINUX)
class CtrlCIT {
    private static Path launcher;
    private static Path desk;
    private static Path project;

    @TempDir
    Path scratch;

    @BeforeAll
    static void install(@TempDir Path temp) throws Exception {
        launcher = Built.install(temp).resolve("sudokulab");
        desk = Files.createDirectory(temp.resolve("desk"));
        Path rubric = Built.smallAssignment(desk.resolve("small")).resolve("rubric.json");
        Files.writeString(rubric, Files.readString(rubric).replace("\"seconds\": 10", "\"seconds\": 1"));
        Spinner.saveIn(desk.resolve("class/spinner"));
        project = temp.resolve("project");
        Spinner.saveIn(project.resolve("src"));
        Files.copy(rubric, project.resolve("rubric.json"));
        FileUtils.copyDirectory(
                rubric.resolveSibling("public").toFile(),
                project.resolve("puzzles").toFile());
    }

    @ParameterizedTest
    @ValueSource(strings = {"check", "pack"})
    void aStudentsProgramEndsWithTheCommand(String command) throws Exception {
        assertThat(stop(project, command, this::spins)).doesNotContain("Score");
    }

    @Test
    void soDoesOneThatRunsInTheTerminal() throws Exception {
        stop(project, "run", grader -> Spinner.spinsUnder(project.toFile()));
    }

    @Test
    void aProgramThatWasStoppedIsNotJudged() throws Exception {
        String grade = "grade class --assignment ./small --isolation none --no-near-misses --out results";
        assertThat(stop(desk, grade, this::spins)).contains("Stopped. The same command goes on from here.");
        Terminal.in(desk).run("sh", "-c", "\"$0\" " + grade, launcher).exits(0);
        assertThat(Built.json(desk.resolve("results/results.json")).findValuesAsText("verdict"))
                .contains("timeout")
                .doesNotContain("crash");
        stop(desk, "replay results spinner 9x9/sudoku9A", this::spins);
        stop(desk, "review results --no-browser", grader -> log().toFile().length() > 100);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "demo",
                "doctor",
                "new course --from csse413 --seed secret",
                "handout csse413 --out handout.zip",
                "export gradescope --assignment csse413 --out autograder.zip"
            })
    void anInstructorsCommandEndsWithItsJvms(String command) throws Exception {
        stop(
                desk,
                command,
                grader -> grader.descendants().map(Processes::commandLine).anyMatch(line -> line.contains("-cp\0")));
        assertThat(desk.toFile().list()).doesNotContain("course", "handout.zip", "autograder.zip");
    }

    private boolean spins(Process grader) {
        return Spinner.spinsUnder(scratch.toFile());
    }

    private static Path log() {
        return desk.resolveSibling("log");
    }

    /** Stops a command once it is busy, sees that nothing is left of it, and returns what it printed. */
    private String stop(Path folder, String command, Predicate<Process> busy) throws IOException, InterruptedException {
        ProcessBuilder builder = Terminal.in(folder).prepare("sh", "-c", "exec \"$0\" " + command, launcher);
        builder.environment().put("JAVA_TOOL_OPTIONS", "-Djava.io.tmpdir=" + scratch);
        Process grader = builder.redirectOutput(log().toFile()).start();
        try {
            Processes.await(
                    command + " to get busy", Duration.ofMinutes(3), () -> !grader.isAlive() || busy.test(grader));
            List<ProcessHandle> children = grader.descendants().toList();
            grader.destroy();
            assertThat(grader.waitFor(1, TimeUnit.MINUTES)).isTrue();
            assertThat(grader.exitValue()).as(Files.readString(log())).isEqualTo(128 + 15);
            Processes.await(
                    "its children to end",
                    Duration.ofSeconds(3),
                    () -> children.stream()
                            .allMatch(child -> Processes.commandLine(child).isEmpty()));
        } finally {
            grader.descendants().forEach(ProcessHandle::destroyForcibly);
            grader.destroyForcibly();
        }
        assertThat(scratch).isEmptyDirectory();
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.map(file -> file.getFileName().toString()))
                    .noneMatch(name -> name.contains("sudokulab-scratch") || name.endsWith(".part"));
        }
        assertThat(log()).content().doesNotContain("Exception", "failed");
        return Files.readString(log());
    }
}
