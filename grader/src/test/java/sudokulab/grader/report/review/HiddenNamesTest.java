package sudokulab.grader.report.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sudokulab.grader.model.Essay;
import sudokulab.grader.model.Student;
import sudokulab.grader.report.Samples;
import sudokulab.grader.report.StudentPaths;
import sudokulab.grader.store.Fields;

/** With names hidden, no page, file or link of {@code review} shows one, and no save loses one. */
class HiddenNamesTest extends Served {
    private static final String ID = "login4711";
    private static final StudentPaths PLACES = new StudentPaths(ID);
    private static final String COMMENT = "Nice work, Will!\nCite more.";
    private static final String PDF = "JVBERi0xLjQ=";

    @BeforeEach
    void handInAPdf() throws IOException {
        Samples.graded(out, new Student(ID, "Will Garcia", "", false, ""));
        Samples.save(
                folder,
                ID,
                new Samples()
                        .source("A.java", "class A {}")
                        .essay(new Essay("garcia.pdf", 3, "By Will Garcia", PDF, "pdf"))
                        .evidence());
        Samples.decide(folder, ID, Fields.COMMENT, COMMENT);
        first.open(PLACES.marking() + "&names=hide");
    }

    @Test
    void aPdfIsShownAsMaskedTextUntilNamesAreShown() throws IOException {
        assertThat(first.text("#essay")).contains("By [name] [name]").doesNotContain("Open the document");
        assertThat(first.open("essay?s=" + PLACES.key()).status()).isEqualTo(403);
        assertThat(first.follow("Show names").text("body")).isEqualTo("%PDF-1.4");
    }

    @Test
    void theReportIsNeitherOfferedNorServedUntilNamesAreShown() throws IOException {
        assertThat(first.page().select("a[href^=index]")).isEmpty();
        assertThat(first.open("team").page().select("a[href^=index]").eachText())
                .containsExactly("Show names, and open the report");
        assertThat(first.open("mark?q=programs").page().select("a[href^=index]").eachText())
                .containsExactly("Show names, and open the report");
        for (String page : List.of("gradebook.csv", "marks.csv", PLACES.page(), PLACES.feedback(), "index.html")) {
            assertThat(first.open(page).text("body"))
                    .startsWith("Names are hidden")
                    .doesNotContain("Garcia");
        }
        assertThat(second.open("index.html").text("#class")).contains("Will Garcia");
        assertThat(first.follow("Show names").text("#class")).contains("Will Garcia");
    }

    @Test
    void whatStaffWroteIsMaskedAndASaveKeepsItsNames() throws IOException {
        String line = first.page().expectFirst(".code").attr("data-file") + 1;
        second.openStudent(ID)
                .save(line, "Why, Will?", "adjustment", "-1", "reason", "Garcia was late", "why", "Will asked");
        first.openStudent(ID);
        assertThat(first.page().select(".app").outerHtml())
                .contains("Nice work, [name]!", "Why, [name]?", "[name] was late")
                .doesNotContain("Will", "Garcia");

        first.save("points", "12");
        assertThat(read(PLACES.feedbackText()))
                .contains("Nice work, Will!", "Why, Will?", "Garcia was late")
                .doesNotContain("[name]");
        first.openStudent(ID).save("comment", "Cite more.\nFine work, [name].");
        assertThat(result(ID).essay().comment()).isEqualTo("Cite more.\nFine work, Will.");
        assertThat(first.openStudent(ID).save("comment", "[name], [name]!").text("#problem"))
                .contains("which name");
        assertThat(result(ID).essay().comment()).isEqualTo("Cite more.\nFine work, Will.");
    }

    @Test
    void aConflictIsMaskedToo() throws IOException {
        second.openStudent(ID).save("comment", "See me, Will.");

        assertThat(first.save("comment", "Good.").text("#problem")).contains("See me, [name].");
    }

    @Test
    void aRefusedOfflineCommentThatNamesTheStudentOpensOnlyWithNamesShown() throws IOException {
        first.openStudent("b");
        second.post("share", Map.of("for", "away", "count", "9"));
        Map<String, String> form = Marker.fields(second.page().select("form:contains(Nice work) [name]"));
        form.putAll(Map.of("points", "many", "comment", "See me, Will."));

        first.post("merge", Map.of("file", ShareTest.file("2026-03-01T10:00:00Z", form)));

        assertThat(first.text("form.alert")).contains("Not merged").doesNotContain("Will");
        assertThat(first.page().select("form.alert button").eachText())
                .containsExactly("Show names, and open it with the file's marks");
    }

    @Test
    void anOfflinePageHoldsNoNameAndItsCommentGetsTheNameBack() throws IOException {
        Samples.save(
                folder,
                "a",
                new Samples().essay(new Essay("essay.pdf", 0, "", PDF, "scan")).evidence());
        first.openStudent("b");
        second.post("share", Map.of("for", "away", "count", "9", "anonymous", "on"));
        assertThat(second.page().select(".app").outerHtml()).doesNotContain("Will", "Garcia", ID, PDF);
        assertThat(second.page().select("form"))
                .as("b is with a marker, and a is a document with no text")
                .hasSize(2);

        Map<String, String> form = Marker.fields(second.page().select("form:contains(Nice work) [name]"));
        form.put("points", "12");
        first.post("merge", Map.of("file", ShareTest.file("2026-03-01T10:00:00Z", form)));
        assertThat(result(ID).score()).isEqualTo(52);
        assertThat(result(ID).essay().comment()).isEqualTo(COMMENT);
    }
}
