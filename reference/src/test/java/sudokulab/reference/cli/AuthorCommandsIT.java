package sudokulab.reference.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudokulab.formats.PuzzleFiles;
import sudokulab.kit.Grid;
import sudokulab.reference.generate.Recipe;
import sudokulab.reference.generate.SetPlan;
import sudokulab.reference.generate.TestSetWriter;
import sudokulab.reference.measure.SectionKind;
import sudokulab.reference.measure.Solutions;
import sudokulab.reference.measure.Technique;

class AuthorCommandsIT {
    private static final String SMALL_BOARDS = """
                {"format": 1, "id": "c", "title": "C", "starterPackage": "sudokulab.csse413", "strict": false,
                 "limits": {"stackMegabytes": 64, "tasks": 256, "fileMegabytes": 32, "outputMegabytes": 128, "timeoutsInARow": 3},
                 "sections": [
                  {"id": "9x9", "kind": "puzzles", "points": 1, "size": 9, "seconds": 9, "heapMegabytes": 512, "recipe": "needs-search"},
                  {"id": "none", "kind": "puzzles", "points": 1, "size": 9, "seconds": 9, "heapMegabytes": 512, "recipe": "no-solution"}]}
                """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"public, csse413", "hidden, easy-lab", "public, easy-lab"})
    void theShippedSetsAreWhatGenerateWrites(String set, String assignment) throws IOException {
        String kind = "--public=" + set.equals("public");
        Run run = Run.of("generate", "--assignment", assignment, "--seed", "sudokulab", "--out", folder, kind);
        assertThat(run.status()).isZero();
        assertThat(run.err()).contains("[1/");
        assertThat(Run.tree(folder))
                .isEqualTo(Run.tree(Run.TESTDATA.resolve(set).resolve(assignment)));
    }

    /** The other large boards would take three times as long, and come from the same recipes. */
    @Test
    void soAreTheHiddenSmallBoardsAndOneOfEachLargeSize() throws IOException {
        Set<SectionKind> begun = new HashSet<>();
        List<Recipe> recipes = SetPlan.bundled(false).hiddenSet("sudokulab", true).stream()
                .filter(recipe ->
                        begun.add(recipe.part().kind()) || recipe.part().kind().size() == 9)
                .toList();
        TestSetWriter.write(Recipe.makeAll(recipes, made -> {}), folder);
        assertThat(Run.tree(folder)).hasSize(2 * 16);
        assertThat(Run.tree(Run.TESTDATA.resolve("hidden/csse413"))).containsAllEntriesOf(Run.tree(folder));
    }

    @Test
    void withoutScreeningASeedGivesTheFirstReleasesPuzzlesAndAWarning() throws IOException {
        Run.save(folder.resolve("rubric.json"), SMALL_BOARDS);
        Run run = Run.of("generate", "--assignment", folder, "--seed", "sudokulab", "--no-screen");
        assertThat(run.err()).contains("make it again without --no-screen");
        assertThat(Files.readString(folder.resolve("hidden/9x9/sudoku9M.txt")).replaceAll("\\s", ""))
                .isEqualTo("9000000090200800367006370000100098000080013076320760100003900001000004000400000200");
    }

    @Test
    void aHiddenSetIsScreenedAndItsSeedRandomByDefault() throws IOException {
        Run.save(folder.resolve("rubric.json"), SMALL_BOARDS);
        Run run = Run.of("generate", "--assignment", folder);
        assertThat(run.out()).containsPattern("add --seed [0-9a-f]{32}");
        assertThat(Run.of("verify", folder.resolve("hidden")).out()).endsWith("Faults: 0. Warnings: 0.\n");
        assertThat(Run.of("generate", "--assignment", folder, "--seed", "another long secret")
                        .err())
                .contains("anyone could make the same puzzles");
    }

    @Test
    void generateNeitherOverwritesAnotherSetNorMixesWithIt() throws IOException {
        assertThat(generate("one").status()).isZero();
        Map<Path, String> first = Run.tree(folder);
        assertThat(generate("one").status()).isZero();
        assertThat(generate("two").err()).contains("belongs to another set, so nothing was written");
        assertThat(Run.tree(folder)).isEqualTo(first);
        Run.save(folder.resolve("easy/mine.txt"), Run.worked("easy-lab-1"));
        assertThat(generate("one").err()).contains("mine.txt: belongs to another set");
    }

    @ParameterizedTest
    @CsvSource({"4, ELIMINATION", "9, ELIMINATION", "9, HIDDEN_SINGLES", "9, SEARCH", "16, HIDDEN_SINGLES", "25, SEARCH"
    })
    void aSinglePuzzleNeedsItsTechnique(int size, Technique technique) throws IOException {
        Path file = folder.resolve("q.m");
        Run.of("puzzle", "--size", size, "--technique", technique, "--seed", "s", "--to", "matlab", "--out", file);
        Grid puzzle = PuzzleFiles.read(file);
        assertThat(puzzle.size()).isEqualTo(size);
        assertThat(Technique.neededBy(puzzle)).isEqualTo(technique);
        assertThat(Solutions.count(puzzle, 2, 1_000))
                .isEqualTo(new Solutions(1, true, PuzzleFiles.readSolution(folder.resolve("qSolution.txt"))));
    }

    @Test
    void convertWritesTheCalculatorsRows() {
        assertThat(Run.of("convert", "--to", "packed", Run.WORKED.resolve("hp41-hard.txt"))
                        .out())
                .startsWith("90042010\n5000000\n300000904\n193\n");
    }

    @Test
    void convertCanReplaceItsOwnInput() throws IOException {
        Path file = Run.save(folder.resolve("a.txt"), Run.worked("hp41-hard"));
        Run.of("convert", "--to", "matlab", "--out", file, file);
        assertThat(file).content().startsWith("M = [0 9 0 0 4 2 0 1 0;");
        assertThat(Run.of("convert", file).out()).isEqualTo(Run.worked("hp41-hard"));
    }

    @Test
    void hp41GridPrintsThePublishedPuzzleAndNothingElse() throws IOException {
        Run run = Run.of("hp41-grid", "--clues", 28, "--seed", 1);
        assertThat(run.out()).isEqualTo(Run.worked("hp41-grid-28-1"));
        assertThat(run.err()).contains("| 8 9 7 | 6 2 4 | 1 3 5 |", "not unique: it has 2,916 solutions");
        Run.of("hp41-grid", "--clues", 28, "--seed", 1, "--out", folder.resolve("g.txt"));
        assertThat(folder.resolve("gSolution.txt")).hasContent(Run.worked("hp41-grid-28-1Solution"));
        assertThat(Run.of("hp41-grid", "--clues", 79, "--seed", 0.5).err()).contains("is unique");
    }

    private Run generate(String seed) {
        return Run.of("generate", "--assignment", "easy-lab", "--seed", seed, "--out", folder);
    }
}
