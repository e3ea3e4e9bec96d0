package sudokulab.reference.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;
import sudokulab.formats.PuzzleFiles;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;
import sudokulab.reference.hp41.Sdk;
import sudokulab.reference.measure.Solutions;
import sudokulab.reference.solve.Algorithm;
import sudokulab.reference.solve.Stopwatch;

class AlgorithmsAgreeTest {
    /** A full board with some cells blanked and a few changed, so about half are solvable. */
    @Property(tries = 200, seed = "7")
    void onSolvability(@ForAll long seed, @ForAll @IntRange(min = 20, max = 55) int percentBlank, @ForAll boolean small)
            throws IOException {
        Random random = new Random(seed);
        Grid puzzle = small
                ? Grid.of(1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1)
                : PuzzleFiles.read(Run.WORKED.resolve("hp41-hardSolution.txt"));
        puzzle.cells().stream()
                .filter(cell -> random.nextInt(100) < percentBlank)
                .forEach(cell -> puzzle.set(cell, 0));
        for (int change = random.nextInt(40); change > 0; change--) {
            Cell cell = new Cell(random.nextInt(puzzle.size()), random.nextInt(puzzle.size()));
            int old = puzzle.get(cell);
            puzzle.set(cell, 1 + random.nextInt(puzzle.size()));
            if (!Rules.repeats(puzzle).isEmpty()) {
                puzzle.set(cell, old);
            }
        }
        boolean solvable = Solutions.count(puzzle, 1, Long.MAX_VALUE).count() > 0;
        Statistics.label("solvable").collect(solvable).coverage(cases -> {
            cases.check(true).percentage(share -> share > 20);
            cases.check(false).percentage(share -> share > 20);
        });
        for (Algorithm algorithm : Algorithm.values()) {
            Optional<Grid> answer = solve(algorithm, puzzle);
            if (algorithm == Algorithm.ELIMINATION
                    && answer.filter(board -> board.blanks() > 0).isPresent()) {
                assertThat(solve(Algorithm.DEFAULT, answer.get()).isPresent()).isEqualTo(solvable);
            } else {
                assertThat(answer.map(board -> Rules.solves(puzzle, board)))
                        .as("%s on%n%s", algorithm, puzzle)
                        .isEqualTo(solvable ? Optional.of(true) : Optional.empty());
            }
        }
    }

    private static Optional<Grid> solve(Algorithm algorithm, Grid puzzle) {
        Stopwatch stopwatch = new Stopwatch("puzzle", Stopwatch.NO_LIMIT, new PrintWriter(Writer.nullWriter()));
        return algorithm.run(puzzle, Sdk.Storage.COLUMNS, 1, stopwatch).answer();
    }
}
