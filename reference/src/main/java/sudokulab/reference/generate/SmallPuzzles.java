package sudokulab.reference.generate;

import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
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

    Grid oneBlank() {
        return digger.digTo(full(), 80);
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
                        && costs(puzzle, 1_000, BUDGET));
    }

    private Grid unique() {
        return digger.digTo(full(), random.between(28, 32));
    }

    private Grid full() {
        return FullGrids.random(9, random);
    }

    private static boolean costs(Grid puzzle, int least, int most) {
        long worst = Fairness.worstPlacements(puzzle, most);
        return worst >= least && worst <= most;
    }

    private static Grid first(Supplier<Grid> candidates, Predicate<Grid> wanted) {
        return Stream.generate(candidates).filter(wanted).findFirst().orElseThrow();
    }
}
