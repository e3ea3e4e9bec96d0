package sudokulab.grader.lms;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudokulab.grader.commands.grade.MadeUpTerm;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.report.Samples;
import sudokulab.grader.store.TermRecord;
import sudokulab.grader.testing.Cli;

/** From a download, through the real export command, to what each importer would store. */
class RoundTripTest {
    static final String GRADEBOOK = """
            Student,ID,SIS Login ID,Section,Sudoku (7)
            Points Possible,,,,60.00
            "Alone, Works",11,wa,A,
            "Uploader, First",12,fu,A,
            "Partner, Silent",13,sp,A,
            "Nothing, Handed",14,hn,A,
            """;
    private static final String[] GROUPS = {
        "Group 1_2_assignsubmission_file/plain.txt",
        "AB testers_1_assignsubmission_file/broken.txt",
        "Default group_assignsubmission_file/tier.txt"
    };

    @TempDir
    Path temp;

    private MadeUpTerm term;

    @BeforeEach
    void start() {
        term = new MadeUpTerm(temp).reportingOnRequest();
    }

    /** Participants from this number on: two in each of two groups, one in none, and one whose group handed in nothing. */
    static String worksheet(int first) {
        List<String> people = List.of(
                "First Solver,Group 1",
                "Second Solver,Group 1",
                "First Tester,A/B_testers",
                "Second Tester,A/B_testers",
                "No Group,Default group",
                "Handed Nothing,Group 2");
        return "Identifier,Full name,Group,Status,Grade,Maximum grade,Last modified (submission),Last modified (grade),Feedback comments\n"
                + IntStream.range(0, 6)
                        .mapToObj(at -> "Participant " + (first + at) + "," + people.get(at)
                                + (at < 5
                                        ? ",Submitted for grading,,60.00,\"Monday, 2 March 2026, 9:15 AM\",-,\n"
                                        : ",No submission,,60.00,-,-,\n"))
                        .collect(Collectors.joining());
    }

    @ParameterizedTest(name = "participants from {0}, roster at grading: {1}")
    @CsvSource({"1,true", "1,false", "501,true", "501,false"})
    void eachMemberOfAMoodleGroupGetsItsGradeAndFeedback(int first, boolean roster) throws IOException {
        (roster ? term.roster(worksheet(first)) : term).grade(GROUPS);
        Cli export = term.export("moodle", worksheet(first), "--zero-absent");
        assertThat(export.out())
                .as(export.err())
                .containsSubsequence("A grade of 0", "Handed Nothing")
                .doesNotContain("goes nowhere");
        assertThat(new TreeMap<>(Importers.moodle(term.read("up/moodle-worksheet.csv"), 60)).values())
                .containsExactly(60.0, 60.0, 24.0, 24.0, 52.0, 0.0);
        Map<String, String> feedback =
                Importers.moodleFeedback(term.folder().path().resolve("up/moodle-feedback.zip"));
        assertThat(feedback).as("by the numbers of the download's folders").containsOnlyKeys("1", "2");
        assertThat(feedback.get("2")).contains("Group 1", "Score: 60 of", new TermRecord(term.folder()).pseudonym("2"));
        assertThat(feedback.get("1")).contains("AB testers", "Score: 24 of");
        assertThat(export.out()).containsSubsequence("no feedback for them", "No Group");
    }

    @Test
    void aMembersOwnAdjustmentReachesOnlyTheirRow() throws IOException {
        term.roster(worksheet(1))
                .grade(GROUPS)
                .marks("id,essay,comment,adjustment,reason\nmember 2,,,-7.5,Did little\n")
                .export("moodle", worksheet(1));
        assertThat(Importers.moodle(term.read("up/moodle-worksheet.csv"), 60))
                .containsEntry("1", 60.0)
                .containsEntry("2", 52.5);
        assertThat(term.read("up/moodle-worksheet.csv")).containsOnlyOnce("Did little");
        assertThat(Importers.moodleFeedback(term.folder().path().resolve("up/moodle-feedback.zip"))
                        .values())
                .noneMatch(page -> page.contains("Did little"));
    }

    @Test
    void aRowThatContradictsItsSubmissionOrItsRosterIsRefused() throws IOException {
        Cli noGroups = term.grade(GROUPS).export("moodle", worksheet(1).replace(",Group,", ",Tutor,"));
        assertThat(noGroups.status()).isEqualTo(2);
        assertThat(noGroups.err())
                .contains("The id 1 is \"First Solver\" in the sheet, but was handed in as \"AB testers\"");

        Cli moved = term.roster(worksheet(1))
                .grade(GROUPS)
                .export("moodle", worksheet(1).replace("First Tester,A/B_testers", "First Tester,Group 1"));
        assertThat(moved.err()).contains("3 First Tester belongs to 2 here, but not in the roster");
        assertThat(term.folder().path().resolve("up")).doesNotExist();
    }

