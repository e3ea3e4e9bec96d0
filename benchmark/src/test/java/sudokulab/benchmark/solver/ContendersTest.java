package sudokulab.benchmark.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.benchmark.solver.Contender.Attempt;
import sudokulab.formats.PuzzleReader;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;
import sudokulab.reference.fast.Candidates;
import sudokulab.reference.fast.FastSolver;

/** The benchmark's figures mean something only if the peers get the right problem and the scoring is honest. */
class ContendersTest {
    private static final List<Grid> PUZZLES =
            IntStream.range(0, 10).mapToObj(seed -> OwnSets.dug(9, seed)).toList();

    private record Fixed(Attempt attempt) implements Contender {
        @Override
        public String name() {
            return "Fixed";
        }

        @Override
        public Attempt attempt(Grid puzzle, double capSeconds) {
            return attempt;
        }
    }

    @Test
    void theJavaContendersSolveAndRefute() throws Exception {
        for (Contender contender : List.of(new Ours(1), new TeachingLinks(), new Sat4j(), new Choco())) {
            solvesAndRefutes(contender);
        }
    }

    @Test
    void cadicalSolvesAndRefutes(@TempDir Path scratch) throws Exception {
        Optional<Cadical> cadical = Cadical.find(scratch);
        assumeTrue(
                cadical.isPresent() || System.getenv("SUDOKULAB_REQUIRE_TOOLS") != null, "cadical is not on the PATH");
        solvesAndRefutes(cadical.orElseThrow());
    }

    @Test
    void aWrongAnswerEndsTheRun() {
        assertThatIOException()
                .isThrownBy(() -> Score.of(new Fixed(new Attempt(true, Optional.of(new Grid(9)), 1)), PUZZLES, 99))
                .withMessage("Fixed gave a wrong answer for puzzle 1.");
        assertThatIOException()
                .isThrownBy(() -> Score.of(new Fixed(new Attempt(true, Optional.empty(), 1)), PUZZLES, 99))
                .withMessage("Fixed gave no solution for puzzle 1.");
    }

    @Test
    void aCappedPuzzleCountsAsTheCapUntilTheAllowanceIsSpent() throws Exception {
        assertThat(Score.of(new Fixed(new Attempt(false, Optional.empty(), 11)), PUZZLES, 25))
                .isEqualTo(new Score(0, 3, 30, 10));
    }

    @Test
    void aNearMissAndFewerSolvedAreMisses() {
        Targets targets = new Targets();
        targets.ratio("set", "peer", 3.8, 3.799);
        targets.totalTime("set", "peer", 1, new Score(2, 2, 18, 9), new Score(1, 2, 11, 10));
        assertThat(targets.toString().lines()).hasSize(2).allMatch(row -> row.endsWith("MISSED"));
        assertThat(targets.toString()).contains("3.8x peer", "3.79x");
    }

    @Test
    void aLargeFileHasNoLineTwiceAndKnowsItsAnswers(@TempDir Path scratch) throws Exception {
        LargeFile file = LargeFile.write(new Sets.Named("set", PUZZLES), 300, scratch);
        List<String> lines = Files.readAllLines(file.puzzles());
        assertThat(lines).hasSize(300).doesNotHaveDuplicates();
        try (PuzzleReader puzzles = new PuzzleReader(file.puzzles());
                PuzzleReader answers = new PuzzleReader(file.expected())) {
            for (int i = 0; i < lines.size(); i++) {
                Grid puzzle = puzzles.next().orElseThrow();
                assertThat(puzzle.blanks())
                        .isEqualTo(PUZZLES.get(i % PUZZLES.size()).blanks());
                assertThat(Rules.check(puzzle, answers.next().orElseThrow())).isEmpty();
            }
        }
        assertThatIOException()
                .isThrownBy(() -> LargeFile.write(new Sets.Named("set", List.of(new Grid(9))), 1, scratch))
                .withMessage("set: puzzle 1 is not a 9x9 board with exactly one solution.");
    }

    private static void solvesAndRefutes(Contender contender) throws Exception {
        assertThat(Score.of(contender, PUZZLES, 99).solved()).isEqualTo(PUZZLES.size());
        Attempt attempt = contender.attempt(unsolvablePastThePresolve(), 10);
        assertThat(attempt.finished()).isTrue();
        assertThat(attempt.answer()).isEmpty();
    }

    private static Grid unsolvablePastThePresolve() {
        return IntStream.range(0, PUZZLES.size() * 81 * 9)
                .mapToObj(i -> {
                    Grid puzzle = PUZZLES.get(i / 729).copy();
                    puzzle.set(i / 81 % 9, i / 9 % 9, 1 + i % 9);
                    return puzzle;
                })
                .filter(puzzle -> Candidates.of(puzzle).isPresent()
                        && new FastSolver().solve(puzzle).isEmpty())
                .findFirst()
                .orElseThrow();
    }
}
