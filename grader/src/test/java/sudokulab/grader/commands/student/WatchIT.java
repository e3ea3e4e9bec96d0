package sudokulab.grader.commands.student;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import sudokulab.formats.PuzzleFiles;
import sudokulab.formats.assignment.AnswerKey;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.assignment.TestCase;
import sudokulab.formats.assignment.TestData;
import sudokulab.formats.files.AtomicFiles;
import sudokulab.grader.grading.search.SolverCorpus;
import sudokulab.grader.report.review.TestBrowser;
import sudokulab.grader.testing.Cli;

/** The recorded run in the real sandbox, in a student's project that has two public puzzles. */
class WatchIT {
    @TempDir
    Path project;

    private Path easy;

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
        easy = project.resolve("puzzles/9x9/sudoku9Easy.txt");
    }

    @Test
    void checkGivesPlainBacktrackingTheHandoutsCount() throws IOException {
        write(SolverCorpus.correct("characters"));
        assertThat(Cli.run("check", project).out().replaceAll("\\s+", " "))
                .contains("On the example puzzle, your program filled the board correctly. It wrote 3,588 values")
                .contains("Plain backtracking writes 3,588 and takes back 3,535; AC-3 writes 171")
                .doesNotContain("wrong step");
    }

    @Test
    void watchPlaysAProgramThatAsksForItsFileUpToItsWrongStep(@TempDir Path downloads) throws IOException {
        write(SolverCorpus.correct("prompt-and-loop").with("b <= bc + 2 :: b < bc"));
        Cli watch = Cli.run("watch", easy, "--work", project);
        assertThat(watch.status()).as(watch.err()).isZero();
        assertThat(watch.out()).contains("src/Homework3.java, line 38:  grid[pos] = tryValue;", "did not run once");
        try (TestBrowser browser = TestBrowser.open(downloads)) {
            browser.go(project.resolve("watch.html").toUri()).type("w");
            assertThat(browser.find("#kind").getText()).isEqualTo("Wrong step");
            assertThat(browser.find("#sentence").getText()).contains("no check of the box");
            assertThat(browser.find("#lines [aria-current=true]").getText()).contains("grid[pos] = tryValue;");
            browser.type(Keys.ARROW_LEFT);
            assertThat(browser.find("#sentence").getText()).startsWith("It writes");
        }
    }

    @Test
    void watchRefusesWhatIsNoPuzzleToWatch() throws IOException {
        write("empty.txt", "4\n" + "0 0 0 0\n".repeat(4));
        write("src/Solver.java", "class Solver {}");
        Map.of("empty.txt", "needs at least 4", "src/Solver.java", "not a puzzle", "missing.txt", "no such file")
                .forEach((file, cause) -> {
                    Cli watch = Cli.run("watch", project.resolve(file), "--work", project);
                    assertThat(watch.status()).isEqualTo(2);
                    assertThat(watch.err()).contains(cause);
                });
        assertThat(project.resolve("watch.html")).doesNotExist();
    }

    private void write(SolverCorpus.Solver solver) throws IOException {
        for (Map.Entry<String, String> source : solver.sources().entrySet()) {
            write("src/" + source.getKey(), source.getValue());
        }
    }

    private void write(String name, String text) throws IOException {
        AtomicFiles.write(project.resolve(name), text);
    }
}
