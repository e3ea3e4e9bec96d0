package sudokulab.grader.commands.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudokulab.grader.model.Member;
import sudokulab.grader.model.Result;
import sudokulab.grader.report.ClassResults;
import sudokulab.kit.BadFile;

class RosterTest {
    private static final String[] CLASS = {"s1/plain.txt", "s2/plain.txt", "s3/broken.txt"};
    private static final String LIST = """
            id,name,team,submitted,due
            s1,On Time,,2026-03-02 23:59,
            s2,Late Pair,pair,2026-03-04 00:00,
            s9,Silent Partner,pair,,
            s3,Has Extension,,2026-03-05 12:00,2026-03-05
            s4,Handed Nothing,,,
            """;

    @TempDir
    Path temp;

    private MadeUpTerm term;

    @BeforeEach
    void start() {
        term = new MadeUpTerm(temp).due().reportingOnRequest();
    }

    @Test
    void everyoneIsListedWithTheirTeamsGradeAndLatenessIsALineOfItsOwn() throws IOException {
        term.roster(LIST).grade(CLASS);
        assertThat(term.read("gradebook.csv")
                        .lines()
                        .skip(1)
                        .map(line ->
                                String.join(",", List.of(line.split(",", -1)).subList(0, 4))))
                .containsExactly(
                        "s1,On Time,graded,60",
                        "s2,Late Pair,graded,48",
                        "s9,Silent Partner,graded,48",
                        "s3,Has Extension,graded,24",
                        "s4,Handed Nothing,absent,");
        assertThat(term.read("feedback/member s9.txt"))
                .contains("Score: 48 of 60", "Silent Partner", "late penalty", "2 days late: 20% of 60");
        assertThat(term.read("feedback/member s9.txt").lines()).allMatch(line -> line.length() < 80);
        assertThat(term.read("index.html")).contains("1 absent", "s4 Handed Nothing", "s2 pair (-12)");
        assertThat(term.results().warnings()).isEmpty();
    }

    @Test
    void aForgottenFlagOrOneStudentsRegradeChangesNobodyElse() throws IOException {
        String before = term.roster(LIST).grade(CLASS).read("gradebook.csv");
        assertThat(term.grade(CLASS).read("gradebook.csv")).isEqualTo(before);
        assertThat(term.only(List.of("s2"), "s2/plain.txt").read("gradebook.csv"))
                .isEqualTo(before);

        String edited = LIST.replace("00:00,", "00:00,2026-03-03").replace(",2026-03-05\n", ",\n");
        term.roster(edited).only(List.of("s2"), "s2/plain.txt").grade(CLASS);
        assertThat(term.results().results()).extracting(Result::score).containsExactly(60.0, 54.0, 24.0);
    }

    @Test
    void oneStudentsRegradeMayNotChangeAnotherTeam() throws IOException {
        term.roster(LIST).grade(CLASS);
        assertThatThrownBy(() -> term.only(List.of("s9"), "s9/plain.txt")).hasMessageContaining("members of s2");
    }

    @Test
    void workThatIsCalledLateWithNoTimeWaitsForOne() throws IOException {
        String[] download = {"early_7_70_plain.txt", "slow_LATE_8_80_plain.txt"};
        assertThat(term.grade(download).results().results())
                .extracting(Result::status)
                .containsExactly(Result.Status.GRADED, Result.Status.NEEDS_REVIEW);
        assertThat(term.results().warnings().get(0))
                .contains("No grade yet for 8", "--submitted", "--lms-charges-late");
        assertThat(term.results().warnings()).hasSize(1);
        assertThat(term.read("students/8.html")).contains("When was it handed in?");
        assertThat(term.read("feedback/8.html")).doesNotContain("--submitted");

        Result timed = term.with("--submitted", "8=2026-03-04 10:00")
                .grade(download)
                .grade(download)
                .result("8");
        assertThat(List.of(timed.status(), timed.score())).containsExactly(Result.Status.GRADED, 48.0);

        Result free =
                term.with("--lms-charges-late").grade(download).grade(download).result("8");
        assertThat(List.of(free.status(), free.score())).containsExactly(Result.Status.GRADED, 60.0);
    }

