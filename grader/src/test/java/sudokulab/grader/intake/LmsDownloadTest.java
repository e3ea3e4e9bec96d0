package sudokulab.grader.intake;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudokulab.grader.fixtures.Essays;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.intake.documents.PdfText;
import sudokulab.grader.model.HandedFile;
import sudokulab.grader.model.Note;

/** Each system's names for students and their attempts. */
class LmsDownloadTest extends Downloads {
    @ParameterizedTest
    @ValueSource(strings = {"_file_", "_file_/", "_file/"})
    void readsEveryVersionOfMoodle(String joint) throws IOException {
        Tree download = Tree.of("Two Files_7_assignsubmission" + joint + "my_work.zip", WORK)
                .with("Two Files_7_assignsubmission" + joint + "essay.txt", "words")
                .with("Online Text_12_assignsubmission" + joint + "a.zip", WORK)
                .with("Online Text_12_assignsubmission" + joint.replace("file", "onlinetext") + "onlinetext.html", "x");
        assertRoster(
                download,
                "12|Online Text|moodle||a.zip/Sudoku.java, onlinetext.html",
                "7|Two Files|moodle||essay.txt, my_work.zip/Sudoku.java");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Participant", "Osallistuja"})
    void blindMarkingGivesNoNames(String word) throws IOException {
        assertRoster(
                Tree.of(word + "_1_assignsubmission_file/a.zip", WORK)
                        .with(word + "_2_assignsubmission_file/a.zip", WORK),
                "1||moodle||a.zip/Sudoku.java",
                "2||moodle||a.zip/Sudoku.java");
    }

    @Test
    void readsCanvas() throws IOException {
        assertRoster(
                Tree.of("timeon_11_900_hw_1.zip", WORK)
                        .with("timeon_11_901_essay-1.txt", "words")
                        .with("twicesent_12_999_hw.zip", OLD)
                        .with("twicesent_LATE_12_1000_hw-1.zip", WORK)
                        .with("partstwo_13_5_part-1.zip", WORK)
                        .with("partstwo_13_6_part-2.zip", OLD)
                        .with("LATE_anon_x7Kq2_77_hw.zip", WORK)
                        .with("typed_14_text.html", "words"),
                "11|timeon|canvas||essay-1.txt, hw_1.zip/Sudoku.java",
                "12|twicesent|canvas|late|hw-1.zip/Sudoku.java earlier-attempt",
                "13|partstwo|canvas||part-1.zip/Sudoku.java, part-2.zip/Old.java",
                "14|typed|canvas||onlinetext.html",
                "x7Kq2||canvas|late|hw.zip/Sudoku.java");
    }

    @Test
    void aCanvasDownloadHoldsOneAttemptUnderTheNamesThatCanvasChanged() throws IOException {
        assertRoster(
                Tree.of("parts_11_900_lab.zip", WORK)
                        .with(
                                "parts_11_901_lab-2.zip",
                                Tree.of("essay.txt", "words").zip())
                        .with("often_12_902_engine-0b1c2d3e-4f5a-4b6c-8d7e-9f0a1b2c3d4e.py", ""),
                "11|parts|canvas||lab-2.zip/essay.txt, lab.zip/Sudoku.java",
                "12|often|canvas||engine.py");
    }

    @Test
    void readsBlackboard() throws IOException {
        assertRoster(
                Tree.of("HW_3_two_tries_attempt_2026-03-01-09-00-00_hw.zip", OLD)
                        .with("HW_3_two_tries_attempt_2026-03-01-23-59-10_hw.zip", WORK)
                        .with("HW_3_two_tries_attempt_2026-03-01-23-59-10.txt", "Name: Two Tries (two_tries)\r\n")
                        .with("HW_3_no_receipt_attempt_2026-02-28-10-00-00_my_hw.zip", WORK),
                "no_receipt||blackboard|2026-02-28 10:00|my_hw.zip/Sudoku.java",
                "two_tries|Two Tries|blackboard|2026-03-01 23:59|hw.zip/Sudoku.java earlier-attempt");
    }

    @Test
    void readsBrightspace() throws IOException {
        assertRoster(
                Tree.of("31-500 - Two-Part Name - Mar 1, 2026 1205 AM/hw.zip", OLD)
                        .with("31-500 - Two-Part Name - Mar 1, 2026 905 PM/hw.zip", WORK)
                        .with("31-500 - Two-Part Name - Feb 28, 2026 1159 PM/hw.zip", OLD)
                        .with("32-500 - As Prefix - Mar 2, 2026 1200 PM - hw - 2026.zip", WORK)
                        .with("index.html", "<html>"),
                "31|Two-Part Name|brightspace|2026-03-01 21:05|hw.zip/Sudoku.java earlier-attempt",
                "32|As Prefix|brightspace|2026-03-02 12:00|hw - 2026.zip/Sudoku.java");
    }

    @Test
    void brightspaceMayLeaveOutTheSpaceBeforeTheDate() throws IOException {
        assertRoster(
                Tree.of("41-7 - No Space- Mar 1, 2026 905 PM - A.java", "")
                        .with("42-7 - Two-Part Name- Mar 2, 2026 1005 AM/A.java", ""),
                "41|No Space|brightspace|2026-03-01 21:05|A.java",
                "42|Two-Part Name|brightspace|2026-03-02 10:05|A.java");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Old Course_77_assignsubmission_file_hw.zip", "HW_me_attempt_2026-03-01-09-00-00_hw.zip"})
    void aStudentsOwnFileNameDoesNotChangeTheLms(String own) throws IOException {
        Tree odd = Tree.of("reused_12_901_" + own, WORK);
        String row = "12|reused|canvas||" + own + "/Sudoku.java";
        assertRoster(odd.with("plain_11_900_hw.zip", WORK), "11|plain|canvas||hw.zip/Sudoku.java", row);
        assertRoster(odd, row);
    }

    @Test
    void aMoodleUploadNamedLikeCanvasStaysMoodle() throws IOException {
        assertRoster(
                Tree.of("lower_5_assignsubmission_file_me_1_2_hw.zip", WORK),
                "5|lower|moodle||me_1_2_hw.zip/Sudoku.java");
    }

    @Test
    void paperworkThatTheLatestAttemptLacksIsCarriedOver() throws IOException {
        Tree first = Tree.of("essay.txt", Essays.TEXT + " First.")
                .with("name.txt", "Three Tries")
                .with("aSolution.txt", "1");
        Tree download = Tree.of(
                        "3-5 - Three Tries - Mar 1, 2026 800 PM/hw.zip",
                        first.with("Old.java", "").zip())
                .with("3-5 - Three Tries - Mar 1, 2026 900 PM/essay.txt", Essays.TEXT)
                .with(
                        "3-5 - Three Tries - Mar 1, 2026 905 PM/hw.zip",
                        Tree.of("New.java", "").with("essay.txt", "").zip());
        try (Download opened = open(zipped(download))) {
            Submission submission = opened.submissions().get(0);
            Unpacked unpacked = submission.unpack(fresh());
            Paperwork paperwork =
                    Paperwork.read(unpacked, submission.student(), true, file -> PdfText.unread("was not opened"));
            assertThat(paperwork.essay().text()).isEqualTo(Essays.TEXT);
            assertThat(paperwork.name()).isEqualTo("Three Tries");
            assertThat(SolutionFiles.find(unpacked, "a", true)).hasSize(1);
            assertThat(unpacked.files())
                    .map(HandedFile::name)
                    .contains("New.java")
                    .doesNotContain("Old.java");
            assertThat(unpacked.notes())
                    .map(each -> each.code().toString())
                    .containsExactly("earlier-attempt", "carried-over");
        }
    }

    @Test
    void lastAttemptWithoutCodeGoesToAPerson() throws IOException {
        Path folder = Tree.of("3-5 - Forgot Essay - Mar 1, 2026 900 PM/hw.zip", WORK)
                .with("3-5 - Forgot Essay - Mar 1, 2026 905 PM/essay.txt", "words")
                .writeTo(fresh());
        try (Download download = open(folder)) {
            Note note = download.submissions().get(0).unpack(fresh()).notes().get(0);
            assertThat(note.kind()).isEqualTo(Note.Kind.REVIEW);
            assertThat(note.staff()).contains("900 PM");
        }
    }

    @ParameterizedTest
    @CsvSource({"hw_2026_3_one, hw_2026_3_two", "hw_413_1001_one, hw_413_1002_two", "one_413_1_hw, two_413_1_hw"})
    void plainNamesShapedLikeCanvasStayTwoStudents(String one, String two) throws IOException {
        Path folder = Tree.of(one + ".zip", WORK).with(two + ".zip", WORK).writeTo(fresh());
        assertThat(roster(folder)).map(row -> row.split("\\|")[0]).containsExactly(one, two);
    }

    @Test
    void opensALoneDownloadBesideItsWorksheet() throws IOException {
        byte[] moodle =
                Tree.of("Zoë Accent_4_assignsubmission_file/a.zip", WORK).zip();
        assertThat(roster(
                        Tree.of("course.zip", moodle).with("Grades.csv", "a,b").writeTo(fresh())))
                .containsExactly("4|Zoë Accent|moodle||a.zip/Sudoku.java");
    }
}
