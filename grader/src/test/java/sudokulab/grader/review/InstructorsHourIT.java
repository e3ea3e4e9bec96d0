package sudokulab.grader.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import sudokulab.grader.cli.Main;
import sudokulab.grader.fixtures.Course;
import sudokulab.grader.fixtures.Essays;
import sudokulab.grader.fixtures.Program;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.report.Publisher;
import sudokulab.grader.report.Samples;
import sudokulab.grader.result.Student;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.grader.store.Sheet;
import sudokulab.grader.testing.Cli;
import sudokulab.grader.testing.Tools;

/** From a Moodle download to the filled worksheet, with the real commands and a real browser. */
class InstructorsHourIT {
    private static final String COMMENT = "=Clear, <b>\"honest\"</b> & na\u00EFve";
    private static final String WORKSHEET = """
            \uFEFFIdentifier,"Full name",Status,Grade,"Maximum grade","Grade can be changed",\
            "Last modified (submission)","Last modified (grade)","Feedback comments"
            "Participant 11","Plain Backtracking",Submitted,,60.00,Yes,"Monday, 2 March 2026, 9:15 AM",-,
            "Participant 12","Essay Only",Submitted,,60.00,Yes,"Monday, 2 March 2026, 9:20 AM",-,"Ask ""why""."
            "Participant 13","Submitted Nothing","No submission",,60.00,Yes,-,-,
            """;

    private static ChromeDriver browser;

    @TempDir
    Path temp;

    @BeforeAll
    static void openBrowser() {
        ChromeOptions options =
                new ChromeOptions().setBinary(Tools.program("chromium").toFile());
        options.addArguments("--headless=new", "--disable-background-networking", "--disable-dev-shm-usage");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        ChromeDriverService driver = new ChromeDriverService.Builder()
                .usingDriverExecutable(Tools.program("chromedriver").toFile())
                .build();
        browser = new ChromeDriver(driver, options);
    }

    @AfterAll
    static void closeBrowser() {
        if (browser != null) {
            browser.quit();
        }
    }

    @Test
    void aMarkReachesTheWorksheetThroughARestartAndARegrade() throws Exception {
        Course course = Course.create(temp.resolve("course"));
        Path out = temp.resolve("results");
        course.grade(download("// first"), out);

        String marked;
        try (Review review = Review.start(out)) {
            browser.get(review.address());
            browser.findElement(By.linkText("Start marking")).sendKeys(Keys.ENTER);
            awaitText("0 of 2 essays");
            if (browser.getTitle().contains("Essay Only")) {
                type(Keys.chord(Keys.ALT, "n"));
            }
            awaitText("Plain Backtracking");
            marked = browser.getCurrentUrl().replaceFirst(".*/", "");
            type(Keys.chord(Keys.ALT, "a"));
            awaitText("Show names");
            assertThat(browser.getPageSource())
                    .contains(Essays.WORDS + " words")
                    .doesNotContain("Plain Backtracking");
            type("17,5", Keys.TAB);
            type(COMMENT, Keys.chord(Keys.CONTROL, Keys.ENTER));
            awaitText("1 of 2 essays");
        }
        try (Review review = Review.start(out)) {
            browser.get(review.address().replace("index.html", marked));
            assertThat(browser.findElement(By.id("points")).getDomProperty("value"))
                    .isEqualTo("17.5");
            assertThat(browser.findElement(By.id("comment")).getDomProperty("value"))
                    .isEqualTo(COMMENT);
        }
        course.grade(download("// handed in again"), out);

        Path worksheet = Files.writeString(temp.resolve("Grades.csv"), WORKSHEET);
        Cli export = Cli.run("export", "moodle", out, "--worksheet", worksheet, "--out", temp.resolve("upload"));
        assertThat(export.out()).contains("12 Essay Only", "13 Submitted Nothing", "1 grade for 3 students");
        Sheet filled = Sheet.read(temp.resolve("upload/moodle-worksheet.csv"), row -> true, "empty");
        assertThat(filled.get(1, 8)).contains("=Clear, &lt;b&gt;&quot;honest&quot;&lt;/b&gt; &amp; na\u00EFve");
        Sheet expected = Sheet.read(worksheet, row -> true, "empty");
        expected.set(1, 3, "57.5");
        expected.set(1, 8, filled.get(1, 8));
        assertThat(filled).isEqualTo(expected);
    }

