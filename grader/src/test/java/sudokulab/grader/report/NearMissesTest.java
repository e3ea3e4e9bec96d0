package sudokulab.grader.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.NearMiss;
import sudokulab.grader.model.NearMiss.Mistake;
import sudokulab.grader.model.Result;
import sudokulab.grader.model.Student;
import sudokulab.grader.report.publish.Reports;
import sudokulab.grader.store.ResultsFolder;

class NearMissesTest {
    @TempDir
    Path temp;

    @Test
    void studentsSeeThePlaceAndStaffSeeTheEditAndItsWorth() throws IOException {
        publish(Mistake.OFF_BY_ONE);
        for (String feedback : List.of(read("feedback/s0.txt"), read(new StudentPaths("s0").feedback()))) {
            assertThat(feedback)
                    .contains("Look at line 12 of src/A.java.")
                    .containsSubsequence("src/A.java", "line 12", "off by one")
                    .doesNotContain("limit9", "secret");
        }
        assertThat(read(new StudentPaths("s0").page()))
                .contains(
                        "<del>- v &lt; limit9</del><ins>+ v &lt;= limit9</ins>",
                        "would earn <b>40</b> where it earns 10.");
        assertThat(read("results.json"))
                .contains("\"code\" : \"near-miss\"", "\"file\" : \"src/A.java\", \"line\" : 12");
    }

    @Test
    void theClassIsGroupedByKindWithTheCommonestFirst() throws IOException {
        publish(Mistake.OFF_BY_ONE, Mistake.MISSING_UNDO, Mistake.MISSING_UNDO);
        assertThat(Reports.readOnly(new ResultsFolder(temp)).page().nearMisses())
                .map(kind -> kind.first().title() + " "
                        + kind.students().stream().map(Result::id).toList())
                .containsExactly(
                        StringUtils.capitalize(Mistake.MISSING_UNDO.phrase()) + " [s1, s2]",
                        StringUtils.capitalize(Mistake.OFF_BY_ONE.phrase()) + " [s0]");
        assertThat(read("index.html"))
                .containsSubsequence("id=\"near-misses\"", "A step that is not undone", "<code>v &lt;= limit9</code>");
    }

    @Test
    void everyKindIsToldByItsNote() {
        for (Mistake mistake : Mistake.values()) {
            assertThat(edit(mistake).note().mistake()).contains(mistake);
        }
    }

    private void publish(Mistake... mistakes) throws IOException {
        List<Student> roster = IntStream.range(0, mistakes.length)
                .mapToObj(i -> Student.withId("s" + i))
                .toList();
        ResultsFolder folder = Samples.enrolled(temp, 1, roster);
        for (int i = 0; i < mistakes.length; i++) {
            Samples.save(
                    folder,
                    "s" + i,
                    new Samples().cases("9x9", Samples.REPEAT).evidence().with(edit(mistakes[i])));
        }
        Reports.publish(folder);
    }

    private static NearMiss edit(Mistake mistake) {
        CaseRun passed = Samples.run("9x9", "secret", true, Samples.CORRECT, "secret");
        return new NearMiss("src/A.java", 12, mistake, "v < limit9", "v <= limit9", List.of(passed), List.of());
    }

    private String read(String file) throws IOException {
        return Files.readString(temp.resolve(file)).replaceAll("\\s+", " ");
    }
}
