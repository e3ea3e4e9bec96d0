package sudokulab.grader.intake;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudokulab.grader.fixtures.Essays;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.intake.documents.PdfText;
import sudokulab.grader.model.Essay;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.Student;

class PaperworkTest {
    private static final Tree NAMED = Tree.of("name.txt", "Plain Backtracking\n");

    @TempDir
    Path temp;

    private int folders;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "windows-1252"})
    void readsEveryEncoding(String encoding) throws IOException {
        Paperwork paperwork = read(Tree.of("NAME.TXT", "Name: Naïve Solver\r\n".getBytes(encoding))
                .with("a/b/Essay.txt", Essays.TEXT.replace("\n", "\r\n").getBytes(encoding)));
        assertThat(paperwork.name()).isEqualTo("Naïve Solver");
        assertThat(paperwork.essay().text()).isEqualTo(Essays.TEXT);
        assertThat(paperwork.essay().words()).isEqualTo(Essays.WORDS);
        assertThat(paperwork.notes()).isEmpty();
    }

    @Test
    void everyFormOfAnEssayGivesTheSameWords() throws IOException {
        String fingerprint = read(Tree.of("essay.txt", Essays.TEXT)).essay().fingerprint();
        Map<Tree, String> forms = Map.of(
                Tree.of("essay.txt", Essays.rtf()), "essay-format",
                Tree.of("essay.docx", Essays.docx()), "essay-format",
                Tree.of("essay.txt", Essays.docx()), "essay-format",
                Tree.of("My Essay.odt", Essays.odt()), "essay-format",
                Tree.of("onlinetext.html", Essays.html()), "essay-online",
                Tree.of("essay.txt.txt", Essays.TEXT), "essay-name",
                Tree.of("intelligence.txt", Essays.TEXT), "essay-name");
        for (Map.Entry<Tree, String> form : forms.entrySet()) {
            Paperwork paperwork = read(NAMED.with(form.getKey()));
            assertThat(paperwork.essay().words()).isEqualTo(Essays.WORDS);
            assertThat(paperwork.essay().fingerprint())
                    .as(paperwork.essay().text())
                    .isEqualTo(fingerprint);
            assertThat(paperwork.notes()).map(each -> each.code().toString()).containsExactly(form.getValue());
        }
    }

    @ParameterizedTest
    @CsvSource({"'well-known, and/or 3.5', 3", "this—that - so, 4", "a\u00A0b\tc, 3", "数独 puzzle, 3", "it’s, 1"})
    void countsWordsAsAWordProcessorDoes(String text, int words) throws IOException {
        assertThat(read(Tree.of("essay.txt", text)).essay().words()).isEqualTo(words);
    }

    @Test
    void onlineTextReadsAsABrowserShowsIt() throws IOException {
        String html = "<p title='a > b'>caf&eacute;&nbsp;1 < 2<!-- <b>no</b> --><script>no()</script><li>x<br>y";
        assertThat(read(Tree.of("essay.html", html)).essay().text()).isEqualTo("café 1 < 2\n\nx\ny");
    }

    @Test
    void aPointerOfGitLfsIsNoEssayOfSixWords() throws IOException {
        String pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:" + "a".repeat(64) + "\nsize 9\n";
        assertThat(read(NAMED.with("essay.docx", pointer)).notes())
                .map(Note::kind)
                .containsExactly(Note.Kind.ESSAY_REVIEW);
    }

    @Test
    void plainTextIsPreferredToAPdf() throws IOException {
        assertThat(read(NAMED.with("essay.txt", Essays.TEXT).with("essay.pdf", Essays.PDF))
                        .notes())
                .isEmpty();
    }

    @Test
    void theOutermostNewestRealCopyCounts() throws IOException {
        String older = Essays.TEXT + " Older.";
        Tree copies = Tree.of("essay.txt", "TODO: write your essay here")
                .with("name.txt", "Your Name")
                .with("p/name.txt", "Real Name")
                .with("p/essay.txt", Essays.TEXT)
                .with("p/bin/essay.txt", older)
                .with("old.zip", Tree.of("essay.txt", older).zip());
        assertThat(read(copies).essay().file()).isEqualTo("p/essay.txt");
        assertThat(read(copies).name()).isEqualTo("Real Name");

        Path folder =
                Tree.of("a/essay.txt", older).with("b/essay.txt", Essays.TEXT).writeTo(fresh());
        Files.setLastModifiedTime(folder.resolve("a/essay.txt"), FileTime.fromMillis(0));
        assertThat(read(folder, "").essay().file()).isEqualTo("b/essay.txt");
    }

    @Test
    void nothingElseIsTakenForTheEssay() throws IOException {
        Paperwork paperwork = read(Tree.of("README.txt", Essays.TEXT)
                .with("README.md", Essays.TEXT)
                .with("README.html", Essays.TEXT)
                .with("check.html", Essays.TEXT)
                .with("Essay.java", Essays.TEXT)
                .with("lib.jar", Tree.of("META-INF/TERMS.txt", Essays.TEXT).zip())
                .with("log.txt", "trying a value now\n".repeat(200))
                .with("onlinetext.html", "<p>Sorry that this is late.</p>"));
        assertThat(paperwork.essay()).isEqualTo(Essay.MISSING);
        assertThat(paperwork.notes())
                .map(each -> each.code().toString())
                .containsExactly("name-missing", "essay-missing");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \r\n", "TODO: your name and your essay go here"})
    void emptyFilesAreCalledEmpty(String text) throws IOException {
        Paperwork paperwork = read(Tree.of("name.txt", text).with("essay.txt", text));
        assertThat(paperwork.essay().markable()).isFalse();
        assertThat(paperwork.notes()).map(each -> each.code().toString()).containsExactly("name-empty", "essay-empty");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Backtracking, Plain|Plain Backtracking|true",
                "NAIVE SOLVER|Naïve Solver|true",
                "P. Backtracking|Plain Backtracking|true",
                "Plain Old Backtracking|Plain Backtracking|true",
                "Back Tracker|Backtracking Tracker|true",
                "CSSE 413, section 2\\nPlain Backtracking|Plain Backtracking|true",
                "Plain Backtracking|backtrackingplain|true",
                "P. Backtracking|backtrackingplain|true",
                "Back Tracker|trackerbacktracking|true",
                "Naïve Solver|solvernave|true",
                "Any Name|''|true",
                "Dancing Links|Plain Backtracking|false",
                "Plain Elimination|Plain Backtracking|false",
                "Plain Elimination|backtrackingplain|false"
            })
    void saysWhenTheNamesDisagree(String written, String official, boolean agree) throws IOException {
        Path folder = Tree.of("name.txt", written.replace("\\n", "\n"))
                .with("essay.txt", Essays.TEXT)
                .writeTo(fresh());
        assertThat(read(folder, official).notes())
                .map(each -> each.code().toString())
                .isEqualTo(agree ? List.of() : List.of("name-differs"));
    }

    @ParameterizedTest
    @CsvSource({
        "a/b/sudoku9HardSolution.txt, true, true",
        "sudoku9HardSolution-1.txt, true, true",
        "SUDOKU9HARDSOLUTION.TXT, true, false",
        "sudoku9Hard Solution.txt, true, false",
        "sudoku9HardSoultion.txt, true, false",
        "sudoku9Hard.txtSolution.txt, true, false",
        "sudoku9HardSolution, true, false",
        "sudoku9HardSolution (2).txt.txt, true, false",
        "solved_sudoku9Hard.txt, true, false",
        "solutions/sudoku9Hard.txt, true, false",
        "sudoku9Hard.txt, false, false",
        "sudoku9HardestSolution.txt, false, false",
        "solved_sudoku9Hardest.txt, false, false",
        "sudoku9Hard2Solution.txt, false, false",
        "sudoku9VeryHardSolution.txt, false, false"
    })
    void findsSolutionFiles(String path, boolean lenient, boolean strict) throws IOException {
        Unpacked unpacked =
                Submission.of(Tree.of(path, "1 2 3").writeTo(fresh())).unpack(fresh());
        assertThat(SolutionFiles.find(unpacked, "sudoku9Hard", false)).hasSize(lenient ? 1 : 0);
        assertThat(SolutionFiles.find(unpacked, "sudoku9Hard", true)).hasSize(strict ? 1 : 0);
    }

    private Paperwork read(Tree tree) throws IOException {
        return read(tree.writeTo(fresh()), "");
    }

    private Paperwork read(Path folder, String official) throws IOException {
        return Paperwork.read(
                Submission.of(folder).unpack(fresh()),
                new Student("1", official, "", false, ""),
                true,
                file -> PdfText.unread("was not opened"));
    }

    private Path fresh() {
        return temp.resolve("folder" + folders++);
    }
}
