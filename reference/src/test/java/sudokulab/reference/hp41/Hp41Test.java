package sudokulab.reference.hp41;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudokulab.formats.PuzzleFiles;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;
import sudokulab.reference.hp41.Sdk.Storage;

class Hp41Test {
    @ParameterizedTest
    @CsvSource({"hard, ROWS, 11649", "hard, COLUMNS, 654", "easy, ROWS, 279", "easy, COLUMNS, 179"})
    void sdkMakesThePublishedPlacements(String name, Storage storage, long placements) throws IOException {
        assertThat(Sdk.run(worked(name), storage, backtracks -> {}).placements())
                .isEqualTo(placements);
    }

    @Test
    void sdkFillsTheEmptyGridAsPublished() throws IOException {
        assertThat(Sdk.run(new Grid(9), Storage.COLUMNS, backtracks -> {}).answer())
                .contains(worked("emptySolution"));
    }

    @Test
    void gridKeepsJustThatManyCluesOfAValidSolution() throws UnusableSeed {
        for (int clues = 1; clues <= 81; clues++) {
            GridProgram made = GridProgram.run(clues, new BigDecimal("2.5"));
            assertThat(made.puzzle().blanks()).isEqualTo(81 - clues);
            assertThat(Rules.check(made.puzzle(), made.solution())).isEmpty();
        }
    }

    /** Beside 0: a seed whose first product has no fraction left, and two that no calculator holds. */
    @ParameterizedTest
    @CsvSource({"0, loops for ever", "1e9, loops for ever", "-1, positive", "1e999999999, positive"})
    void gridRefusesASeedThatMakesNoPuzzle(BigDecimal seed, String reason) {
        assertThatThrownBy(() -> GridProgram.run(28, seed))
                .isInstanceOf(UnusableSeed.class)
                .hasMessageContaining(reason);
    }

    private static Grid worked(String name) throws IOException {
        Path root = Path.of(System.getProperty("repository.root"));
        return PuzzleFiles.read(root.resolve("reference/src/test/resources/worked/hp41-" + name + ".txt"));
    }
}
