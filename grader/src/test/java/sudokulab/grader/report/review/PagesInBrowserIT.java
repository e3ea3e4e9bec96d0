package sudokulab.grader.report.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.ALT;
import static org.openqa.selenium.Keys.ARROW_DOWN;
import static org.openqa.selenium.Keys.CONTROL;
import static org.openqa.selenium.Keys.DELETE;
import static org.openqa.selenium.Keys.ENTER;
import static org.openqa.selenium.Keys.ESCAPE;
import static org.openqa.selenium.Keys.TAB;
import static org.openqa.selenium.Keys.chord;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import sudokulab.grader.fixtures.Essays;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Person;
import sudokulab.grader.model.Student;
import sudokulab.grader.report.PossibleCopies;
import sudokulab.grader.report.Samples;
import sudokulab.grader.report.StudentPaths;
import sudokulab.grader.report.publish.Reports;
import sudokulab.grader.store.Fields;

/** The pages' keys, scripts and layout, in one real browser. The rules behind them are tested without one. */
class PagesInBrowserIT extends Served {
    @TempDir
    static Path downloads;

    private static TestBrowser browser;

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
    void textThatIsMeantForTheCommentChangesNoMark() throws IOException {
        Samples.addStyle(folder);
        open("a").type("a", TAB, "says ");
        browser.type(ESCAPE, "s", "s", "s", "d", "sad")
                .type(TAB, "as is", chord(CONTROL, ENTER))
                .shows("Saved: a");
        assertThat(result("a").line("style").points()).isEqualTo(4);
        assertThat(result("a").line("essay").points()).isEqualTo(7.5);
        assertThat(result("a").essay().comment()).isEqualTo("says as is");

        open("b").type(ARROW_DOWN, "12 sad", ENTER).shows("Saved: b (style not marked yet, essay 12 of 20");
    }

    @Test
    void aLetterOnlyBringsBackACriterionThatIsOutOfSight() {
        open("a")
                .driver()
                .executeScript(
                        "document.querySelector('.fields').style.maxHeight = '6rem'; document.querySelector('.fields').scrollTop = 999");
        // Unlike an element's own sendKeys, this scrolls nothing into view first.
        new Actions(browser.driver()).sendKeys("s").perform();
        assertThat(browser.measure("document.querySelectorAll('.levels :checked').length"))
                .isZero();
        new Actions(browser.driver()).sendKeys("s").perform();
        assertThat(browser.value(".levels :checked")).isEqualTo("Half");
    }

    @Test
    void theOfflinePageSaysTrulyWhatItKeeps() throws IOException {
        folder = Samples.graded(
                out.resolve("named"),
                new Student("1", "Will Long", "", false, ""),
                new Student("2", "Will Hall", "", false, ""));
        try (ReviewServer named = ReviewServer.start(folder, 0, false, this)) {
            Marker instructor = new Marker("first", named).post("share", Map.of("for", "away", "count", "2"));
            instructor.page().outputSettings().prettyPrint(false);
            browser.go(Files.writeString(
                            out.resolve("share.html"), instructor.page().outerHtml())
                    .toUri());
        }
        browser.type("aa", TAB, "Nice work, Will!\nCite more.", chord(CONTROL, ENTER))
                .shows("Kept, but it has no points");
        assertThat(browser.find(".workbench:not([hidden]) .bank").getText())
                .contains("Cite more.")
                .doesNotContain("Will");
        browser.type("25", chord(ALT, "n")).shows("a number from 0 to 20").shows("0 of 2 done");
        browser.find("#send").click();
        browser.shows("a number from 0 to 20")
                .type("19", ENTER)
                .shows("1 of 2 done")
                .find("#send")
                .click();
        browser.shows("the marks of 1 of the 2 essays");
    }

    @Test
    void feedbackFitsAPhone() throws IOException {
        String line = "        int box = board.boxSize() * (row / board.boxSize()) + column / board.boxSize()";
        Samples.save(
                folder,
                "a",
                new Samples()
                        .cases("9x9", Samples.REPEAT)
                        .publicRun("open", Samples.REPEAT, "")
                        .note(Note.of(NoteCode.COMPILE_ERROR, Note.Kind.FAULT, "It does not compile.", ""))
                        .compilerOutput(
                                "A.java:3: error: ';' expected\n" + line + "\n" + " ".repeat(line.length()) + "^\n")
                        .evidence());
        first.openStudent("a").save(levels("Full", "Half", "Half", "Full"));
        Reports.publish(folder);
        browser.framed(out.resolve(new StudentPaths("a").feedback()), 340, 600);
        assertThat(browser.measure("document.documentElement.scrollWidth")).isLessThanOrEqualTo(340);
        assertThat(browser.measure("document.querySelector('.sum').getBoundingClientRect().right"))
                .isLessThan(330);
        assertThat(browser.measure("document.querySelector('#next').getBoundingClientRect().bottom"))
                .isLessThan(600);
        assertThat(browser.measure("document.querySelector('.compiler .exact').clientHeight / 14"))
                .as("the line and its caret are not wrapped")
                .isLessThan(4);
    }

