package sudokulab.grader.intake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import sudokulab.grader.fixtures.Tree;
import sudokulab.kit.BadFile;

/** Folders and zips that no LMS has named. */
class DownloadTest extends Downloads {
    @Test
    void looseEssaysJoinTheirStudents() throws IOException {
        assertRoster(
                Tree.of("s1/A.java", "")
                        .with("s1-essay.txt", "")
                        .with("s1-b/A.java", "")
                        .with("s1-b_Essay.docx", "")
                        .with("s3.zip", WORK)
                        .with("essay s3.pdf", "")
                        .with("s3-lee.pdf", "another student's"),
                "s1||||A.java, essay.txt",
                "s1-b||||A.java, Essay.docx",
                "s3||||essay.pdf, s3.zip/Sudoku.java");
    }

    @Test
    void essaysOfUnknownOwnersDoNotMakeAClassOneStudent() throws IOException {
        Tree download = Tree.EMPTY;
        for (int i = 1; i <= 3; i++) {
            download = download.with("s" + i + "/A.java", "").with("essay" + i + ".txt", "");
        }
        assertThat(roster(zipped(download))).hasSize(3);
    }

    @Test
    void plainEntriesKeepApartAndNoneIsLost() throws IOException {
        assertRoster(
                Tree.of("s1.zip", WORK)
                        .with("s1.jar", OLD)
                        .with("S2.zip", WORK)
                        .with("s2.7z", OLD)
                        .with("s3.jar.jar", WORK)
                        .with("s3.pdf", "essay")
                        .with("s4/src/Sudoku.java", "class Sudoku {}")
                        .with("s5.txt", WORK)
                        .with("s6.zip", "not a zip")
                        .with("v1.2.tar.gz", Tree.of("A.java", "").tar("gz")),
                "S2.zip||||S2.zip/Sudoku.java",
                "s1.jar||||s1.jar/Old.java",
                "s1.zip||||s1.zip/Sudoku.java",
                "s2.7z||||s2.7z/Old.java",
                "s3||||s3.jar.jar/Sudoku.java, s3.pdf",
                "s4||||src/Sudoku.java",
                "s5||||s5.txt/Sudoku.java",
                "s6|||| archive-damaged",
                "v1.2||||v1.2.tar.gz/A.java");
    }

    @Test
    void namesThatDifferOnlyInCaseGetTwoIds() throws IOException {
        assertThat(roster(zipped(Tree.of("a.zip", WORK).with("A.zip", OLD))))
                .containsExactly("A.zip_1||||A.zip/Old.java", "a.zip_2||||a.zip/Sudoku.java");
    }

    @Test
    void oneStudentIsNeverTakenForAClass() throws IOException {
        Tree project = Tree.of("src/Sudoku.java", "").with("bin/Sudoku.class", "");
        assertThat(roster(project.under("only").writeTo(fresh())))
                .containsExactly("only||||bin/Sudoku.class, src/Sudoku.java");
        assertThat(roster(project.writeTo(fresh().resolve("only"))))
                .containsExactly("only||||bin/Sudoku.class, src/Sudoku.java");
        assertThat(roster(zipped(Tree.of("Sudoku.java", "").with("Board.java", ""))))
                .containsExactly("download||||download.zip/Board.java, download.zip/Sudoku.java");
        assertThat(roster(zipped(project.under("Project"))))
                .singleElement()
                .asString()
                .endsWith("src/Sudoku.java");
    }

    @Test
    void aClassIsNeverTakenForOneStudent() throws IOException {
        assertThat(roster(zipped(Tree.of("one-solution.zip", WORK).with("two-solution.zip", WORK))))
                .hasSize(2);
        Tree folders = Tree.of("essay.txt", "a stray copy");
        for (String id : List.of("s1", "s2", "s3", "s4")) {
            folders = folders.with(id + "/Sudoku.java", "");
        }
        assertThat(roster(folders.writeTo(fresh()))).hasSize(4);
    }

    @Test
    void oneCorruptEntryHarmsOnlyItsStudent() throws IOException {
        byte[] zip = Tree.of("a.zip", WORK).with("b.zip", WORK).zip();
        zip[60] ^= 0x55;
        assertThat(roster(Tree.of("class.zip", zip).writeTo(fresh()).resolve("class.zip")))
                .satisfiesExactly(
                        first -> assertThat(first).matches("a\\|+ archive-(damaged|false-size)"),
                        second -> assertThat(second).isEqualTo("b||||b.zip/Sudoku.java"));
    }

    @Test
    void leavesOutTheOutputFolderAndNamesWhatItIgnores() throws IOException {
        Path folder = Tree.of("s1.zip", WORK)
                .with("out/state/run.json", "{}")
                .with("Grades.csv", "a,b")
                .writeTo(fresh());
        try (Download download = open(folder, folder.resolve("out"))) {
            assertThat(download.submissions()).map(one -> one.student().id()).containsExactly("s1");
            assertThat(download.ignored()).containsExactly("Grades.csv");
        }
    }

    @Test
    void refusesWhatIsNoClass() throws IOException {
        Path folder = Tree.of("notes.txt", "hello").writeTo(fresh());
        Path cut = Files.write(temp.resolve("cut.zip"), Arrays.copyOf(WORK, 40));
        Map.of(
                        folder,
                        "no submissions here",
                        folder.resolve("notes.txt"),
                        "neither a folder nor a zip",
                        folder.resolve("gone"),
                        "no such file",
                        cut,
                        "damaged")
                .forEach((path, cause) -> assertThatThrownBy(() -> roster(path))
                        .isInstanceOf(BadFile.class)
                        .hasMessageContainingAll(path.toString(), cause));
    }

    @Test
    void fingerprintFollowsNamesAndContentButNotTimes() throws IOException {
        Path folder = Tree.of("A.java", "one").writeTo(fresh());
        String before = Submission.of(folder).attemptKey();
        Files.setLastModifiedTime(folder.resolve("A.java"), FileTime.fromMillis(0));
        Tree.of(".git/index", "x").writeTo(folder);
        assertThat(Submission.of(folder).attemptKey()).isEqualTo(before);
        for (Tree other : List.of(Tree.of("A.java", "two"), Tree.of("B.java", "one"))) {
            assertThat(Submission.of(other.writeTo(fresh())).attemptKey()).isNotEqualTo(before);
        }
    }
}
