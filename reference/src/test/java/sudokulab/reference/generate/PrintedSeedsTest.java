package sudokulab.reference.generate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sudokulab.formats.files.Digest;

/** The grader holds no generator, so it knows the puzzles of printed seeds by a list. Give -Dall=true to check all of it. */
class PrintedSeedsTest {
    private static final Path LIST = Path.of(
            System.getProperty("repository.root"),
            "grader/src/main/resources/sudokulab/grader/commands/grade/printed-seeds.txt");

    @Test
    void eachSeedMakesThePuzzlesOnItsLine() throws IOException {
        List<String> lines = Files.readAllLines(LIST).stream()
                .filter(line -> !line.startsWith("#"))
                .toList();
        assertThat(lines).hasSize(8);
        for (String line : lines) {
            String[] seedAndPuzzles = line.split(": ");
            List<String> made = Stream.of(false, true)
                    .flatMap(easyLab -> SetPlan.bundled(easyLab).hiddenSet(seedAndPuzzles[0], false).stream()
                            .filter(recipe -> recipe.part().kind().size() == 9)
                            .limit(Boolean.getBoolean("all") ? Long.MAX_VALUE : 1))
                    .flatMap(recipe -> recipe.steps().get().values().stream())
                    .map(puzzle -> Digest.of(puzzle.toString()).substring(0, 12))
                    .toList();
            assertThat(seedAndPuzzles[1].split(" "))
                    .as(seedAndPuzzles[0])
                    .hasSize(28)
                    .containsAll(made);
        }
    }
}
