package sudokulab.grader.commands.grade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.assignment.Expected;
import sudokulab.formats.assignment.TestCase;
import sudokulab.formats.assignment.TestData;
import sudokulab.grader.fixtures.Course;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.grading.HandedSolutions;
import sudokulab.grader.grading.run.Plan;
import sudokulab.grader.intake.Submission;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.Student;
import sudokulab.grader.report.Samples;
import sudokulab.grader.report.publish.Reports;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.kit.Grid;

class WarningsTest {
    /** The first hidden puzzle of csse413 with the seed "a long secret". */
    private static final String OF_A_LONG_SECRET =
            "300000000000004680000509012700143805010006043400080060002000000000090506907600001";

    @TempDir
    Path temp;

    private Plan plan;

    @BeforeEach
    void readCourse() throws IOException {
        Assignment course =
                Assignment.open(Course.create(temp.resolve("course")).folder().toString());
        plan = new Plan(
                course.rubric(), course.hiddenData(Optional.empty()), course.publicData(Optional.empty()), false);
    }

    @ParameterizedTest(name = "{0} of {1}")
    @CsvSource({"3, 3, true", "2, 3, true", "1, 1, true", "2, 4, false", "1, 3, false", "0, 3, false"})
    void staffAreAskedAboutPublicWhenMostFilesSolveAnotherPuzzle(int wrong, int size, boolean asked)
            throws IOException {
        List<Student> students = IntStream.range(0, size)
                .mapToObj(number -> Student.withId("s" + number))
                .toList();
        ResultsFolder folder = Samples.enrolled(temp.resolve("out"), 1, students);
        for (int student = 0; student < size; student++) {
            Evidence plain = new Samples().evidence();
            Samples.save(
                    folder,
                    "s" + student,
                    plain.withProgram(
                            List.of(), List.of(), "", handIn(student < wrong ? "sudoku9Hard" : "sudoku9Easy")));
        }

        assertThat(String.join("", Reports.readOnly(folder).results().warnings()))
                .matches(asked ? "Is --public right\\? .* for sudoku9Easy are .*" : "");
    }

    @Test
    void theStudentIsNotAskedAboutSwappedRows() throws IOException {
        assertThat(handIn("sudoku9Hard").get(0).judgement().hint())
                .contains("another puzzle")
                .doesNotContain("swap");
    }

    @Test
    void hiddenPuzzlesThatAnyoneCanHaveAreCounted() throws IOException {
        TestCase bundled = plan.graded().cases().get(0);
        TestCase renamed = new TestCase("mine", "secret", true, bundled.puzzle(), bundled.expected());
        Grid own = new Grid(9);
        own.set(0, 0, 1);
        TestCase mine = new TestCase("mine", "own", true, own, new Expected.Solvable());

        assertThat(warningsFor(mine)).isEmpty();
        assertThat(warningsFor(mine, renamed))
                .singleElement()
                .asString()
                .startsWith("1 of the 2 hidden puzzles come with");
        assertThat(warningsFor(plan.publicData().cases().get(0)))
                .singleElement()
                .asString()
                .contains("also public");
    }

    @Test
    void aPuzzleOfASeedThatAManualPrintedGivesItsSetAway() throws IOException {
        Grid made = Grid.of(OF_A_LONG_SECRET.chars().map(digit -> digit - '0').toArray());
        assertThat(warningsFor(new TestCase("mine", "renamed", true, made, new Expected.Solvable())))
                .singleElement()
                .asString()
                .contains("a seed that a manual printed");
    }

    private List<String> warningsFor(TestCase... hidden) throws IOException {
        return HiddenWarnings.of(new TestData(temp, List.of(hidden)), plan.publicData());
    }

    /** Hands in this puzzle's solution as that of sudoku9Easy. */
    private List<Evidence.HandedSolution> handIn(String puzzle) throws IOException {
        Path folder = Tree.of("sudoku9EasySolution.txt", Course.solutionFiles().text(puzzle + "Solution.txt"))
                .writeTo(temp.resolve("in"));
        return HandedSolutions.check(plan, Submission.of(folder).unpack(temp.resolve("unpacked")));
    }
}