    @Test
    void aNamelessRowOfAnotherGroupDoesNotGetTheGroupThatHasItsNumber() throws IOException {
        String filtered =
                "Identifier,Group,Grade,Maximum grade\nParticipant 1,Group 2,,60\nParticipant 7,Group 1,,60\n";
        term.grade(GROUPS).export("moodle", filtered);
        assertThat(Importers.moodle(term.read("up/moodle-worksheet.csv"), 60)).isEqualTo(Map.of("7", 60.0));
    }

    @Test
    void aCanvasGroupIsAskedAboutUntilAListNamesItsMembers() throws IOException {
        String[] download = {"aloneworks_11_1_broken.txt", "team_1_12_2_plain.txt"};
        Cli asked = term.roster(GRADEBOOK).grade(download).export("canvas", GRADEBOOK, "--zero-absent");
        assertThat(asked.status()).isEqualTo(2);
        assertThat(asked.err()).contains("handed in as \"team_1\". Is that a group?");

        term.roster("id,team\n12,A\nsp,A\n").grade(download).export("canvas", GRADEBOOK, "--zero-absent");
        assertThat(Importers.canvas(term.read("up/canvas-gradebook.csv"), 7))
                .isEqualTo(Map.of("11", 24.0, "12", 60.0, "13", 60.0, "14", 0.0));
    }

    @Test
    void aPartnerInNameTxtIsNotGivenZero() throws IOException {
        Tree download = Tree.of("uploaderfirst_12_2_name.txt", "First Uploader and Silent Partner\n")
                .with("aloneworks_11_1_plain.txt", "");
        assertThat(term.grade(List.of(), download)
                        .export("canvas", GRADEBOOK, "--zero-absent")
                        .out())
                .contains("1 with a second name", "13 Partner, Silent: named in 12");
        assertThat(Importers.canvas(term.read("up/canvas-gradebook.csv"), 7)).containsOnlyKeys("11", "12", "14");

        assertThat(term.roster("id,name,team\n12,First Uploader,A\n13,Silent Partner,A\n")
                        .grade(List.of(), download)
                        .results()
                        .warnings())
                .isEmpty();
    }

    @Test
    void anExportSaysWhoIsNewAndWhoseGradeChanged() throws IOException {
        String same = "aloneworks_11_1_plain.txt";
        assertThat(term.grade(same, "uploaderfirst_12_2_broken.txt")
                        .export("canvas", GRADEBOOK)
                        .out())
                .doesNotContain("last export");
        term.grade(same, "uploaderfirst_12_3_plain.txt", "partnersilent_13_4_tier.txt");
        assertThat(term.export("canvas", GRADEBOOK).out())
                .containsSubsequence("New since the last export (1)", "13 Partner, Silent: 52")
                .containsSubsequence("Changed since the last export (1)", "12 Uploader, First: from 24 to 60")
                .contains("As in the last export: 1.");
    }

    @Test
    void aLogOfFormat1OpensAndOneIdCanBeForgotten() throws IOException {
        Path log = Files.writeString(temp.resolve("log.json"), "{\"format\": 1, \"ids\": [\"11\", \"12\"]}");
        ExportLog.forget(log, "11");
        assertThat(ExportLog.read(log)).containsOnlyKeys("12");

        ExportLog.write(log, Map.of("login", new ExportLog.Entry("60", "21"), "other", new ExportLog.Entry("0", "")));
        ExportLog.forget(log, "21");
        assertThat(Files.readString(log)).contains("other").doesNotContain("login");
    }

    @Test
    void whatWasNotUnderstoodGetsNoGradeAndNoZero() throws IOException {
        term.due().roster(GRADEBOOK).roster("id,Frist\n11,2026-03-09\n13,2026-03-09\n");
        term.grade("aloneworks_11_1_plain.txt", "uploaderfirst_12_2_plain.txt");
        assertThat(term.export("canvas", GRADEBOOK, "--zero-absent", "--include-pending")
                        .out())
                .containsSubsequence(
                        "question about the roster", "11 Alone, Works: What does the roster's column \"Frist\"")
                .containsSubsequence("not given 0", "13 Partner, Silent");
        assertThat(Importers.canvas(term.read("up/canvas-gradebook.csv"), 7)).isEqualTo(Map.of("12", 60.0, "14", 0.0));
    }

    @ParameterizedTest
    @CsvSource({"true,has an extension", "false,handed in 2026-03-06 21:05"})
    void aGradeIsNotWrittenIntoASheetThatChangesItsPenalty(boolean gradedWithRoster, String why) throws IOException {
        String sheet = """
                Identifier,Full name,Status,Grade,Maximum grade,Last modified (submission)
                Participant 4,Came Late,"Submitted",,60,"Friday, 6 March 2026, 9:05 PM"
                """;
        (gradedWithRoster ? term.roster(sheet) : term.with("--on-time"))
                .due()
                .grade("Came Late_4_assignsubmission_file/plain.txt");
        String extended =
                sheet.replace("Submitted", "Submitted - Extension granted until: Monday, 9 March 2026, 1:00 PM");
        assertThat(term.export("moodle", gradedWithRoster ? extended : sheet).out())
                .contains("4 Came Late: " + why, "0 grades");
    }