    @Test
    void fromAFileTheTableSortsAndFiltersByKeyboard() throws IOException {
        ResultsFolder folder =
                Samples.graded(temp, Student.withId("fine"), Student.withId("slow #1 %20"), Student.withId("<b>wrong"));
        folder.save(
                "slow #1 %20",
                new Samples()
                        .cases("9x9", Samples.TIMEOUT)
                        .cases("unsolvable", Samples.TIMEOUT)
                        .evidence());
        folder.save("<b>wrong", new Samples().cases("9x9", Samples.REPEAT).evidence());
        Publisher.publish(folder);
        browser.get(temp.resolve("index.html").toUri().toString());
        WebElement score = browser.findElement(By.xpath("//button[.='Score']"));
        score.sendKeys(Keys.ENTER);
        assertThat(shown()).containsExactly("slow #1 %20", "<b>wrong", "fine");
        score.sendKeys(Keys.ENTER);
        assertThat(shown()).containsExactly("fine", "<b>wrong", "slow #1 %20");
        browser.findElement(By.id("group")).sendKeys("lost");
        assertThat(shown()).containsExactly("<b>wrong", "slow #1 %20");
        score.sendKeys("/");
        type("SLOW");
        assertThat(shown()).containsExactly("slow #1 %20");
        browser.findElement(By.cssSelector("#class tr:not([hidden]) a")).sendKeys(Keys.ENTER);
        awaitText("4 of 60");
    }

    private Path download(String remark) throws IOException {
        Tree solver = Course.paperwork().with("Sudoku.java", Program.PLAIN.source() + remark);
        Tree moodle = Tree.of("Plain Backtracking_11_assignsubmission_file/sudoku.zip", solver.zip())
                .with("Essay Only_12_assignsubmission_file/essay.txt", Essays.TEXT);
        return Files.write(temp.resolve("download.zip"), moodle.zip());
    }

    private static List<String> shown() {
        return browser.findElements(By.cssSelector("#class tr:not([hidden]) a")).stream()
                .map(WebElement::getText)
                .toList();
    }

    private static void type(CharSequence... keys) {
        browser.switchTo().activeElement().sendKeys(keys);
    }

    private static void awaitText(String text) {
        String script = "return document.readyState === 'complete' && document.body.innerText.includes(arguments[0])"
                + " && (!document.forms.length || document.activeElement.id === 'points')";
        await(text, () -> Boolean.TRUE.equals(browser.executeScript(script, text)));
    }

    private static void await(String what, BooleanSupplier done) {
        assertTimeoutPreemptively(
                Duration.ofMinutes(2),
                () -> {
                    while (!done.getAsBoolean()) {
                        Thread.sleep(50);
                    }
                },
                "Waiting for: " + what);
    }

    /** The {@code review} command, running until it is closed. */
    private record Review(Thread thread, StringWriter printed) implements AutoCloseable {
        static Review start(Path out) {
            StringWriter printed = new StringWriter();
            PrintWriter console = new PrintWriter(printed);
            Thread thread = new Thread(() -> Main.run(console, console, "review", out.toString(), "--no-browser"));
            thread.setDaemon(true);
            thread.start();
            await("the address", () -> printed.toString().contains("Ctrl+C") || !thread.isAlive());
            return new Review(thread, printed);
        }

        String address() {
            return printed.toString().replaceFirst("(?s).*(http://\\S+).*", "$1");
        }

        @Override
        public void close() {
            thread.interrupt();
            await("the server's end", () -> !thread.isAlive());
        }
    }
}
