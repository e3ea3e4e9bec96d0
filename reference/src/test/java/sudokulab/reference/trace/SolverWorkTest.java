package sudokulab.reference.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import sudokulab.csse413.Ac3;
import sudokulab.csse413.Backtracking;
import sudokulab.csse413.DancingLinks;
import sudokulab.csse413.HiddenSingles;
import sudokulab.easylab.Elimination;
import sudokulab.formats.player.WorkedExample;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;
import sudokulab.kit.Solver;

class SolverWorkTest {
    private static final List<Method> SEARCHES = List.of(Method.BACKTRACKING, Method.AC3, Method.DLX);

    @ParameterizedTest
    @CsvSource({
        "EASY_LAB_1, 534678912672195348198342567859761423426853791713924856961537284287419635345286179",
        "EASY_LAB_2, 435269781682571493197834562826195347374682915951743628519326874248957136763418259",
        "CSSE413,    361524789789361425524879361893157642412683597657942138148796253235418976976235814",
        "HP41_EASY,  461372859935486172278915364794231586512869437683547921846793215129658743357124698",
        "HP41_HARD,  798642315415973628362185974674528193521739486839461752943857261186294537257316849"
    })
    void everySearchFindsThePublishedSolution(Examples example, String solution) {
        for (Method method : SEARCHES) {
            assertThat(unwatched(method).solve(example.puzzle()))
                    .as("%s", method)
                    .contains(Examples.grid(solution));
        }
    }

    @ParameterizedTest
    @EnumSource
    void everySearchSettlesEveryExampleAndItsCountsAddUp(Examples example) {
        Grid puzzle = example.puzzle();
        for (Method method : SEARCHES) {
            SolverWork work = SolverWork.of(method, puzzle, backtracks -> {});
            assertThat(work.answer().isPresent()).as("%s", method).isEqualTo(example.solvable());
            work.answer().ifPresent(answer -> {
                assertThat(Rules.check(puzzle, answer)).isEmpty();
                assertThat(work.placements() - work.backtracks()).isEqualTo(puzzle.blanks());
            });
        }
    }

    @ParameterizedTest
    @EnumSource
    void watchingChangesNeitherTheAnswerNorThePuzzle(Examples example) {
        Grid puzzle = example.puzzle();
        for (Method method : Method.values()) {
            assertThat(SolverWork.of(method, puzzle, backtracks -> {}).answer())
                    .isEqualTo(unwatched(method).solve(puzzle));
        }

        assertThat(puzzle).isEqualTo(example.puzzle());
    }

    @ParameterizedTest
    @EnumSource
    void clashingCluesTakeNoWork(Method method) {
        assertThat(SolverWork.of(method, Examples.CLASHING_CLUES.puzzle(), backtracks -> {}))
                .isEqualTo(new SolverWork(Optional.empty(), 0, 0));
    }

    @ParameterizedTest
    @CsvSource({"CSSE413, 3588", "HP41_HARD, 41840"})
    void backtrackingMakesThePlacementsThatTheHandoutStates(Examples example, long placements) {
        assertThat(SolverWork.of(Method.BACKTRACKING, example.puzzle(), backtracks -> {})
                        .placements())
                .isEqualTo(placements);
    }

    @ParameterizedTest
    @CsvSource({"EASY_LAB_1, '[12, 2, 0]'", "EASY_LAB_2, '[19, 0]'", "CSSE413, '[1, 0]'"})
    void eliminationTakesThePublishedPasses(Examples example, String filledByEachPass) {
        List<Integer> filled = new ArrayList<>();
        Solver solver = Method.ELIMINATION.watchedBy(event -> {
            if (event instanceof SolverEvent.PassMade pass) {
                filled.add(pass.placements());
            }
        });
        solver.solve(example.puzzle());
        assertThat(filled).hasToString(filledByEachPass);
    }

    @ParameterizedTest
    @CsvSource({"AC3, 16", "AC3, 25", "DLX, 16", "DLX, 25", "BACKTRACKING, 64"})
    void fillsLargeEmptyBoards(Method method, int size) {
        assertThat(Rules.check(
                        new Grid(size), unwatched(method).solve(new Grid(size)).orElseThrow()))
                .isEmpty();
    }

    @Test
    void aLargeBoardGetsADeepStackAndItsOwnExceptions() {
        assertThat(new DeepStack(puzzle -> descend(puzzle, 100_000)).solve(new Grid(64)))
                .isPresent();
        Solver failing = puzzle -> Optional.of(new Grid(5));
        assertThatThrownBy(() -> new DeepStack(failing).solve(new Grid(64)))
                .isInstanceOf(IllegalArgumentException.class);
    }

    private static Optional<Grid> descend(Grid puzzle, int depth) {
        return depth == 0 ? Optional.of(puzzle) : descend(puzzle, depth - 1);
    }

    @Test
    void theCountsThatStudentsCompareTheirOwnWithAreTrue() {
        List<WorkedExample.Work> counted = new ArrayList<>();
        for (String method : List.of("Plain backtracking", "AC-3")) {
            Tally tally = new Tally();
            (method.equals("AC-3") ? Method.PLAIN_AC3 : Method.BACKTRACKING)
                    .watchedBy(tally)
                    .solve(WorkedExample.puzzle());
            counted.add(new WorkedExample.Work(method, tally.placements(), tally.backtracks()));
        }
        assertThat(WorkedExample.puzzle()).isEqualTo(Examples.CSSE413.puzzle());
        assertThat(WorkedExample.WORK).isEqualTo(counted);
    }

    private static Solver unwatched(Method method) {
        return new DeepStack(
                switch (method) {
                    case ELIMINATION -> new Elimination();
                    case BACKTRACKING -> new Backtracking();
                    case PLAIN_AC3 -> new Ac3();
                    case AC3 -> new HiddenSingles();
                    case DLX -> new DancingLinks();
                });
    }
}
