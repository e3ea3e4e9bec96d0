package sudokulab.kit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainLoopTest {
    private static final String SOLVED = "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n";

    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
    private Path puzzle;
    private Path solution;

    /** Writes a value in the first cell, the puzzle's only blank. */
    private record Fills(int value) implements Solver {
        @Override
        public Optional<Grid> solve(Grid board) {
            board.set(0, 0, value);
            return Optional.of(board);
        }
    }

    /** Spoils its board before it reaches a stub. */
    private record Unstarted(int task) implements Solver {
        @Override
        public Optional<Grid> solve(Grid board) {
            board.set(3, 3, 2);
            throw new TaskNotStarted(task, "a title");
        }
    }

    @BeforeEach
    void writePuzzle(@TempDir Path folder) throws IOException {
        puzzle = Files.writeString(folder.resolve("a.b.txt"), "4\n0" + SOLVED.substring(1));
        solution = folder.resolve("a.bSolution.txt");
    }

    @Test
    void runsTheFirstSolverThatIsReadyAndSaysWhich() {
        assertThat(run(new Unstarted(7), new Fills(1), new Fills(2))).isZero();
        assertThat(solution).hasContent(SOLVED);
        assertThat(printed()).contains("| 1 2 | 3 4 |", "Solved by Fills.", "Wrote " + solution);
    }

    @Test
    void namesTheSimplestSolversTaskAndWritesNothingWhenNoneIsReady() {
        assertThat(run(new Unstarted(7), new Unstarted(2))).isEqualTo(1);
        assertThat(solution).doesNotExist();
        assertThat(printed()).contains("Task 2 (a title) is not started.").doesNotContain("Task 7", "|");
    }

    @Test
    void writesMinusOneForNoSolution() {
        assertThat(run(board -> Optional.empty())).isZero();
        assertThat(solution).hasContent("-1\n");
        assertThat(printed()).contains("No solution");
    }

    @Test
    void answersContradictoryCluesWithoutASolver() throws IOException {
        Files.writeString(puzzle, "4\n2" + SOLVED.substring(1));
        assertThat(run(new Unstarted(1))).isZero();
        assertThat(solution).hasContent("-1\n");
        assertThat(printed()).contains("Row 1 has two 2s (columns 1 and 2).");
    }

    @Test
    void writesAStuckBoardAsItStands() {
        run(new Fills(0));
        assertThat(solution).hasContent("0" + SOLVED.substring(1));
        assertThat(printed()).contains("Fills stopped here. 1 cell is blank");
    }

    @Test
    void warnsOfAWrongBoard() {
        run(new Fills(2));
        assertThat(printed()).contains("Fills gave a wrong board. Row 1 has two 2s");
    }

    @Test
    void letsAStudentsOwnCrashShowItsLine() {
        assertThatThrownBy(() -> run(new Fills(5), new Fills(1))).hasMessage("A cell holds 0 to 4, not 5.");
    }

    @Test
    void solvesTheExampleWhenNoFileIsNamed() {
        assertThat(loop(new Fills(1)).run(new String[0], puzzle.toString())).isZero();
        assertThat(solution).hasContent(SOLVED);
    }

    @Test
    void goesOnPastABadFile() {
        String[] files = {puzzle + ".missing", "nul\0name", puzzle.toString()};
        assertThat(loop(new Fills(1)).run(files, "")).isEqualTo(2);
        assertThat(printed()).contains(".missing: no such file.", "cannot be read");
        assertThat(solution).hasContent(SOLVED);
    }

    @Test
    void saysWhenTheAnswerCannotBeWritten() throws IOException {
        Files.createDirectory(solution);
        assertThat(run(new Fills(1))).isEqualTo(2);
        assertThat(printed()).contains(solution + ": cannot be written.");
    }

    private int run(Solver... solvers) {
        return loop(solvers).run(new String[] {puzzle.toString()}, "");
    }

    private MainLoop loop(Solver... solvers) {
        return new MainLoop(new PrintStream(screen, true, UTF_8), solvers);
    }

    private String printed() {
        return screen.toString(UTF_8);
    }
}