    @Test
    void fromAFileTheTableSortsAndFiltersByKeyboard() throws IOException {
        Path temp = out.resolve("table");
        folder =
                Samples.graded(temp, Student.withId("fine"), Student.withId("slow #1 %20"), Student.withId("<b>wrong"));
        Samples.save(
                folder,
                "slow #1 %20",
                new Samples()
                        .cases("9x9", Samples.TIMEOUT)
                        .cases("unsolvable", Samples.TIMEOUT)
                        .evidence());
        Samples.save(
                folder, "<b>wrong", new Samples().cases("9x9", Samples.REPEAT).evidence());
        Reports.publish(folder);
        browser.go(temp.resolve("index.html").toUri());
        WebElement score = browser.driver().findElement(By.xpath("//*[@role='button'][.='Score']"));
        score.sendKeys(ENTER);
        assertThat(shown()).containsExactly("slow #1 %20", "<b>wrong", "fine");
        score.sendKeys(ENTER);
        assertThat(shown()).containsExactly("fine", "<b>wrong", "slow #1 %20");
        browser.find("#group").sendKeys("lost");
        assertThat(shown()).containsExactly("<b>wrong", "slow #1 %20");
        score.sendKeys("/");
        browser.type("SLOW");
        assertThat(shown()).containsExactly("slow #1 %20");
        assertThat(browser.find("#filtered").getDomProperty("textContent"))
                .isEqualTo("Only 1 of 3: lost points, \"SLOW\".");
        browser.find("#class tr:not([hidden]) a").sendKeys(ENTER);
        browser.shows("4 of 60").driver().navigate().back();
        browser.shows("1 of 3 shown").driver().navigate().refresh();
        browser.shows("1 of 3 shown").find("#search").sendKeys(chord(CONTROL, "a"), DELETE);
        assertThat(shown()).containsExactly("<b>wrong", "slow #1 %20");
        assertThat(browser.find("[aria-sort=descending]").getText()).isEqualTo("Score");
    }

    @Test
    void aCrowdedTableIsReadableOnAScreenAndOnPaper() throws IOException {
        Samples.addStyle(folder);
        Samples.graded(
                out,
                IntStream.range(0, 24)
                        .mapToObj(number -> new Student(
                                "s" + number, "A long name that takes the table on to a later page", "", false, ""))
                        .toArray(Student[]::new));
        Samples.graded(
                out,
                new Student("Blue", "Blue", "", false, "").by(List.of(Person.named("m3", List.of(), "Worked Alone"))));
        Samples.save(folder, "a", Samples.nearMiss());
        Samples.decide(
                folder, "a", Fields.NEAR_MISS, "50%", Fields.ADJUSTMENT, "-50", Fields.REASON, "Handed in twice.");
        Samples.decide(folder, "b", Fields.SCORE, "20", Fields.SCORE_REASON, "Run by hand.");
        browser.framed(out.resolve("index.html"), 1280, 700);
        String remark = "document.querySelector('#class .remark').getBoundingClientRect()";
        assertThat(browser.measure(remark + ".right")).isLessThan(1280);
        assertThat(browser.measure(remark + ".width")).isGreaterThan(300);
        browser.driver()
                .executeScript(
                        "const box = document.getElementById('search'); box.value = 'm3'; box.dispatchEvent(new Event('input'))");
        browser.shows("1 of 28 shown");

        browser.go(out.resolve("index.html").toUri()).find("#search").sendKeys("e");
        List<String> pages = browser.printed();
        List<String> ofTable =
                pages.stream().filter(page -> page.contains("waits waits")).toList();
        assertThat(ofTable)
                .hasSizeGreaterThan(1)
                .allSatisfy(page -> assertThat(page.replaceAll("\\s", ""))
                        .contains("Student", "Score", "Pending", "9x9/26", "Remark"));
        assertThat(String.join(" ", pages))
                .containsPattern("Only 2\\d of 28: \"e\"")
                .contains("Run by hand.");
    }

    @Test
    void copiesStandOneAboveTheOtherOnAPhone() throws IOException {
        Samples.save(folder, "a", new Samples().essay(Essays.TEXT).evidence());
        Samples.save(folder, "b", new Samples().essay(Essays.TEXT).evidence());
        restart();
        browser.framed(out.resolve(PossibleCopies.stored(folder).pages().get(0)), 340, 600);
        assertThat(browser.measure("document.querySelector('.beside section').clientWidth"))
                .isGreaterThan(280);
    }

    private static List<String> shown() {
        return browser.driver().findElements(By.cssSelector("#class tr:not([hidden]) a")).stream()
                .map(WebElement::getText)
                .toList();
    }

    private TestBrowser open(String id) {
        return browser.go(server.address().resolve(new StudentPaths(id).marking()));
    }
}
