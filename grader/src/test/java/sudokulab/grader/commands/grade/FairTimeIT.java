package sudokulab.grader.commands.grade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.grader.fixtures.Course;
import sudokulab.grader.fixtures.Fixture;
import sudokulab.grader.fixtures.Graded;
import sudokulab.grader.fixtures.Program;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.testing.Cli;

class FairTimeIT {
    private static final String HIDDEN = "name.matches(\"sudoku9[A-P][a-p]{3}.txt\")";

    /** Checks the whole board with hash sets after every try, as the slowest correct students' programs do. */
    private static final Program SLOW =
            Program.PLAIN.solving("solved = slowly(0);").having("""
            static boolean valid() {
                for (int i = 0; i < 9; i++) {
                    Set<Integer> row = new HashSet<>(), column = new HashSet<>(), box = new HashSet<>();
                    for (int j = 0; j < 9; j++) {
                        int a = board[i][j], b = board[j][i], c = board[i / 3 * 3 + j / 3][i % 3 * 3 + j % 3];
                        if (a > 0 && !row.add(a) || b > 0 && !column.add(b) || c > 0 && !box.add(c)) return false;
                    }
                }
                return true;
            }
            static boolean slowly(int cell) {
                if (n > 9) return false;
                if (cell == 81) return true;
                if (board[cell / 9][cell % 9] != 0) return slowly(cell + 1);
                for (int value = 1; value <= 9; value++) {
                    board[cell / 9][cell % 9] = value;
                    if (valid() && slowly(cell + 1)) return true;
                }
                board[cell / 9][cell % 9] = 0;
                return false;
            }
            """);

    @TempDir
    static Path temp;

    private static Graded graded;

    @BeforeAll
    static void grade() throws IOException {
        Course course = Course.create(temp.resolve("course"));
        Course.data("public")
                .only(path -> path.startsWith("9x9/sudoku9Medium"))
                .writeTo(course.folder().resolve("hidden"));
        String spin = "for (long end = System.currentTimeMillis() + 60_000; System.currentTimeMillis() < end; ) { }";
        Tree bomb = Tree.of(
                "Deep.java",
                "class Deep { public static void main(String[] a) { int x = " + "(".repeat(200_000) + "1"
                        + ")".repeat(200_000) + "; } }");
        graded = Fixture.grade(
                course,
                temp,
                List.of(
                        Fixture.of("dozes", Program.PLAIN.then("if (" + HIDDEN + ") Thread.sleep(2000);")),
                        Fixture.of("spins", Program.PLAIN.then("if (" + HIDDEN + ") " + spin)),
                        Fixture.of("compile-bomb", bomb),
                        Fixture.of("plain", Program.PLAIN)));
    }

    @Test
    void timeSpentWaitingIsNotCpuTime() {
        assertThat(graded.of("dozes").score()).isEqualTo(40);
    }

    @Test
    void aProgramThatKeepsTimingOutIsNotGivenTheRestAndIsTold() {
        assertThat(graded.of("spins").cases("9x9", "verdict")).containsExactly("timeout", "timeout", "skipped");
        assertThat(graded.of("spins").feedback()).contains("After 2 runs in a row hit a limit");
    }

    @Test
    void aSourceThatOverwhelmsTheCompilerGoesToAPersonAndHarmsNobodyElse() {
        assertThat(graded.of("compile-bomb").status()).isEqualTo("needs-review");
        assertThat(graded.of("compile-bomb").notes("code")).contains("compile-limit");
        assertThat(graded.of("plain").score()).isEqualTo(40);
    }

    @Test
    void theMachinesSpeedIsRecordedAndNeverShortensALimit() {
        assertThat(graded.results().get("speedFactor").asDouble()).isBetween(1.0, 8.0);
    }

    @Test
    void theSlowestKindOfCorrectSolverPassesTheRealPuzzles(@TempDir Path folder) throws IOException {
        Path submissions = Fixture.writeAll(List.of(Fixture.of("slow", SLOW)), folder.resolve("class"));
        Path hidden = Cli.ROOT.resolve("testdata/hidden");
        assertThat(Graded.by(submissions, folder.resolve("out"), "csse413", "--hidden", hidden)
                        .of("slow")
                        .score())
                .isEqualTo(40);
    }
}
