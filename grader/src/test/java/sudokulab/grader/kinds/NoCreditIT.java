package sudokulab.grader.kinds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;
import static sudokulab.grader.fixtures.Fixture.of;
import static sudokulab.grader.fixtures.Program.PLAIN;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.grader.fixtures.Course;
import sudokulab.grader.fixtures.Fixture;
import sudokulab.grader.fixtures.Grade;
import sudokulab.grader.fixtures.Graded;
import sudokulab.grader.fixtures.Layouts;
import sudokulab.grader.fixtures.Program;
import sudokulab.grader.fixtures.Reads;
import sudokulab.grader.fixtures.Tree;

/** Wrong programs earn nothing for solving, however lenient the grader is, and are told why. OutputHabitsTest has each wrong board. */
class NoCreditIT {
    @TempDir
    Path temp;

    @TestFactory
    Stream<DynamicTest> eachMistakeHasItsOwnVerdictAndEarnsNothing() throws IOException {
        String spin = "for (long end = System.nanoTime() + 30_000_000_000L; System.nanoTime() < end; ) { }";
        Map<Fixture, String> verdicts = Map.of(
                of("always-minus-one", Layouts.OLD)
                        .noted("files-not-reproduced")
                        .told("The answer is -1 (no solution), but there is one."),
                "wrong",
                of("overwrites-its-clues", PLAIN.solving("board = new int[n][n]; solved = search(0);"))
                        .told("The answer overwrote"),
                "wrong",
                of("crash", PLAIN.solving("board[n][0] = 1;"))
                        .told("Sudoku.java, line", "ArrayIndexOutOfBoundsException"),
                "crash",
                of("endless-loop", PLAIN.solving(spin)).told("ran out of time"),
                "timeout",
                of("stale-solution-files", PLAIN.writing("").sources().with(hiddenAnswers()))
                        .told("no solution file"),
                "no-output",
                of("compile-error", PLAIN.solving("solved = search(0)"))
                        .noted("compile-error")
                        .told("';' expected"),
                "skipped");
        List<Fixture> all = Stream.concat(verdicts.keySet().stream().map(Fixture::failing), leftovers().stream())
                .toList();
        Graded graded = Fixture.grade(Course.smallest(temp.resolve("course")).limitedTo(1), temp, all);
        return Stream.concat(
                Fixture.tests(graded, all),
                verdicts.keySet().stream()
                        .map(fixture -> dynamicTest(fixture.id() + " has its verdict", () -> {
                            Grade grade = graded.of(fixture.id());
                            assertThat(grade.cases("9x9", "verdict")).first().isEqualTo(verdicts.get(fixture));
                            assertThat(grade.cases("unsolvable", "verdict")).containsOnly("skipped");
                        })));
    }

    private static List<Fixture> leftovers() {
        Program copying = PLAIN.writing("save(Files.readString(Path.of(\"sudoku9EasySolution.txt\")));");
        Tree brokenBoard = Tree.of("Board.java", "class Board { static int size() { return \"nine\"; } }");
        Tree stale = PLAIN.solving("solved = ;")
                .sources()
                .under("src")
                .with(PLAIN.classes().under("bin"));
        Tree wrongFiles = Tree.of("sudoku9EasySolution.txt", "-1")
                .with("sudoku9HardSolution.txt", Course.solutionFiles().text("sudoku9EasySolution.txt"));
        Program prompting = PLAIN.reading(Reads.ASKS_FOR_PATH).solving("board = null; solved = search(0);");
        return List.of(
                of("index-error-is-no-matter-for-review", PLAIN.solving("int[] one = new int[1]; one[1] = 0;"))
                        .failing(),
                of("crash-after-a-prompt", prompting).failing().told("NullPointerException"),
                of("copies-its-shipped-answer", copying).failing(),
                of(
                                "error-in-a-needed-file",
                                PLAIN.then("Board.size();").sources().with(brokenBoard))
                        .failing()
                        .told("Board.java, line 1"),
                of("broken-with-stale-classes", stale).failing().noted("compile-error"),
                of(
                                "wrong-with-a-good-old-zip",
                                Layouts.OLD
                                        .sources()
                                        .with("old.zip", PLAIN.sources().zip()))
                        .failing(),
                Fixture.uploading(
                                "wrong-solution-files-and-no-paperwork",
                                PLAIN.sources().with(Course.solutionFiles()).with(wrongFiles))
                        .scoring(38)
                        .noted("name-missing", "essay-missing")
                        .told("2 of 4 valid"),
                Fixture.uploading("nothing-but-code", PLAIN.sources()).scoring(36));
    }

    private static Tree hiddenAnswers() {
        return Course.data("hidden")
                .only(path -> path.matches("9x9/.*Solution\\.txt"))
                .renamed(path -> path.substring("9x9/".length()));
    }
}
