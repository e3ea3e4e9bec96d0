package sudokulab.grader.report.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import java.util.Optional;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import sudokulab.grader.fixtures.Essays;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.HandIn;
import sudokulab.grader.model.Result;
import sudokulab.grader.model.Student;
import sudokulab.grader.report.Samples;
import sudokulab.grader.report.StudentPaths;
import sudokulab.grader.report.publish.Reports;
import sudokulab.grader.store.Fields;

/** The pages on which staff see and settle what the record holds: attempts, copies, conflicts and changed work. */
class RecordPagesTest extends Served {
    @Override
    public Map<String, Optional<String>> files(HandIn handIn) {
        return handIn.number() == 1
                ? Map.of("one/A.java", Optional.of("// Maria Garcia\r\nint box = 3;\r\n"), "Old.java", Optional.of("x"))
                : Map.of(
                        "two/A.java",
                        Optional.of("// Maria Garcia\nint box = <n>;\n"),
                        "name.txt",
                        Optional.of("M. G."));
    }

    @Override
    public void runAgain(String id) {
        // Every attempt here has its evidence already.
    }

    @Test
    void anyAttemptCanBeReadComparedAndChosen() throws IOException {
        Samples.graded(out, new Student("7", "Maria Garcia", "", false, ""));
        Samples.handIn(folder, "7", new Samples().cases("9x9", Samples.REPEAT).evidence());
        assertThat(first.openStudent("7").text("#attempts")).contains("gives it 40", "gives it 10");

        first.follow("see what changed");
        assertThat(first.page().select("#changes :is(del, ins)").eachText())
                .containsExactly("-int box = 3;", "+int box = <n>;");
        assertThat(first.text("#changes")).contains("Old.java removed", "name.txt new");
        assertThat(first.follow("Attempt 1").text("#files")).contains("int box = 3;");
        first.open("attempt?names=hide&n=2&s=" + new StudentPaths("7").key());
        assertThat(first.text("html")).contains("int box").doesNotContain("Garcia", "M. G.");
        assertThat(first.open("attempt?n=3&s=" + new StudentPaths("7").key()).status())
                .isEqualTo(404);

        first.openStudent("7").submit("#attempts form", Fields.ATTEMPT, "1");
        assertThat(result("7").score()).isEqualTo(40);
        first.submit("#attempts form", Fields.ATTEMPT, "");
        assertThat(result("7").score()).isEqualTo(10);
    }

    @Test
    void aCopyIsConfirmedForBothAndLeavesTheLeaderboard() throws IOException {
        Samples.save(folder, "a", new Samples().essay(Essays.TEXT).evidence());
        Samples.save(folder, "b", new Samples().essay(Essays.TEXT).evidence());
        restart();
        assertThat(first.open("index.html").text("#similar")).contains("undecided");
        second.openStudent("b");
        String feedback = read("feedback/b.txt");

        first.openStudent("a").submit("#copies form", "verdict", Fields.CONFIRMED, "why", "Both admit it.");
        assertThat(Jsoup.parse(read("students/b.html")).select("#copies").text())
                .contains("confirmed 100% of the essay in common with a");
        assertThat(first.open("leaderboard.html").page().select("tbody tr")).hasSize(1);
        assertThat(read("results.json").replace(" ", "")).contains("\"verdict\":\"confirmed\"");
        assertThat(read("feedback/b.txt")).isEqualTo(feedback);
        assertThat(second.submit("#copies form", "verdict", Fields.DISMISSED).text("#problem"))
                .contains("decided on that pair meanwhile");
        assertThat(second.open(new StudentPaths("b").marking() + "&names=hide").text("#history"))
                .contains("possible copy")
                .doesNotContain("copy of a");

        first.openStudent("a").submit("#history form", "revision", "1");
        assertThat(first.open("leaderboard.html").page().select("tbody tr")).hasSize(3);
        first.openStudent("b").submit("#copies form", "verdict", Fields.DISMISSED);
        assertThat(first.open("index.html").text("main"))
                .contains("dismissed")
                .doesNotContain("undecided", "to confirm or dismiss");
    }