    @Test
    void aTeamAddedToASheetOutlivesAFreshCopyAndAMisspeltNameGetsNoZero() throws IOException {
        String gradebook = """
                Username,Last Name,First Name,Sudoku Points Grade <Numeric MaxPoints:60>,End-of-Line Indicator
                #plain,Solver,Plain,,#
                #silent,Partner,Silent,,#
                #nick,Name,Long,,#
                """;
        term.roster(gradebook.replace("Indicator", "Indicator,team").replaceAll("(Plain|Silent),,#", "$0,A"))
                .grade(
                        "21-9 - Plain Solver - Mar 1, 2026 905 PM/plain.txt",
                        "22-9 - Nick Name - Mar 1, 2026 905 PM/plain.txt");
        assertThat(term.export("brightspace", gradebook, "--zero-absent").out())
                .contains("Is the submission 22 theirs?");
        assertThat(Importers.brightspace(term.read("up/brightspace-grades.csv"), "Sudoku"))
                .isEqualTo(Map.of("#plain", 60.0, "#silent", 60.0));
    }

    @Test
    void aGradeThatWasTakenBackSinceAnExportIsListed() throws IOException {
        assertThat(term.grade(GROUPS).export("moodle", worksheet(1)).out()).doesNotContain("No grade now");
        Samples.save(term.folder(), "2", Samples.notRun());
        assertThat(term.export("moodle", worksheet(1)).out())
                .containsSubsequence("No grade now", "1 First Solver", "2 Second Solver");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"Dienstag, 10. März 2026, 10:00|true", "Tuesday, 10 March 2026, 10:00 AM|false", "-|false"})
    void anEarlierGradeWhoseDateMoodleCannotReadNeedsTheOverwriteBox(String graded, boolean told) throws IOException {
        Cli export = term.grade("Noch Einmal_4_assignsubmission_file/plain.txt")
                .export(
                        "moodle",
                        "ID,Name,Status,Bewertung,Bestwertung,Änderbar,Abgabe,Bewertet,Kommentar\n"
                                + "Teilnehmer/in4,Noch Einmal,Abgegeben,\"20,00\",\"60,00\",Ja,\"Montag, 2. März 2026, 09:15\",\""
                                + graded + "\",\n");
        assertThat(export.out()).contains("20 becomes 60");
        assertThat(export.out().contains("cannot read the date")).isEqualTo(told);
    }

    @Test
    void blackboardGetsOnlyTheGradesThatAreWritten() throws IOException {
        String gradebook = """
                "Last Name","First Name","Username","Total [Total Pts: up to 65 Score] |1","Quiz [Total Pts: 5 Score] |2","Sudoku, part 1 [Total Pts: 60 Score] |3"
                "Solver","Plain","plain","4","4","Needs Grading"
                "Credit","Extra","extra","","","10.00"
                "Download","After","after","","","Needs Grading"
                "Nothing","Handed","none","","",""
                """;
        term.roster(gradebook)
                .grade(
                        "HW_plain_attempt_2026-03-02-10-00-00_plain.txt",
                        "HW_extra_attempt_2026-03-02-10-00-00_tier.txt");
        assertThat(term.export("blackboard", gradebook, "--zero-absent").out())
                .containsSubsequence("not in the download", "after After Download", "10 becomes 52");
        assertThat(Importers.blackboard(term.read("up/blackboard-grades.csv"), 3))
                .isEqualTo(Map.of("plain", 60.0, "extra", 52.0, "none", 0.0));
        assertThat(term.export("blackboard", gradebook.replace("60 Score", "60 Percentage"))
                        .err())
                .contains("does not hold points");
        assertThat(term.export("canvas", GRADEBOOK).err()).contains("downloaded from blackboard");
    }

    @Test
    void brightspaceIsMatchedByNameAndNeverGuessesBetweenNamesakes() throws IOException {
        String gradebook = """
                OrgDefinedId,Username,Last Name,First Name,Sudoku Points Grade <Numeric MaxPoints:60 Weight:5>,End-of-Line Indicator
                #22,#plain,Solver,Plain,,#
                #21,#same1,Name,Same,,#
                """;
        String[] download = {
            "21-9 - Plain Solver - Mar 1, 2026 905 PM/plain.txt", "22-9 - Same Name - Mar 1, 2026 905 PM/broken.txt"
        };
        term.grade(download).export("brightspace", gradebook);
        assertThat(Importers.brightspace(term.read("up/brightspace-grades.csv"), "Sudoku"))
                .isEqualTo(Map.of("#plain", 60.0, "#same1", 24.0));

        String namesakes = gradebook + "#23,#same2,Name,Same,,#\n";
        assertThat(term.export("brightspace", namesakes).err()).contains("shares that name");
        term.roster("id,login\n22,same2\n").grade(download).export("brightspace", namesakes);
        assertThat(Importers.brightspace(term.read("up/brightspace-grades.csv"), "Sudoku"))
                .isEqualTo(Map.of("#plain", 60.0, "#same2", 24.0));
    }
}
