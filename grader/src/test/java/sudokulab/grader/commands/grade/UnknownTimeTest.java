package sudokulab.grader.commands.grade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudokulab.grader.model.Result;

/** Under a late policy, work whose time nothing gives. On time it earns 60. */
class UnknownTimeTest {
    private static final String SHEET =
            "Student,ID,SIS User ID,Section,Sudoku (7)\nPoints Possible,,,,60\nOne,1,,A,\nTwo,2,,A,\n";

    @TempDir
    Path temp;

    @Test
    void oneQuestionHoldsBackTheClassAndItsAnswerHoldsForTheseFilesOnly() throws IOException {
        MadeUpTerm term = new MadeUpTerm(temp).due().grade("1/plain.txt", "2/plain.txt");
        assertThat(term.results().warnings())
                .singleElement()
                .asString()
                .contains("No grade yet for 1 and 2. When was it handed in?", "--on-time");
        assertThat(term.export("canvas", SHEET, "--include-pending").out()).contains("0 grades for 2 students");
        assertThat(term.read("feedback/1.txt")).contains("checked when you").doesNotContain("--on-time");

        term.with("--submitted", "2=2026-03-04 10:00", "--on-time").grade("1/plain.txt");
        assertThat(term.said()).contains("Taken as on time: 1.");
        assertThat(grades(term.grade("1/plain.txt", "2/plain.txt"))).containsExactly("graded 60.0", "graded 48.0");
        assertThat(term.export("canvas", SHEET).out())
                .contains("2 grades for 2 students")
                .doesNotContain("Warning");

        assertThat(grades(term.grade("1/broken.txt", "3/plain.txt")))
                .containsExactly("needs-review 24.0", "graded 48.0", "needs-review 60.0");
    }

    @Test
    void aTimeThatComesLaterCountsAllTheSame() throws IOException {
        MadeUpTerm term = new MadeUpTerm(temp).due().with("--on-time").grade("1/plain.txt");
        assertThat(grades(term.roster("id,submitted\n1,2026-03-03 10:00\n").grade("1/plain.txt")))
                .containsExactly("graded 54.0");
    }

    @Test
    void aFirstAttemptThatCountsByASecondDeadlineNeedsItsOwnTime() throws IOException {
        MadeUpTerm term = new MadeUpTerm(temp).due().grade("1/plain.txt");
        term.roster("id,submitted,second deadline\n1,2026-03-05 10:00,2026-03-09\n")
                .grade("1/tier.txt");
        assertThat(grades(term)).containsExactly("needs-review 60.0");
        assertThat(grades(term.with("--on-time").grade("1/tier.txt"))).containsExactly("graded 60.0");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "Canvas does not call it late,   2026, 10, early_7_70_plain.txt, --no-strict",
        "It is graded before it is due,  2999, 10, 1/plain.txt,          --no-strict",
        "The LMS charges for lateness,   2026, 10, 1/plain.txt,          --lms-charges-late",
        "Lateness costs nothing,         2026, 0,  1/plain.txt,          --no-strict"
    })
    void nothingIsAskedWhereTheAnswerIsKnownOrChangesNothing(
            String why, int year, int percent, String file, String option) throws IOException {
        MadeUpTerm term = new MadeUpTerm(temp)
                .withFields(
                        "\"due\": \"%d-03-02T23:59:00\", \"late\": {\"percentPerDay\": %d},".formatted(year, percent));
        assertThat(grades(term.with(option).grade(file))).containsExactly("graded 60.0");
        assertThat(term.results().warnings()).isEmpty();
    }

    @Test
    void workThatCanvasCallsLateIsNotTakenAsOnTime() throws IOException {
        MadeUpTerm term = new MadeUpTerm(temp).due().with("--on-time").grade("slow_LATE_8_80_plain.txt");
        assertThat(term.result("8").status()).isEqualTo(Result.Status.NEEDS_REVIEW);
    }

    private static List<String> grades(MadeUpTerm term) throws IOException {
        return term.results().results().stream()
                .map(result -> result.status() + " " + result.score())
                .toList();
    }
}