    @Test
    void aNearMissThatIsRefusedIsDecidedAndTheStudentReadsWhy() throws IOException {
        Samples.save(folder, "a", Samples.nearMiss());
        assertThat(first.open("index.html").text("main")).contains("Decide on near misses");
        first.openStudent("a").save(Fields.NEAR_MISS, "0%", Fields.NEAR_MISS_REASON, "Never tested.");
        assertThat(first.open("index.html").text("main")).doesNotContain("Decide on near misses");
        assertThat(read("students/a.html")).contains("Decided:");
        assertThat(read("feedback/a.txt")).startsWith("Score: 4 of").contains("tested.");
    }

    @Test
    void whatWouldCountNothingIsRefused() throws IOException {
        Samples.save(folder, "a", Samples.nearMiss());
        first.openStudent("a").save(Fields.NEAR_MISS, "50%", Fields.SCORE_REASON, "Close.");
        assertThat(first.text("#problem")).contains("would never see its reason");
        first.openStudent("a").save(Fields.SCORE, "20", Fields.SCORE_REASON, "By hand.");
        first.openStudent("a").save(Fields.NEAR_MISS, "50%");
        assertThat(first.text("#problem")).contains("counts nothing beside a program score");
    }

    @Test
    void aConflictShowsBothSidesAndIsSettledForEither() throws IOException {
        Reports.publish(folder);
        String stale = read("marks.csv");
        first.openStudent("a").save("points", "10");
        first.openStudent("b").save("points", "10");
        Files.writeString(folder.marksFile(), stale.replaceAll("(?m)^([ab],[ab],450,)", "$115"));
        assertThat(first.openStudent("a").text(".conflict")).contains("essay points: 10 (first", "essay points: 15 (");
        assertThat(first.page().select(".reader").attr("data-view")).isEqualTo("essay");
        assertThat(first.text("div.panel")).contains("Essay points");
        assertThat(second.open("mark?q=programs").text("main")).contains("No program waits", "Still waiting: 3 essays");
        assertThat(result("a").status()).isEqualTo(Result.Status.NEEDS_REVIEW);
        first.submit("#take", "revision", first.page().select("[form=take]").val());
        first.openStudent("b")
                .submit("#keep", "revision", first.page().select("[form=keep]").val());
        assertThat(Reports.publish(folder).results()).extracting(Result::score).containsExactly(55.0, 50.0, 40.0);
        assertThat(Reports.publish(folder).needingPerson()).isEmpty();
    }

    @Test
    void aDecisionOnEarlierWorkIsShownBeforeASaveConfirmsIt() throws IOException {
        Samples.save(folder, "a", program("broken"));
        Samples.decide(folder, "a", Fields.SCORE, "20", Fields.SCORE_REASON, "By hand.", Fields.ESSAY, "10");
        Samples.handIn(folder, "a", program("working"));
        assertThat(first.open("index.html").follow("Look at it").text(".outdated"))
                .contains("program score: 20", "See what changed", "holds for attempt 2 too");
        assertThat(first.save().openStudent("a").text("#history")).contains("confirmed as 20");
        assertThat(result("a").status()).isEqualTo(Result.Status.GRADED);
    }

    @Test
    void anEssayIsMarkedBeforeItsProgramIsRun() throws IOException {
        Samples.save(folder, "a", new Samples().evidence().paperwork());
        assertThat(first.open("index.html").text("#class tr[data-ids=a]")).isEqualTo("a not graded yet Mark it");
        assertThat(first.follow("Mark it").text("body"))
                .contains("not graded yet", "450 words")
                .doesNotContain("of 60");
        assertThat(first.save("points", "12").text(".notice")).contains("essay 12 of 20, no grade yet");
        Samples.save(folder, "a", new Samples().evidence());
        assertThat(result("a").score()).isEqualTo(52);
    }

    private static Evidence program(String text) {
        return new Samples().source("A.java", text).evidence();
    }
}
