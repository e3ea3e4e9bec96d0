package sudokulab.grader.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.grader.model.Essay;
import sudokulab.grader.model.Judgement;
import sudokulab.grader.model.JudgementCode;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Student;
import sudokulab.grader.model.Verdict;
import sudokulab.grader.report.publish.Reports;
import sudokulab.grader.store.ResultsFolder;

class TemplatesTest {
    private static final String MARKUP = "\"><img src=x>\u202E";

    @TempDir
    Path out;

    @Test
    void aStudentsTextStaysTextOnEveryPage() throws IOException {
        String id = "../" + MARKUP;
        Judgement crash = Judgement.of(Verdict.CRASH, JudgementCode.EXCEPTION, MARKUP, MARKUP);
        ResultsFolder folder = Samples.graded(out, new Student(id, MARKUP, "", false, MARKUP));
        Samples sample = new Samples()
                .cases(Samples.run("9x9", "case", true, crash, MARKUP))
                .publicRun("easy", crash, MARKUP)
                .source(MARKUP, MARKUP)
                .note(new Note(NoteCode.GUI, Note.Kind.REVIEW, MARKUP, MARKUP, MARKUP))
                .essay(MARKUP);
        Samples.save(folder, id, sample.evidence());
        Reports.publish(folder);
        for (String page : List.of("index.html", new StudentPaths(id).page(), new StudentPaths(id).feedback())) {
            assertThat(out.resolve(page).normalize()).startsWith(out);
            assertThat(Files.readString(out.resolve(page))).contains("&lt;img").doesNotContain("<img", "\u202E");
        }
    }

    @Test
    void staffSeeTheHiddenBoardAndTheStudentDoesNot() throws IOException {
        ResultsFolder folder = Samples.graded(out, Student.withId("a"));
        Samples sample = new Samples()
                .cases(Samples.run("9x9", "secretName", true, Samples.REPEAT, "secret output"))
                .essay(new Essay("essay.pdf", 0, "", "JVBERi0xLjQ=", "pdf"));
        Samples.save(folder, "a", sample.evidence());
        Reports.publish(folder);
        assertThat(Files.readString(out.resolve("students/a.html")))
                .contains("secretName", "secret output", "<mark>2", "140 ms", "replay", "students/a.pdf");
        assertThat(out.resolve("students/a.pdf")).hasContent("%PDF-1.4");
        assertThat(Files.readString(out.resolve("feedback/a.html"))).doesNotContain("secret", "<mark", "<script");
    }

    @Test
    void reflowsAHardWrappedEssayButKeepsItsParagraphs() {
        String line = "word ".repeat(14) + "end";
        assertThat(StaffPage.reflowed("Title\n" + line + "\n" + line + "\nlast.\n\nNext\n"))
                .isEqualTo("Title\n" + line + " " + line + " last.\n\nNext");
    }

    @Test
    void countsTheClass() throws IOException {
        ClassPage page = page(
                new Samples().cases("9x9", Samples.REPEAT, Samples.REPEAT),
                new Samples(),
                new Samples().cases("16x16", Samples.CORRECT),
                new Samples().cases("9x9", Samples.TIMEOUT, Samples.REPEAT, Samples.CORRECT));
        assertThat(page.mistakes())
                .extracting(
                        kind -> kind.first().title(), kind -> kind.students().size())
                .containsExactly(tuple("Repeated value", 2), tuple("Too slow", 1));
        assertThat(page.leaders())
                .extracting(leader -> leader.student().id(), Leader::section)
                .containsExactly(tuple("2", "16x16"), tuple("1", "9x9"));
        assertThat(page.distribution())
                .filteredOn(bin -> bin.students() > 0)
                .extracting(ClassPage.Bin::label, ClassPage.Bin::students)
                .containsExactly(tuple("10", 1L), tuple("20", 1L), tuple("40", 2L));
        assertThat(page.rates().get(0).percent()).isEqualTo(50);
        assertThat(page.rates().get(4).settled()).isZero();
    }

    @Test
    void oneNewMarkGivesTheSameFilesAsScoringTheWholeClass() throws IOException {
        ResultsFolder folder = Samples.graded(out, Student.withId("a"), Student.withId("b"));
        Reports.publish(folder);
        Samples.save(folder, "b", new Samples().cases("9x9", Samples.TIMEOUT).evidence());
        Samples.decide(folder, "a", "essay", "12");
        Samples.decide(folder, "a", "adjustment", "-1", "reason", "Late.");
        Reports.publish(folder);
        List<String> stepByStep = contents();
        PathUtils.deleteDirectory(out.resolve("state/published"));
        Reports.publish(folder);
        assertThat(contents()).isEqualTo(stepByStep);
        Files.delete(out.resolve("feedback/a.html"));
        Reports.publish(folder);
        assertThat(contents()).isEqualTo(stepByStep);
    }

    private List<String> contents() throws IOException {
        List<String> contents = new ArrayList<>();
        try (Stream<Path> files = Files.walk(out)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                contents.add(Files.readString(file));
            }
        }
        return contents;
    }

    private ClassPage page(Samples... samples) throws IOException {
        List<Student> students = IntStream.range(0, samples.length)
                .mapToObj(number -> Student.withId("" + number))
                .toList();
        ResultsFolder folder = Samples.enrolled(Files.createTempDirectory(out, "class"), 1, students);
        for (int number = 0; number < samples.length; number++) {
            Samples.save(folder, "" + number, samples[number].evidence());
        }
        return Reports.readOnly(folder).page();
    }
}
