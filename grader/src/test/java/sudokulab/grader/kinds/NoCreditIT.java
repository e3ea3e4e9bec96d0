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
import sudokulab.grader.fixtures.Writes;

/** Wrong programs earn nothing for solving, however lenient the grader is, and are told why. */
class NoCreditIT {
    /** All but the section {@code unsolvable}. */
    private static final double WITHOUT_UNSOLVABLE = 34;

    private static final String SWAP_ONES_AND_TWOS =
            "for (int[] r : board) for (int c = 0; c < n; c++) if (r[c] == 1 || r[c] == 2) r[c] = 3 - r[c];";
    private static final String KEEP_A_BLANK =
            "int at = 0; while (board[at / n][at % n] != 0) at++; solved = search(0);";

    @TempDir
    Path temp;

    @TestFactory
    Stream<DynamicTest> eachMistakeHasItsOwnVerdict() throws IOException {
        String spin = "for (long end = System.nanoTime() + 30_000_000_000L; System.nanoTime() < end; ) { }";
        Map<Fixture, String> verdicts = Map.of(
                of("always-minus-one", Layouts.OLD)
                        .noted("files-not-reproduced")
                        .told("The answer is -1 (no solution), but there is one."),
                "wrong",
                of("echo", PLAIN.solving("solved = true;")).told("the puzzle itself"),
                "wrong",
                of("changed-clue", PLAIN.then(SWAP_ONES_AND_TWOS)).told("Change only cells that were blank."),
                "wrong",
                of(
                                "repeated-value",
                                PLAIN.solving(KEEP_A_BLANK + " board[at / n][at % n] = board[at / n][at % n] % n + 1;"))
                        .told("has two"),
                "wrong",
                of("blanks-left", PLAIN.solving(KEEP_A_BLANK + " board[at / n][at % n] = 0;"))
                        .told("more to fill in"),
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
        Graded graded = Fixture.grade(Course.create(temp.resolve("course")), temp, List.copyOf(verdicts.keySet()));
        return verdicts.keySet().stream()
                .map(fixture -> dynamicTest(fixture.id(), () -> {
                    Grade grade = graded.of(fixture.id());
                    fixture.failing().check(grade);
                    assertThat(grade.cases("9x9", "verdict")).first().isEqualTo(verdicts.get(fixture));
                    assertThat(grade.cases("unsolvable", "verdict")).containsOnly("skipped");
                }));
    }

    @TestFactory
    Stream<DynamicTest> leniencyGivesNoFreePoints() throws IOException {
        return Fixture.graded(
                temp,
                Stream.of(unsolvable(), noAnswer(), leftovers())
                        .flatMap(List::stream)
                        .toList());
    }

    private static List<Fixture> unsolvable() {
        Program silent = PLAIN.writing("if (solved) save(answer());");
        Program hedging = PLAIN.writing("if (solved) System.out.print(answer()); System.out.print(-1);");
        return List.of(
                of("silent-when-unsolvable", silent).scoring(WITHOUT_UNSOLVABLE),
                of("grid-when-unsolvable", PLAIN.then("solved = true;"))
                        .scoring(WITHOUT_UNSOLVABLE)
                        .told("write just -1"),
                of("banner-is-no-claim", silent.then("System.out.println(\"Prints -1 if there is no solution.\");"))
                        .scoring(WITHOUT_UNSOLVABLE),
                of("always-adds-minus-one", hedging).scoring(WITHOUT_UNSOLVABLE - 2));
    }

    private static List<Fixture> noAnswer() {

        Program prompting = PLAIN.reading(Reads.ASKS_FOR_PATH).solving("board = null; solved = search(0);");
        Program echoing = PLAIN.solving("solved = true;").writing(Writes.PRINTED_IN_COLUMNS);
        return Stream.of(
                        of("index-error-is-no-matter-for-review", PLAIN.solving("int[] one = new int[1]; one[1] = 0;")),
                        of("crash-after-a-prompt", prompting).told("NullPointerException"),
                        of("prints-the-puzzle-back", echoing).told("the puzzle itself"),
                        of("right-on-screen-wrong-in-file", PLAIN.writing("System.out.print(answer()); save(\"-1\");")))
                .map(Fixture::failing)
                .toList();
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
        return List.of(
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
                of("wrong-solution-files", PLAIN.sources().with(wrongFiles))
                        .scoring(38)
                        .told("2 of 4 valid"),
                Fixture.uploading("no-paperwork", PLAIN.sources()).scoring(36).noted("name-missing", "essay-missing"));
    }

    private static Tree hiddenAnswers() {
        return Course.data("hidden")
                .only(path -> path.matches("9x9/.*Solution\\.txt"))
                .renamed(path -> path.substring("9x9/".length()));
    }
}
