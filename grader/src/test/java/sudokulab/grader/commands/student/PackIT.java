package sudokulab.grader.commands.student;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.formats.PuzzleFiles;
import sudokulab.formats.assignment.AnswerKey;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.assignment.TestCase;
import sudokulab.formats.assignment.TestData;
import sudokulab.formats.files.AtomicFiles;
import sudokulab.grader.fixtures.Course;
import sudokulab.grader.fixtures.Program;
import sudokulab.grader.testing.Cli;

/** A project with the real rubric, two public puzzles and none for the large boards. */
class PackIT {
    private static final String EASY = "puzzles/9x9/sudoku9EasySolution.txt";

    @TempDir
    Path project;

    @BeforeEach
    void layOut() throws IOException {
        Assignment assignment = Assignment.open("csse413");
        List<TestCase> cases = assignment.publicData(Optional.empty()).cases().stream()
                .filter(test -> test.name().matches("sudoku9(Easy|Unsolvable)"))
                .toList();
        for (TestCase test : cases) {
            write("puzzles/" + test.section() + "/" + test.name() + ".txt", PuzzleFiles.courseFormat(test.puzzle()));
        }
        write("puzzles/expected.json", AnswerKey.text(new TestData(project, cases)));
        write("puzzles/fingerprints.json", AnswerKey.fingerprints(new TestData(project, cases)));
        Files.copy(assignment.rubricFile(), project.resolve("rubric.json"));
        write("name.txt", "Plain Backtracking");
        write("essay.txt", "word ".repeat(198));
        write("src/Sudoku.java", Program.PLAIN.source());
    }

    @Test
    void packsOnlyWhatIsAskedForAndKeepsWhatItReplaces() throws IOException {
        write(EASY, "typed by hand");
        write("submission.zip", "made by hand");
        for (String other : List.of(
                "target/Old.java",
                "lib/grader.jar",
                "old.zip",
                "README.html",
                "check.html",
                "copy/Sudoku.java",
                ".git/A.java")) {
            write(other, "not to be handed in");
        }
        Cli pack = Cli.run("pack", project);

        assertThat(pack.status()).as(pack.err()).isEqualTo(1);
        assertThat(pack.out())
                .contains("Score: 40 of 60", "essay.txt has 198 words; it needs 400 to 500", "copy/Sudoku.java")
                .contains("no public puzzles to try: 16x16, 25x25 and 36x36");
        try (ZipFile zip = new ZipFile(project.resolve("submission.zip").toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName))
                    .containsExactly(
                            "essay.txt",
                            "handout.json",
                            "name.txt",
                            EASY,
                            "puzzles/unsolvable/sudoku9UnsolvableSolution.txt",
                            "src/Sudoku.java");
        }
        assertThat(project.resolve(".history/1-sudoku9EasySolution.txt")).hasContent("typed by hand");
        assertThat(project.resolve(".history/1-submission.zip")).hasContent("made by hand");
    }

    @Test
    void inARepositoryCheckCountsOnlyTheSolutionFilesThatAreThere() throws IOException {
        write(".git/HEAD", "ref: refs/heads/main\n");
        write("essay.txt", "word ".repeat(450));
        Files.write(project.resolve("submission.zip"), Course.solutionFiles().zip());
        Cli check = Cli.run("check", "--json", project);

        assertThat(check.status()).as(check.err()).isEqualTo(1);
        JsonNode report = new ObjectMapper().readTree(check.out());
        assertThat(report.get("score").asDouble()).isEqualTo(36);
        assertThat(report.get("toDo").toString()).contains("commit the solution files", "earn 4 more");
        assertThat(project.resolve(EASY)).doesNotExist();
        assertThat(project.resolve("check.html")).doesNotExist();
    }

    @Test
    void aProgramThatIsCheckedCannotWriteOutsideItsFolder(@TempDir Path outside) throws IOException {
        Path planted = outside.resolve("planted.txt");
        // A strict rubric has no path redirected, so that only the isolation stands in the way.
        write(
                "rubric.json",
                Files.readString(project.resolve("rubric.json")).replace("\"strict\": false", "\"strict\": true"));
        String plant = "try { new java.io.File(\"" + planted.toString().replace('\\', '/')
                + "\").createNewFile(); } catch (Exception refused) { }";
        write("src/Sudoku.java", Program.PLAIN.then(plant).source());
        Files.createSymbolicLink(project.resolve("check.html"), planted);
        Cli check = Cli.run("check", "--html", project);

        assertThat(check.out()).contains("Score: 40 of 60");
        assertThat(check.err()).contains("check.html: this is a link");
        assertThat(planted).doesNotExist();
    }

    @Test
    void checkWritesTheFeedbackPageWhenAsked() throws IOException {
        write(
                "src/Sudoku.java",
                Program.PLAIN.then("board[0][2] = board[0][3];").source());
        write("name.txt", "<b>Plain</b> Backtracking");
        write("check.html", "an earlier check");
        Cli check = Cli.run("check", "--html", project);

        assertThat(check.status()).isEqualTo(1);
        assertThat(check.out())
                .contains(
                        "Score: 0 of 60",
                        "Cells at fault stand in [ ].",
                        "Still to do",
                        "open " + project.resolve("check.html"));
        Document page = Jsoup.parse(project.resolve("check.html"));
        assertThat(page.select("h1").text()).isEqualTo("Score: 0 of 60");
        assertThat(page.select("[aria-label=About this check]").text())
                .contains("on the public puzzles", "no public puzzles to try: 16x16", "essay.txt has 198 words");
        assertThat(page.select("#lost-9x9 td")).hasSize(81);
        assertThat(page.select("bdi b")).isEmpty();
        assertThat(page.text()).doesNotContainIgnoringCase("near miss");
    }

    @Test
    void refusesAnEditedPuzzle() throws IOException {
        Path puzzle = project.resolve("puzzles/9x9/sudoku9Easy.txt");
        Files.writeString(puzzle, Files.readString(puzzle).replaceFirst(" [1-9] ", " 0 "));
        Cli check = Cli.run("check", project);

        assertThat(check.status()).isEqualTo(2);
        assertThat(check.err()).contains("sudoku9Easy.txt: this puzzle has been changed.", "handout's zip");
    }

    @Test
    void namesAPathThatIsNotThere() {
        Cli check = Cli.run("check", project.resolve("missing.zip"));
        assertThat(check.status()).isEqualTo(2);
        assertThat(check.err()).contains("missing.zip: no such file");
    }

    private void write(String name, String text) throws IOException {
        AtomicFiles.write(project.resolve(name), text);
    }
}
