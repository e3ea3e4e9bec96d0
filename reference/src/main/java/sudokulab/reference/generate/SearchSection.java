package sudokulab.reference.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import sudokulab.kit.Grid;
import sudokulab.reference.measure.BlindSpot.Backtracker;
import sudokulab.reference.measure.Solutions;

/**
 * The hidden puzzles of one section that needs search. Together they catch every common backtracker with a blind spot,
 * which ten random puzzles do not. So they are replaced, from the last name down, until none of those passes.
 */
final class SearchSection {
    /** How many new puzzles are tried for one place, and then how many swaps of the best one's lines and values. */
    private static final int FRESH = 10;

    private static final int SWAPS = 200;

    private SearchSection() {}

    /** The puzzles to add to these, so that together they catch every common backtracker with a blind spot. */
    static List<Grid> toAddTo(List<Grid> puzzles, SeededRandom random) {
        List<Grid> added = new ArrayList<>();
        List<Backtracker> left = Backtracker.passing(puzzles);
        while (!left.isEmpty()) {
            Grid best = catching(left, new SmallPuzzles(random).withTraps(), random);
            List<Backtracker> passing =
                    left.stream().filter(program -> !program.failsOn(best)).toList();
            if (passing.size() < left.size()) {
                added.add(best);
            }
            left = passing;
        }
        return added;
    }

    /** These puzzles by their names, with some of them replaced. */
    static Map<String, Grid> screened(Map<String, Grid> puzzles, String seed) {
        NavigableMap<String, Grid> made = new TreeMap<>(puzzles);
        // The puzzle with several solutions has a job of its own.
        List<String> names = made.descendingMap().entrySet().stream()
                .filter(puzzle ->
                        Solutions.count(puzzle.getValue(), 2, Long.MAX_VALUE).areExactly(1))
                .map(Map.Entry::getKey)
                .toList();
        SeededRandom random = new SeededRandom(seed, "in place of " + names.get(0));
        for (int turn = 0; ; turn++) {
            String name = names.get(turn % names.size());
            Grid old = Objects.requireNonNull(made.remove(name));
            List<Backtracker> left = Backtracker.passing(List.copyOf(made.values()));
            Grid best = catching(left, old, random);
            made.put(name, best);
            if (left.stream().allMatch(program -> program.failsOn(best))) {
                return made;
            }
        }
    }

    /**
     * A puzzle that catches no fewer of these programs than the old one. A swap keeps a puzzle's logic, and changes what a
     * search finds first.
     */
    private static Grid catching(List<Backtracker> programs, Grid old, SeededRandom random) {
        SmallPuzzles puzzles = new SmallPuzzles(random);
        Grid best = old;
        long most = caught(programs, best, 0);
        for (int tries = 0; tries < FRESH + SWAPS && most < programs.size(); tries++) {
            Grid other = tries < FRESH
                    ? puzzles.withTraps()
                    : Symmetry.random(3, random).apply(best);
            long caught = SmallPuzzles.suitsAHiddenSet(other) ? caught(programs, other, most) : -1;
            if (caught >= most) {
                best = other;
                most = caught;
            }
        }
        return best;
    }

    /** How many of the programs fail on the puzzle. It stops at some number below {@code wanted} once that is out of reach. */
    private static long caught(List<Backtracker> programs, Grid puzzle, long wanted) {
        long atMost = programs.size();
        for (int i = 0; i < programs.size() && atMost >= wanted; i++) {
            atMost -= programs.get(i).failsOn(puzzle) ? 0 : 1;
        }
        return atMost;
    }
}
