package sudokulab.grader.report.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import sudokulab.grader.fixtures.Course;
import sudokulab.grader.fixtures.Essays;
import sudokulab.grader.fixtures.Program;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.report.StudentPaths;
import sudokulab.grader.store.Sheet;
import sudokulab.grader.testing.Cli;

/** From a Moodle download to the filled worksheet, with the real commands and a real browser. */
class InstructorsHourIT {
    private static final String COMMENT = "=Clear, <b>\"honest\"</b> & na\u00EFve";
    private static final String WORKSHEET = """
            \uFEFFIdentifier,"Full name",Status,Grade,"Maximum grade","Grade can be changed",\
            "Last modified (submission)","Last modified (grade)","Feedback comments"
            "Participant 11","Plain Backtracking",Submitted,,60.00,Yes,"Monday, 2 March 2026, 9:15 AM",-,
            "Participant 12","Essay Only",Submitted,,60.00,Yes,"Monday, 2 March 2026, 9:20 AM",-,"Ask ""why""."
            "Participant 13","Submitted Nothing","No submission",,60.00,Yes,-,-,
            "Participant 14","Magic Word",Submitted,,60.00,Yes,"Monday, 2 March 2026, 9:25 AM",-,
            """;

    @TempDir
    static Path downloads;

    private static TestBrowser browser;

    @TempDir
    Path temp;

    @BeforeAll
    static void openBrowser() throws IOException {
        browser = TestBrowser.open(downloads);
    }

    @AfterAll
    static void closeBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    @Test
    void marksReachTheWorksheetThroughAKilledServerARunFromTheBrowserAndARegrade() throws Exception {
        Course course = Course.smallest(temp.resolve("course"));
        Path out = temp.resolve("results");
        course.grade(download("// first"), out);

        try (ReviewProcess review = ReviewProcess.start(out)) {
            browser.go(review.address())
                    .driver()
                    .findElement(By.linkText("Start marking"))
                    .sendKeys(Keys.ENTER);
            if (browser.shows("0 of 2 essays").driver().getTitle().contains("Essay Only")) {
                browser.type(Keys.chord(Keys.ALT, "n"));
            }
            browser.shows("Plain Backtracking").type(Keys.chord(Keys.ALT, "a")).shows("Show names");
            assertThat(browser.driver().getPageSource())
                    .contains(Essays.WORDS + " words")
                    .doesNotContain("Plain Backtracking");
            browser.type("17,5", Keys.TAB, COMMENT, Keys.chord(Keys.CONTROL, Keys.ENTER))
                    .shows("1 of 2 essays");
        }
        try (ReviewProcess review = ReviewProcess.startHere(out)) {
            assertThat(browser.go(review.page(new StudentPaths("11").marking())).value("#points"))
                    .isEqualTo("17.5");
            assertThat(browser.value("#comment")).isEqualTo(COMMENT);

            browser.go(review.page("mark?q=programs&names=show"))
                    .shows("Magic word?")
                    .find("a[href='#code']")
                    .click();
            browser.shows("# Say xyzzy.")
                    .find("[name='typed lines']")
                    .sendKeys("xyzzy\n{puzzle}", Keys.chord(Keys.CONTROL, Keys.ENTER));
            browser.shows("Run again: Magic Word").shows("score 38)");
        }
        course.grade(download("// handed in again"), out);

        Path worksheet = Files.writeString(temp.resolve("Grades.csv"), WORKSHEET);
        Cli export = Cli.run("export", "moodle", out, "--worksheet", worksheet, "--out", temp.resolve("upload"));
        assertThat(export.out()).contains("12 Essay Only", "13 Submitted Nothing", "2 grades for 4 students");
        Sheet filled = Sheet.read(temp.resolve("upload/moodle-worksheet.csv"), row -> true, "empty");
        assertThat(filled.get(1, 8)).contains("=Clear, &lt;b&gt;&quot;honest&quot;&lt;/b&gt; &amp; na\u00EFve");
        Sheet expected = Sheet.read(worksheet, row -> true, "empty");
        expected.set(1, 3, "57.5");
        expected.set(1, 8, filled.get(1, 8));
        expected.set(4, 3, "38");
        expected.set(4, 8, filled.get(4, 8));
        assertThat(filled).isEqualTo(expected);
    }

    private Path download(String remark) throws IOException {
        Tree solver = Course.paperwork().with("Sudoku.java", Program.PLAIN.source() + remark);
        String asks = "System.out.println(\"Magic word?\"); Scanner keys = new Scanner(System.in);"
                + " if (!keys.nextLine().equals(\"xyzzy\")) return; read(keys.nextLine());";
        Tree asking = Course.paperwork()
                .only(path -> !path.equals("essay.txt"))
                .with("Sudoku.java", Program.PLAIN.source().replace("read(args[0]);", asks))
                .with("help.py", "# Say xyzzy.");
        Tree moodle = Tree.of("Plain Backtracking_11_assignsubmission_file/sudoku.zip", solver.zip())
                .with("Magic Word_14_assignsubmission_file/sudoku.zip", asking.zip())
                .with("Essay Only_12_assignsubmission_file/essay.txt", Essays.TEXT);
        return Files.write(temp.resolve("download.zip"), moodle.zip());
    }
}