    @Test
    void aListAddsExtensionsToMoodlesWorksheetAndEachIsRemembered() throws IOException {
        String worksheet = """
                Identifier,Full name,Email address,Status,Grade,Maximum grade,Last modified (submission),Last modified (grade)
                Participant 1,Only Draft,d@example.invalid,Draft (not submitted),,60.00,"Monday, 2 March 2026, 9:15 AM",-
                Participant 2,Was Ill,ill@example.invalid,Submitted for grading - 1 day late,,60.00,"Wednesday, 4 March 2026, 12:30 AM",-
                Participant 3,In Moodle,m@example.invalid,"Submitted for grading - Extension granted until: Friday, 6 March 2026, 1:00 PM",,60.00,"Friday, 6 March 2026, 12:30 PM",-
                Participant 4,Other Zone,z@example.invalid,Submitted for grading,,60.00,"Tuesday, 3 March 2026, 2:00 AM",-
                Participant 5,After Download,a@example.invalid,Submitted for grading,,60.00,"Monday, 2 March 2026, 9:15 AM",-
                """;
        String[] files = Stream.of("Only Draft_1", "Was Ill_2", "In Moodle_3", "Other Zone_4")
                .map(name -> name + "_assignsubmission_file/plain.txt")
                .toArray(String[]::new);
        assertThat(term.roster(worksheet).grade(files).results().results())
                .extracting(Result::latePenalty)
                .containsExactly(0.0, 12.0, 0.0, 6.0);

        term.roster("login,due\nill,2026-03-03\ntypo,2026-03-09\n")
                .grade(files)
                .roster(worksheet)
                .grade(files);
        assertThat(term.result("2").latePenalty()).isEqualTo(6);
        assertThat(String.join("\n", term.results().warnings()))
                .contains(
                        "rows for typo",
                        "not in the download: 5 After Download",
                        "rubric and LMS disagree: 4 Other Zone.");
        assertThat(term.read("index.html")).contains("1 in draft");
        assertThat(term.export(
                                "moodle",
                                worksheet.replace("Friday, 6 March 2026, 12:30", "Monday, 9 March 2026, 12:30"))
                        .out())
                .containsSubsequence(
                        "A draft",
                        "1 Only Draft",
                        "Late (2)",
                        "2 Was Ill: 6 taken off",
                        "does not rest on",
                        "3 In Moodle: handed in 2026-03-09 12:30",
                        "3 grades");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "s1,                  | s4,                     | row 6: the same student as in row 2",
                ",2026-03-05 12:00    | ,2026-03-05T12:00:00Z   | the rubric's \"due\" has none",
                "Late Pair            | Pair, Late, Jr          | row 3: more cells",
                "s4,                  | ,                       | row 6: a row without an id",
                "On Time,             | On Time,pair            | which has several submissions: s1 and s2",
                "id,                  | who,                    | this is not a roster"
            })
    void aRosterThatWouldGoWrongIsRefused(String from, String to, String cause) {
        assertThatThrownBy(() -> term.roster(LIST.replace(from, to)).grade(CLASS))
                .isInstanceOf(BadFile.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ,2026-03-05 12:00 | ,3/5/2026 12:00   | --date   | 3/5/2026 12:00=2026-03-05 12:00
            ,2026-03-05 12:00 | ,soon             | --date   | soon=5 March 2026 12:00
            ,2026-03-05 12:00 | ,2062-03-05 12:00 | --date   | 2062-03-05 12:00=2026-03-05 12:00
            ,due              | ,due by           | --column | Due by=due
            ,due              | ,Frist            | --column | Frist=due
            """)
    void whatIsNotUnderstoodHoldsOneGradeBackUntilItIsAnsweredOnce(String from, String to, String option, String answer)
            throws IOException {
        term.roster(LIST.replace(from, to)).grade(CLASS);
        assertThat(term.results().results())
                .extracting(Result::status)
                .containsExactly(Result.Status.GRADED, Result.Status.GRADED, Result.Status.NEEDS_REVIEW);
        assertThat(term.results().warnings()).singleElement().asString().contains("No grade yet for s3", option);

        Result answered = term.with(option, answer).grade(CLASS).grade(CLASS).result("s3");
        assertThat(List.of(answered.status(), answered.score())).containsExactly(Result.Status.GRADED, 24.0);
        assertThat(term.results().warnings()).isEmpty();
    }

    @Test
    void aFreshSheetDoesNotDropAColumnThatWasAddedToTheOldOne() throws IOException {
        String fresh = """
                Identifier,Full name,Status,Grade,Maximum grade,Last modified (submission)
                Participant 2,Was Ill,Submitted for grading,,60.00,"Wednesday, 4 March 2026, 12:30 AM"
                """;
        String extended = fresh.replace("(submission)", "(submission),due").replace("AM\"", "AM\",2026-03-05");
        String file = "Was Ill_2_assignsubmission_file/plain.txt";
        assertThat(term.roster(extended).grade(file).result("2").latePenalty()).isZero();

        assertThatThrownBy(() -> term.roster(fresh).grade(file)).hasMessageContaining("it has no extensions");
        assertThat(term.roster(fresh)
                        .roster("id,due\n2,2026-03-05\n")
                        .grade(file)
                        .result("2")
                        .latePenalty())
                .isZero();
        assertThat(term.with("--forget-roster")
                        .roster(fresh)
                        .grade(file)
                        .result("2")
                        .latePenalty())
                .isEqualTo(12);
    }

    @Test
    void theRosterOfAnotherClassIsRefused() {
        assertThatThrownBy(() -> term.roster("id\nx1\nx2\n").grade(CLASS)).hasMessageContaining("another class");
    }

    @Test
    void aMemberIsAdjustedAloneAndOnlyTheyReadWhy() throws IOException {
        term.roster(LIST).grade(CLASS);
        assertThat(term.read("marks.csv")).contains("member s9,Silent Partner (in pair)");
        term.marks("id,essay,comment,adjustment,reason\ns2,,,2,Tidy\nmember s9,,,-10,Did little\n");
        assertThat(term.result("s2").members()).extracting(Member::score).containsExactly(50.0, 40.0);
        assertThat(term.read("feedback/member s9.txt")).contains("Score: 40 of 60", "Did little");
        assertThat(term.read("feedback/member s2.txt") + term.read("feedback/s2.html"))
                .doesNotContain("Did little");

        term.roster(LIST.replace("Partner,pair", "Partner,")).grade(CLASS);
        assertThat(term.results().warnings()).anyMatch(warning -> warning.startsWith("The marks of member s9 "));
        assertThatThrownBy(() -> term.read("feedback/member s9.txt")).isInstanceOf(NoSuchFileException.class);
    }

    @Test
    void anEssayMarkInAMembersRowIsRefused() throws IOException {
        term.roster(LIST).grade(CLASS).marks("id,essay,comment,adjustment,reason\nmember s9,12,,,\n");
        assertThatThrownBy(term::results).hasMessageContaining("row 2: a member's own row");
    }

    @Test
    void teammatesWhoEachHandInAreGradedAloneAndListed() throws IOException {
        ClassResults results = new MadeUpTerm(temp)
                .roster("id,team\ns1,A\ns3,a\n")
                .grade(CLASS)
                .results();
        assertThat(results.results()).extracting(Result::score).containsExactly(60.0, 60.0, 24.0);
        assertThat(results.warnings()).singleElement().asString().contains("handed in twice: s1 and s3");
        assertThat(term.read("index.html")).contains("1 not on the roster");
    }
}
