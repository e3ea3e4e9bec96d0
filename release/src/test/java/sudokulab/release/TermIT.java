package sudokulab.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * Gives the commands of the instructor's guide to a shell, from the new course to the end of the term. Between the
 * handout and the download lies a student's evening, whose {@code check} must foretell the grade in the LMS.
 */
@DisabledOnOs(OS.WINDOWS)
class TermIT {
    private static final String STUDENT = "Reference Classes";

    @TempDir
    Path temp;

    private Path home;
    private Deque<String> guide;

    @BeforeEach
    void install() throws IOException {
        home = Built.install(temp);
        guide = new ArrayDeque<>(Built.codeLines(home.resolve("docs/instructor.md"), "sh"));
    }

    @Test
    void csse413GoesAsTheGuideIsWritten() throws Exception {
        Path project = post("sudoku-fall", "sudoku-fall", "csse413");
        solve(project, "csse413/Backtracking.java");
        assertThat(checkFromElsewhere(project)).contains("Score: 40 of 60\n", "were not tried");

        solve(project, "csse413");
        Files.writeString(project.resolve("essay.txt"), "It only searches. ".repeat(150));
        assertThat(pack(project)).contains("Score: 40 of 60, plus 15 extra credit\n", "Upload ");
        gradeFirstDownload(project, 40, 15);

        type("./sudokulab export moodle results --worksheet Grades.csv --out early --include-pending");
        assertThat(MoodleCourse.grades(home.resolve("early"))).containsExactly(40.0 + 15);
        Files.writeString(
                home.resolve("results/marks.csv"),
                "id,essay\n" + graded().get("id").asText() + ",18\n");
        assertThat(finishTheTerm(project)).hasSize(2).startsWith(40.0 + 15 + 18);
    }

    @Test
    void soDoesTheEasyLabUnderANameWithASpace() throws Exception {
        // The other test covers the commands that do not depend on the course.
        guide = guide.stream()
                .filter(command -> !command.matches(".* (doctor|review|late.zip).*"))
                .map(command -> command.replace("--from csse413", "--from easy-lab --seed 'a secret of this test'")
                        .replace("sudoku-fall", "'our course'"))
                .collect(Collectors.toCollection(ArrayDeque::new));
        Path project = post("our course", "our-course", "easylab");
        assertThat(checkFromElsewhere(project)).contains("Score: 0 of", "task 1 (");

        solve(project, "easylab");
        assertThat(pack(project)).contains("Score: 100 of 100\n", "Upload ");
        gradeFirstDownload(project, 100, 0);

        followUpTo(" export ");
        assertThat(MoodleCourse.grades(home.resolve("upload"))).containsExactly(100.0);
    }

    /** Types the guide's next commands, up to the one with these words. */
    private void followUpTo(String words) throws Exception {
        String command;
        do {
            command = guide.remove();
            type(command);
        } while (!command.contains(words));
    }

    private void type(String command) throws Exception {
        if (command.contains(" review ")) {
            try (Review review = Review.of(withNoBrowser(Terminal.in(home).prepare("sh", "-c", "exec " + command)))) {
                assertThat(review.page("index.html")).contains(STUDENT);
            }
        } else {
            Terminal.in(home).run("sh", "-c", "echo yes | " + command).exits(0);
        }
    }

    /** Makes the course and its handout, and returns the project that a student unpacks. */
    private Path post(String course, String id, String lab) throws Exception {
        followUpTo(" new ");
        Built.keepOnePuzzleASection(home.resolve(course + "/hidden"), home.resolve(course + "/public"));
        followUpTo(" handout ");
        Path zip = home.resolve(course + ".zip");
        assertThat(Files.size(zip)).isLessThan(6_000_000);
        Path project = Built.unzip(zip, temp.resolve("Études de Zoë")).resolve(id);
        holdsNoSecret(project, home.resolve(course), lab);
        return project;
    }

