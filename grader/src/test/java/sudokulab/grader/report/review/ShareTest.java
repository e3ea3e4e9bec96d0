package sudokulab.grader.report.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sudokulab.formats.files.Json;
import sudokulab.grader.model.Result;
import sudokulab.grader.report.Samples;
import sudokulab.grader.report.StudentPaths;

class ShareTest extends Served {
    private List<Element> forms;

    @BeforeEach
    void lendTwoEssays() throws IOException {
        first.open("mark");
        second.post("share", Map.of("for", "away", "count", "5", "anonymous", "on"));
        forms = second.page().select("form");
    }

    @Test
    void thePageHoldsOnlyFreeEssaysAndNobodyElseIsGivenThem() throws IOException {
        assertThat(forms).hasSize(2);
        assertThat(second.page().select("body > :not(script)").outerHtml())
                .contains("Submission", "True of any program")
                .doesNotContain("case0", "9x9", "127.0.0.1", out.toString());
        assertThat(first.save("points", "1").text("main")).contains("is with away (offline)");
        assertThat(first.post("take-back", Map.of("from", "away")).open("mark").student())
                .hasSize(1);
    }

    @Test
    void aFileMergesOnceAndALaterOneCorrectsIt() throws IOException {
        String early = file("2026-03-01T10:00:00Z", "points", "10", "adjustment", "9", "reason", "Not theirs to give");
        assertThat(merge(early)).contains("new marks for 1 of its 1 essay");
        assertThat(merge(early)).contains("new marks for 0");
        first.openStudent(id()).save("comment", "From the instructor.");
        merge(file("2026-03-01T11:00:00Z", "points", "12"));
        assertThat(merge(early)).contains("Not merged", "older than those of a file that was merged before");
        assertThat(result(id()).score()).isEqualTo(52);
        assertThat(result(id()).essay().comment()).isEqualTo("From the instructor.");
        assertThat(first.text("main")).contains("away 1 12", "away has 1 essay to mark");
    }

    @Test
    void aMarkGivenMeanwhileStaysUntilSomeoneChooses() throws IOException {
        second.openStudent(id()).save("points", "7");
        assertThat(merge(file("2026-03-01T10:00:00Z", levels("Full", "Full", "Full", "Half"))))
                .contains("changed meanwhile by second");
        assertThat(result(id()).score()).isEqualTo(47);
        assertThat(result(id()).status()).isEqualTo(Result.Status.NEEDS_REVIEW);

        first.post("undo", Marker.fields(first.page().select("form.alert input[name]")), "prefer", "1");

        assertThat(result(id()).score()).isEqualTo(57.5);
        assertThat(result(id()).status()).isEqualTo(Result.Status.GRADED);
        assertThat(first.open("team").text("main")).contains("away 1 17.5");
    }

    @Test
    void thePageSaysThatAnEssayHasChangedSinceItsMark() throws IOException {
        assertThat(second.text(".outdated")).isEmpty();
        Samples.decide(folder, id(), "essay", "10");
        Samples.handIn(folder, id(), new Samples().essay("Another essay.").evidence());
        second.post("share", Map.of("for", "away", "count", "5"));

        assertThat(second.page().select(".workbench:has(.outdated)"))
                .singleElement()
                .satisfies(bench -> assertThat(bench.text())
                        .contains("Another essay.", "The essay has changed since it was marked."));
    }

    @Test
    void aWrongFileIsRefusedWithItsCause() throws IOException {
        String good = file("2026-03-01T10:00:00Z", "points", "10");
        assertThat(merge(good.replace("csse413", "other"))).contains("marks for other, not for csse413");
        assertThat(merge(good.replace(new StudentPaths(id()).key(), "0")))
                .contains("none of its essays is in this class");
        assertThat(merge(good.substring(0, 40))).contains("it is damaged");
        assertThat(merge(good.replace("\"10\"", "\"21\""))).contains("from 0 to 20");
        assertThat(result(id()).pending()).isEqualTo(20);
    }

    private String id() {
        String key = forms.get(0).select("[name=s]").val();
        return Stream.of("a", "b", "c")
                .filter(id -> new StudentPaths(id).key().equals(key))
                .findFirst()
                .orElseThrow();
    }

    private String file(String savedAt, String... typed) throws IOException {
        Map<String, String> fields = Marker.fields(forms.get(0).select("[name]"));
        for (int index = 0; index < typed.length; index += 2) {
            fields.put(typed[index], typed[index + 1]);
        }
        return file(savedAt, fields);
    }

    /** What the offline page writes for one form. */
    static String file(String savedAt, Map<String, String> form) throws IOException {
        return Json.text(Map.of(
                "format", 1, "assignment", "csse413", "marker", "away", "savedAt", savedAt, "marks", List.of(form)));
    }

    private String merge(String file) throws IOException {
        return first.post("merge", Map.of("file", file)).text("main");
    }
}
