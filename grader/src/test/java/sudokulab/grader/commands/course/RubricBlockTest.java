package sudokulab.grader.commands.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.assignment.Language;
import sudokulab.formats.assignment.TestCase;
import sudokulab.formats.assignment.TestData;
import sudokulab.grader.testing.Cli;

class RubricBlockTest {
    @TempDir
    Path temp;

    @ParameterizedTest
    @ValueSource(strings = {"csse413", "easy-lab"})
    void theCommittedHandoutStatesTheRubric(String id) throws IOException {
        Assignment assignment = Assignment.open(id);
        assertThat(Files.readString(assignment.folder().resolve("README.md")))
                .as("Copy README.md from the zip that \"sudokulab handout %s\" makes.", id)
                .isEqualTo(text(assignment));
    }

    @Test
    void followsAChangedRubric() throws IOException {
        String rubric = Files.readString(Cli.ROOT.resolve("assignments/csse413/rubric.json"))
                .replace("\"points\": 26", "\"points\": 31.5")
                .replace("\"seconds\": 20", "\"seconds\": 45")
                .replace("\"share\": 0.75", "\"share\": 0.6")
                .replace("\"maxWords\": 500", "\"maxWords\": 650")
                .replace("\"automatic\": false", "\"automatic\": true")
                .replace("\"strict\": false", "\"strict\": true")
                .replace(
                        "\"sections\"",
                        "\"due\": \"2026-03-02T23:59:00[Europe/Berlin]\", \"late\": {\"percentPerDay\": 7.5, \"graceMinutes\": 15}, \"sections\"");
        Files.writeString(temp.resolve("rubric.json"), rubric);
        assertThat(text(Assignment.open(temp.toString())))
                .contains("| `9x9` | 31.5 |", "Full marks are 65.5", "| 45 s |", "60% of 9x9", "400 to 650 words")
                .contains("if it has that length", "no slip is forgiven", "## A worked example")
                .contains(
                        "Due 2026-03-02 23:59 Europe/Berlin.",
                        "grace of 15 minutes",
                        "started costs 7.5% of the points")
                .doesNotContain("| 26 |", "75%", "A person marks it");
    }

    @Test
    void isAddedToAHandoutThatHasNoPlaceForIt() throws IOException {
        Files.copy(Cli.ROOT.resolve("assignments/easy-lab/rubric.json"), temp.resolve("rubric.json"));
        Files.writeString(temp.resolve("README.md"), "\uFEFF# Lab 3\r\n\r\nIt costs $1.\r\n");
        assertThat(text(Assignment.open(temp.toString())))
                .startsWith("# Lab 3\n\nIt costs $1.\n\n## Points and limits\n")
                .contains("| `easy` | 80 |");
    }

    @Test
    void theMatlabHandoutHasItsOwnWordsAndLimits() throws IOException {
        Assignment lab = Assignment.open("easy-lab");
        String text = new Handout(lab, lab.publicData(Optional.empty()))
                .text(Language.MATLAB)
                .markdown();
        int seconds = (int) (5 * Language.MATLAB.timeFactor());
        assertThat(text)
                .contains("| `easy` | 9x9 | 5 | " + seconds + " s |", "Memory")
                .doesNotContain("slip", "Heap", "| 5 s", "stack", "Java");
    }

    @Test
    void noSolutionFileIsAskedForAPuzzleThatChecksTheRules() throws IOException {
        Assignment assignment = Assignment.open("csse413");
        TestData puzzles = assignment.publicData(Optional.empty());
        assertThat(puzzles.cases()).anyMatch(TestCase::isRuleCheck);
        assertThat(puzzles.handedIn(assignment.rubric())).hasSize(8);
        assertThat(text(assignment)).doesNotContainPattern("RuleCheck\\dSolution");
    }

    private static String text(Assignment assignment) throws IOException {
        return new Handout(assignment, assignment.publicData(Optional.empty()))
                .text(Language.JAVA)
                .markdown();
    }
}