    /** Copies a class of the reference, or a whole package, over the stubs. */
    private static void solve(Path project, String path) throws IOException {
        Path reference = Built.CHECKOUT.resolve("reference");
        for (Path solution : Built.files(reference.resolve("src/main/java/sudokulab/" + path))) {
            Files.copy(solution, project.resolve(reference.relativize(solution)), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    /** From another folder, the project is found by the jar's place. */
    private String checkFromElsewhere(Path project) throws Exception {
        String said =
                Terminal.in(temp).run(project.resolve("sudokulab"), "check").exits(1);
        assertThat(said).contains("name.txt needs your name.");
        return said;
    }

    private static String pack(Path project) throws Exception {
        Files.writeString(project.resolve("name.txt"), STUDENT + "\n");
        return Terminal.in(project).run("./sudokulab", "pack").exits(0);
    }

    private void gradeFirstDownload(Path project, int score, int extra) throws Exception {
        new MoodleCourse().add(STUDENT, project.resolve("submission.zip")).download(home, extra > 0 ? 75 : 100);
        followUpTo(" download.zip ");
        JsonNode grade = graded();
        assertThat(grade.get("status").asText()).isEqualTo("graded");
        assertThat(grade.get("score").asDouble()).isEqualTo(score);
        assertThat(grade.get("extraCredit").asDouble()).isEqualTo(extra);
    }

    private JsonNode graded() throws IOException {
        return Built.json(home.resolve("results/results.json")).at("/submissions/0");
    }

    /** The second week's download brings one more student, and a new worksheet. Returns the grades that are uploaded. */
    private List<Double> finishTheTerm(Path project) throws Exception {
        followUpTo(" review ");
        new MoodleCourse()
                .add(STUDENT, project.resolve("submission.zip"))
                .add("Compile Error", home.resolve("testdata/sample-class/compile-error/Sudoku.java"))
                .download(home, 75);
        Files.move(home.resolve("download.zip"), home.resolve("late.zip"));
        followUpTo(" forget ");

        assertThat(guide).isEmpty();
        assertThat(home.resolve("upload/moodle-feedback.zip")).isNotEmptyFile();
        assertThat(home.resolve("results/record")).doesNotExist();
        assertThat(home.resolve("archive/2026")).isNotEmptyDirectory();
        return MoodleCourse.grades(home.resolve("upload"));
    }

    private ProcessBuilder withNoBrowser(ProcessBuilder command) throws IOException {
        Path bin = Files.createDirectory(home.resolve("bin"));
        for (String opener : List.of("xdg-open", "open")) {
            assertThat(Files.writeString(bin.resolve(opener), "#!/bin/sh\n")
                            .toFile()
                            .setExecutable(true))
                    .isTrue();
        }
        command.environment().merge("PATH", bin.toString(), (rest, first) -> first + ":" + rest);
        return command;
    }

    /** Looks into the jar too. Only digits are compared, so that a board is found in any layout. */
    private void holdsNoSecret(Path project, Path course, String lab) throws IOException {
        assertThat(project.resolve("pictures/units.svg")).exists();
        assertThat(project.resolve("README.html")).content().contains("<table", "data:image/svg+xml");
        assertThat(project.resolve("name.txt")).isEmptyFile();
        Path jar = Built.unzip(project.resolve("lib/grader.jar"), temp.resolve("jar"));
        assertThat(jar.resolve("sudokulab").toFile().list()).containsExactlyInAnyOrder("grader", "kit", "formats");
        assertThat(project.resolve("src/main/java/sudokulab").toFile().list()).containsExactlyInAnyOrder("kit", lab);
        for (Path file : Built.files(project.resolve("src/main/java/sudokulab/" + lab))) {
            assertThat(file)
                    .hasSameTextualContentAs(
                            Built.CHECKOUT.resolve("starter/labs").resolve(project.relativize(file)));
        }
        StringBuilder everything = new StringBuilder();
        for (Path folder : List.of(project, jar.resolve("sudokulab"))) {
            for (Path file : Built.files(folder)) {
                assertThat(file.toString()).doesNotEndWith("Solution.txt").doesNotEndWith("INSTRUCTOR.md");
                everything.append(file.toString().endsWith(".jar") ? "" : digits(file));
            }
        }
        List<Path> hidden = new ArrayList<>(Built.files(Built.CHECKOUT.resolve("testdata/hidden")));
        hidden.addAll(Built.files(course.resolve("hidden")));
        assertThat(hidden).hasSizeGreaterThan(50);
        for (Path secret : hidden) {
            String board = digits(secret);
            if (board.length() >= 81 && !board.matches("9?0+")) {
                assertThat(everything.indexOf(board.substring(board.length() - 81)))
                        .as("%s is in the handout", secret)
                        .isNegative();
            }
        }
    }

    private static String digits(Path file) throws IOException {
        return Files.readString(file, StandardCharsets.ISO_8859_1).replaceAll("\\D+", "");
    }
}
