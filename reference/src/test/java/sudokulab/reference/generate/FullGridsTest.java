package sudokulab.reference.generate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;

class FullGridsTest {
    @ParameterizedTest
    @ValueSource(ints = {4, 9, 16, 25, 36, 49, 64})
    void areValidAtEverySize(int size) {
        Grid grid = FullGrids.random(size, new SeededRandom("seed", "test"));
        assertThat(Rules.check(grid, grid)).isEmpty();
    }

    @Test
    void reachAll288GridsOfSizeFour() {
        SeededRandom random = new SeededRandom("seed", "test");
        assertThat(IntStream.range(0, 5_000)
                        .mapToObj(i -> FullGrids.random(4, random))
                        .distinct())
                .hasSize(288);
    }

    /** Relabelling and swapping lines keep the number of rectangles that hold just two values. */
    @Test
    void areNotOnePatternRelabelled() {
        SeededRandom random = new SeededRandom("seed", "test");
        assertThat(IntStream.range(0, 20)
                        .map(i -> rectangles(FullGrids.random(16, random)))
                        .distinct()
                        .count())
                .isGreaterThan(10);
    }

    private static int rectangles(Grid grid) {
        int count = 0;
        for (Cell a : grid.cells()) {
            for (Cell b : grid.cells()) {
                boolean crossed = grid.get(a.row(), b.column()) == grid.get(b.row(), a.column());
                count += a.row() < b.row() && grid.get(a) == grid.get(b) && crossed ? 1 : 0;
            }
        }
        return count;
    }
}
