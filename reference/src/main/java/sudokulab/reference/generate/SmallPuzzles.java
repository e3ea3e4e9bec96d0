package sudokulab.reference.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;
import sudokulab.reference.measure.Fairness;
import sudokulab.reference.measure.Passes;
import sudokulab.reference.measure.Passes.End;
import sudokulab.reference.measure.Singles;
import sudokulab.reference.measure.Solutions;
import sudokulab.reference.measure.Technique;

/** Recipes for 9x9 boards. Each makes candidates until one has the wanted properties. */
final class SmallPuzzles {
    /** Far below the limit for fairness, so that a program which checks the whole board at every try is still quick. */
    static final int BUDGET = 30_000;

    private final SeededRandom random;
    private final Digger digger;

    SmallPuzzles(SeededRandom random) {
        this.random = random;
        this.digger = new Digger(random);
    }

    /** One solution. Plain backtracking's worst usual order takes from {@code least} to {@code most} placements. */
    Grid needing(Technique technique, int least, int most) {
        return first(this::unique, puzzle -> Technique.neededBy(puzzle) == technique && costs(puzzle, least, most));
    }

    /** From two to six solutions. */
    Grid ambiguous() {
        return withChangedClue(solutions -> solutions.exact() && solutions.count() >= 2);
    }

    /** A solvable puzzle with one clue changed, so it looks like the others. Only search shows the contradiction. */
    Grid unsolvable() {
        return withChangedClue(solutions -> solutions.areExactly(0));
    }

    /** Like a hidden puzzle that needs search, with a {@link Trap} for a box's last row and one for its last column. */
    Grid withTraps() {
        while (true) {
            Grid board = full();
            Optional<Trap> forRows = Trap.in(board, cell -> cell.row() % 3 == 2);
            Optional<Trap> forColumns = forRows.flatMap(found -> Trap.in(board, cell -> cell.column() % 3 == 2));
            if (forRows.isPresent() && forColumns.isPresent()) {
                List<Cell> kept = new ArrayList<>();
                for (Trap trap : List.of(forRows.get(), forColumns.get())) {
                    trap.corners().forEach(corner -> board.set(corner, Grid.BLANK));
                    kept.addAll(trap.twins());
                }
                Grid puzzle = digger.digTo(board, random.between(28, 32), kept);
                if (Digger.clues(puzzle).size() <= 32
                        && Technique.neededBy(puzzle) == Technique.SEARCH
                        && suitsAHiddenSet(puzzle)) {
                    return puzzle;
                }
            }
        }
    }

    Grid oneBlank() {
        return digger.digTo(full(), 80, List.of());
    }

    /** Elimination finishes it in just that many passes. */
    Grid easy(int passes) {
        Predicate<Grid> inTime = board -> {
            Passes made = Passes.of(board);
            return made.end() == End.FULL && made.count() <= passes;
        };
        return first(
                () -> digger.digWhile(full(), inTime), board -> Passes.of(board).count() == passes);
    }

    /** Elimination makes some progress, and stops where hidden singles find nothing either. */
    Grid stuck() {
        return first(
                () -> {
                    Grid hard = first(this::unique, puzzle -> Technique.neededBy(puzzle) == Technique.SEARCH);
                    return digger.digWithin(Singles.NAKED_AND_HIDDEN.fill(hard).orElseThrow(), Singles.NAKED);
                },
                board -> Passes.of(board).count() >= 3);
    }

    /** After a few passes a cell has no candidate, and until then no two cells have clashed. */
    Grid contradiction() {
        return first(() -> digger.changeAClue(easy(6)), board -> {
            Passes made = Passes.of(board);
            return made.end() == End.NO_CANDIDATE && made.count() >= 2;
        });
    }

    private Grid withChangedClue(Predicate<Solutions> wanted) {
        return first(
                () -> digger.changeAClue(unique()),
                puzzle -> Technique.neededBy(puzzle) == Technique.SEARCH
                        && wanted.test(Solutions.count(puzzle, 7, BUDGET))
                        && suitsAHiddenSet(puzzle));
    }

    private Grid unique() {
        return digger.digTo(full(), random.between(28, 32), List.of());
    }

    private Grid full() {
        return FullGrids.random(9, random);
    }

    /** Is its cost to plain backtracking that of a hidden puzzle? */
    static boolean suitsAHiddenSet(Grid puzzle) {
        return costs(puzzle, 1_000, BUDGET);
    }

    private static boolean costs(Grid puzzle, int least, int most) {
        long worst = Fairness.worstPlacements(puzzle, most);
        return worst >= least && worst <= most;
    }

    private static Grid first(Supplier<Grid> candidates, Predicate<Grid> wanted) {
        return Stream.generate(candidates).filter(wanted).findFirst().orElseThrow();
    }
}
