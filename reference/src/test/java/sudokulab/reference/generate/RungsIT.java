package sudokulab.reference.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import sudokulab.easylab.Elimination;
import sudokulab.formats.PuzzleFiles;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;
import sudokulab.kit.SolutionFile;
import sudokulab.reference.generate.Rungs.OverBudget;
import sudokulab.reference.measure.BlindSpot.Backtracker;
import sudokulab.reference.measure.SectionKind;
import sudokulab.reference.sections.Rubrics;
import sudokulab.reference.verify.SectionFolder;

/**
 * The teaching solvers, which share no code with the generator, must each land on their own rung. By default this covers
 * the shipped sets and the 9x9 boards of three more seeds; {@code -Dseeds=20} covers all boards of that many.
 */
class RungsIT {
    private static final Optional<Integer> ALL_OF_SEEDS = Optional.ofNullable(Integer.getInteger("seeds"));

    static IntStream seeds() {
        return IntStream.rangeClosed(1, ALL_OF_SEEDS.orElse(3));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aFreshSet(int seed) {
        for (boolean easyLab : List.of(false, true)) {
            List<Recipe> recipes = SetPlan.bundled(easyLab).hiddenSet("seed " + seed, true).stream()
                    .filter(recipe ->
                            ALL_OF_SEEDS.isPresent() || recipe.part().kind().size() == 9)
                    .toList();
            List<MadePuzzle> cases = Recipe.makeAll(recipes, made -> {});
            cases.forEach(made -> check(made, true));
            List<Grid> searched = cases.stream()
                    .filter(made -> made.part().kind() == SectionKind.SIZE_9)
                    .map(MadePuzzle::puzzle)
                    .toList();
            if (!searched.isEmpty()) {
                assertThat(Backtracker.passing(searched)).isEmpty();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"hidden, 37", "public, 23"})
    void theShippedSet(String set, int cases) throws IOException {
        int checked = 0;
        for (SectionFolder folder : SectionFolder.under(
                Path.of(System.getProperty("repository.root"), "testdata", set), new Rubrics(Optional.empty()))) {
            for (Path file : folder.puzzles()) {
                Optional<Grid> expected = PuzzleFiles.readSolution(SolutionFile.beside(file));
                SetPlan.Part part = new SetPlan.Part(
                        "", folder.section().orElseThrow(), folder.purpose().answer());
                check(new MadePuzzle(part, file.toString(), PuzzleFiles.read(file), expected), set.equals("hidden"));
                checked++;
            }
        }
        assertThat(checked).isEqualTo(cases);
    }

    private static void check(MadePuzzle made, boolean hidden) {
        assertThat(Rules.repeats(made.puzzle())).as(made.name()).isEmpty();
        switch (made.part().kind()) {
            case EASY, STUCK -> easyLab(made);
            case SIZE_9, UNSOLVABLE -> small(made, hidden);
            case SIZE_16, SIZE_25, SIZE_36 -> large(made);
        }
    }

    private static void easyLab(MadePuzzle made) {
        Grid puzzle = made.puzzle();
        assertThat(new Elimination().solve(puzzle)).as(made.name()).isEqualTo(made.expected());
        assertThat(Rungs.eliminateUnchecked(puzzle, puzzle.cells(), false)).isEqualTo(made.expected());
        for (int order = 0; order < 10; order++) {
            List<Cell> cells = new ArrayList<>(puzzle.cells());
            Collections.shuffle(cells, new Random(order));
            assertThat(Rungs.eliminateUnchecked(puzzle, cells, true)).isEqualTo(made.expected());
        }
        assertThat(made.expected().filter(board -> board.blanks() == 0).isPresent())
                .isEqualTo(made.part().kind() == SectionKind.EASY);
        made.expected().ifPresent(board -> {
            assertThat(board.blanks()).isLessThan(puzzle.blanks());
            assertThat(Rungs.afterHiddenSingles(puzzle)).isEqualTo(board);
        });
    }

    private static void small(MadePuzzle made, boolean hidden) {
        assertThat(made.expected().isPresent()).isEqualTo(made.part().kind() == SectionKind.SIZE_9);
        made.expected()
                .ifPresent(
                        board -> assertThat(Rules.check(made.puzzle(), board)).isEmpty());
        for (Grid view : Rungs.views(made.puzzle())) {
            assertThat(Rungs.backtracking(SmallPuzzles.BUDGET).solve(view).isPresent())
                    .as(made.name())
                    .isEqualTo(made.expected().isPresent());
        }
        if (hidden) {
            assertThatThrownBy(() -> Rungs.hiddenSingles(0).solve(made.puzzle()))
                    .isInstanceOf(OverBudget.class);
        }
    }

    private static void large(MadePuzzle made) {
        Grid puzzle = made.puzzle();
        assertThat(made.expected()).isPresent();
        assertThat(Rungs.hiddenSingles(0).solve(puzzle)).as(made.name()).isEqualTo(made.expected());
        assertThat(Rungs.dancingLinks(puzzle.blanks()).solve(puzzle)).isEqualTo(made.expected());
        int effort = ALL_OF_SEEDS.isPresent() ? 5 : 1;
        if (made.part().kind() == SectionKind.SIZE_16) {
            assertThat(Rungs.ac3(0).solve(puzzle)).isEqualTo(made.expected());
            for (Grid view : Rungs.views(puzzle)) {
                assertThatThrownBy(() -> Rungs.backtracking(100_000 * effort).solve(view))
                        .isInstanceOf(OverBudget.class);
            }
        } else {
            for (int view : new int[] {0, 7, 10, 13}) {
                assertThatThrownBy(() -> Rungs.ac3(200 * effort)
                                .solve(Rungs.views(puzzle).get(view)))
                        .isInstanceOf(OverBudget.class);
            }
        }
    }
}
