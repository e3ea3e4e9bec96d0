package sudokulab.grader.lms;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.files.Json;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.grading.roster.Enrolment;
import sudokulab.grader.grading.score.Lateness;
import sudokulab.grader.intake.Download;
import sudokulab.grader.intake.Submission;
import sudokulab.grader.model.ColumnMeaning;
import sudokulab.grader.model.Person;
import sudokulab.grader.model.RosterAnswers;
import sudokulab.grader.model.Rosters;
import sudokulab.grader.model.Student;

/** From a download's names and the rosters to each submission's members, lateness and open questions. */
class WhoseWorkTest {
    private static final String HEADINGS =
            "Identifier,Full name,Status,Grade,Maximum grade,Last modified (submission),Last modified (grade)";
    private static final String FRIDAY = "\"Friday, 6 March 2026, 9:05 PM\"";
    private static final String MOODLE_FOLDER = "Own Date_11_assignsubmission_file/A.java";

    @TempDir
    Path temp;

    private Rosters rosters = Rosters.NONE;

    @Test
    void anOverrideExtendsTheDueDateAndAnExtensionCountsBeforeIt() throws IOException {
        roster("""
                Identifier,Full name,Status,Allow submissions from,Due date,Cut-off date,Grade,Maximum grade,Last modified (submission)
                Participant 11,Own Date,Submitted,,"Monday, 9 March 2026, 11:59 PM",,,60,%1$s
                Participant 12,Extended,"Submitted - Extension granted until: Thursday, 5 March 2026, 11:59 PM",,"Tuesday, 3 March 2026, 1:00 PM",,,60,%1$s
                Participant 13,Earlier,Submitted,,"Sunday, 1 March 2026, 1:00 PM",,,60,%1$s
                """.formatted(FRIDAY));
        assertThat(outcomes(
                        MOODLE_FOLDER,
                        "Extended_12_assignsubmission_file/A.java",
                        "Earlier_13_assignsubmission_file/A.java"))
                .containsExactly("11 by 11: 0 late", "12 by 12: 1 late", "13 by 13: 4 late");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Lliurat - Ampliat fins a: dilluns, 9 març 2026, 23:59          | divendres, 6 març 2026, 21:05    | 0 late
            Gönderildi - Ek süre: 5 Mart 2026, Perşembe, 23:59 tarihine dek | 6 Mart 2026, Cuma, 21:05        | 1 late
            Υποβλήθηκε - Παράταση έως: Παρασκευή, 6 Μαρτίου 2026, 9:10 μμ  | Παρασκευή, 6 Μαρτίου 2026, 9:05 μμ | 0 late
            Lliurat - Ampliat fins a: 9 Blorp 2026, 23:59                  | divendres, 6 març 2026, 21:05    | asked
            Lliurat - Ampliat fins a: 6 març 2026, 9:10 zork               | divendres, 6 març 2026, 21:05    | asked
            Lliurat - Ampliat fins a: 18 اسفند 1404, 23:59                 | divendres, 6 març 2026, 21:05    | asked
            Lliurat                                                        | 6 Blorp 2026, 21:05              | asked
            """)
    void anExtensionIsReadInAnyLanguageOrAskedAbout(String status, String handedIn, String outcome) throws IOException {
        roster("a,b,c,d,e,f,g,h,i\nX11,Own Date,\"" + status + "\",,\"60,00\",Y,\"" + handedIn + "\",-,\n");
        assertThat(outcomes(MOODLE_FOLDER)).containsExactly("11 by 11: " + outcome);
    }

    @Test
    void theColumnOfGroupsIsKnownByTheNamesInTheDownload() throws IOException {
        roster("""
                а,б,в,г,д,е,ж,з,и,к
                Участник1,Первый Участник,Сдано,Синие,,"60,00",Да,"понедельник, 2 марта 2026, 21:05",-,
                Участник2,Другой Человек,Сдано,Синие,,"60,00",Да,"понедельник, 2 марта 2026, 21:05",-,
                """);
        assertThat(outcomes("Синие_1_assignsubmission_file/A.java")).containsExactly("1 by 1 2: 0 late");
    }

    @ParameterizedTest
    @CsvSource({"due,0 late", "DueDate,0 late", "duedate,0 late", "extended,0 late", "Frist,asked", "remark,asked"})
    void aColumnInAWorksheetOrAListIsUsedOrAskedAbout(String heading, String outcome) throws IOException {
        roster(HEADINGS + "," + heading + "\nParticipant 11,Own Date,Submitted,,60," + FRIDAY + ",-,2026-03-09\n");
        assertThat(outcomes(MOODLE_FOLDER)).containsExactly("11 by 11: " + outcome);
        roster(HEADINGS + "\nParticipant 11,Own Date,Submitted,,60," + FRIDAY + ",-\n");
        roster("id," + heading + "\n11,2026-03-09\n");
        assertThat(outcomes(MOODLE_FOLDER)).as("in a list").containsExactly("11 by 11: " + outcome);
    }

    @Test
    void aListWithSectionsIsNotTakenForCanvass() throws IOException {
        roster("id,name,section\n11,Own Date,A\n");
        assertThat(rosters.sheet()).isEmpty();
        assertThat(outcomes(MOODLE_FOLDER)).containsExactly("11 by 11: no time");
    }

    @Test
    void theNewerBrightspaceAttemptCountsInAnyLanguage() throws IOException {
        assertThat(outcomes(
                        "5-1 - Two Tries - 28 Februari 2026 1405/A.java", "5-1 - Two Tries - 3 März 2026 905/A.java"))
                .containsExactly("5 by : 1 late");
        assertThat(outcomes("5-1 - Two Tries - 30 April 2026 1405/A.java", "5-1 - Two Tries - 1 Maj 2026 2105/A.java"))
                .containsExactly("5 by : 60 late");
    }

    @Test
    void anUnreadTimeNeverOrdersAttempts() throws IOException {
        String[] download = {"5-1 - Two Tries - 4 March 2026 1405/A.java", "5-1 - Two Tries - 1 Blorp 2026 2105/A.java"
        };
        assertThat(outcomes(download)).containsExactly("5 by : asked");
        rosters = rosters.with(
                new RosterAnswers(Map.of(), Map.of("1 Blorp 2026 2105", "2026-03-01 21:05"), Map.of(), false));
        assertThat(outcomes(download)).containsExactly("5 by : 2 late");
    }

    @Test
    void theRostersIdsDecideHowANameIsTakenApart() throws IOException {
        roster("id,team\n106,A\n107,A\n12,\n");
        assertThat(outcomes("team_413_106_9009_A.java", "solo_12_9010_2026_A.java"))
                .containsExactly("106 by 106 107: no time", "12 by 12: no time");
        assertThat(outcomes("solo_12_9010_code.zip", "solo_12_9011_essay.zip")).containsExactly("12 by 12: no time");
        roster("login\ntwo_words\n");
        assertThat(outcomes("HW_3_two_words_attempt_2026-03-01-09-00-00_A.java"))
                .containsExactly("two_words by two_words: 0 late");
    }

    @Test
    void withoutARosterAShortNumberBelongsToACanvasGroupsName() throws IOException {
        assertThat(outcomes("team_1_106_9009_A.java")).containsExactly("106 by : no time");
    }

    @Test
    void repositoriesAreMatchedByLoginTeamOrName() throws IOException {
        roster("""
                identifier,github_username,github_id,name,group_name,student_repository_name,submission_timestamp,commit
                s1,Solo,1,,,,2026-03-04 08:00:00 UTC,abc1234
                s2,not-solo,2,,,,,
                s3,first,3,,Red Team,,,
                s4,second,4,,Red Team,,,
                ,renamed,5,,,elsewhere,,
                s6,absent,6,,,,,
                """);
        assertThat(outcomes("lab-3-solo/A.java", "lab-3-not-solo/A.java", "lab-3-red-team/A.java", "elsewhere/A.java"))
                .containsExactly(
                        "elsewhere by renamed: no time", "lab-3-not-solo by s2: no time",
                        "lab-3-red-team by s3 s4: no time", "lab-3-solo by s1: 2 late");
        assertThat(rosters.all().get(0).people().get(0).commit()).isEqualTo("abc1234");
    }

    @Test
    void rostersOfFormat1OpenAndNewOnesAreStoredWhole() throws IOException {
        Rosters old = Json.parse("roster.json", """
                {"format": 1, "list": null, "sheet": {"file": "g.csv", "lms": "BRIGHTSPACE", "people": [{"id": "a", "aliases": [],
                 "name": "Two Tries", "team": "", "submitted": "", "status": "UNSAID", "due": "", "secondDue": ""}]}}""", Rosters.class);
        rosters = old;
        assertThat(outcomes("5-1 - Two Tries - Mar 1, 2026 905 PM/A.java")).containsExactly("5 by a: 0 late");

        roster("id,Frist\n5,2026-03-09\n");
        rosters = rosters.with(
                new RosterAnswers(Map.of("frist", ColumnMeaning.DUE), Map.of("a", "b"), Map.of("c", "d"), true));
        assertThat(Json.parse("roster.json", Json.text(rosters), Rosters.class)).isEqualTo(rosters);
    }

    private void roster(String text) throws IOException {
        rosters = rosters.with(RosterFile.read(Files.writeString(temp.resolve("roster.csv"), text), rosters.answers()));
    }

    private List<String> outcomes(String... files) throws IOException {
        Tree tree = Tree.EMPTY;
        for (String file : files) {
            tree = tree.with(file, "");
        }
        Rubric rubric = Rubrics.charging(temp);
        Path folder = tree.writeTo(Files.createTempDirectory(temp, "download"));
        try (Download download = Download.open(folder, Adapters.naming(rosters), Set.of(), Map.of())) {
            List<Student> students =
                    download.submissions().stream().map(Submission::student).toList();
            return Enrolment.of(rosters, rubric, students).students().stream()
                    .map(student -> student.id() + " by "
                            + student.members().stream().map(Person::id).collect(Collectors.joining(" "))
                            + ": "
                            + (student.questions().isEmpty()
                                    ? Lateness.of(rubric, student)
                                            .map(late -> late.days() + " late")
                                            .orElse("no time")
                                    : "asked"))
                    .toList();
        }
    }
}
