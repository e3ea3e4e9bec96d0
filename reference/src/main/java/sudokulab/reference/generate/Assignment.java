package sudokulab.reference.generate;

import static sudokulab.reference.generate.SmallPuzzles.BUDGET;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import sudokulab.kit.Grid;
import sudokulab.reference.measure.Section;
import sudokulab.reference.measure.Technique;

/** What the hidden and the public set of each assignment hold. */
public enum Assignment {
    CSSE413,
    EASY_LAB;

    /** The set to grade with. Its sections share one shuffled run of letters, so a name tells nothing. */
    public List<Recipe> hiddenSet(String seed) {
        Plan plan = new Plan("hidden " + seed);
        if (this == EASY_LAB) {
            Iterator<String> names = plan.shuffledNames("board", 15);
            for (int passes : new int[] {1, 2, 3, 4, 5, 6, 8, 10, 12, 15}) {
                plan.add(Section.EASY, names.next(), make -> make.easy(passes));
            }
            for (int i = 0; i < 4; i++) {
                plan.add(Section.STUCK, names.next(), SmallPuzzles::stuck);
            }
            plan.add(Section.STUCK, names.next(), SmallPuzzles::contradiction);
            return plan.recipes;
        }
        Iterator<String> names = plan.shuffledNames("sudoku9", 13);
        for (int i = 0; i < 9; i++) {
            plan.add(Section.SIZE_9, names.next(), make -> make.needing(Technique.SEARCH, 1_000, BUDGET));
        }
        plan.add(Section.SIZE_9, names.next(), SmallPuzzles::ambiguous);
        names.forEachRemaining(name -> plan.add(Section.UNSOLVABLE, name, SmallPuzzles::unsolvable));
        for (Section section : List.of(Section.SIZE_16, Section.SIZE_25, Section.SIZE_36)) {
            plan.addLarge(section, "A", "B", "C");
        }
        return plan.recipes;
    }

    /** The set to hand out. Its hardest 9x9 puzzle costs about as much as a hidden one can. */
    public List<Recipe> publicSet(String seed) {
        Plan plan = new Plan("public " + seed);
        if (this == EASY_LAB) {
            int[] passes = {1, 2, 4, 8, 15};
            IntStream.range(0, passes.length)
                    .forEach(i -> plan.add(Section.EASY, "easy" + (i + 1), make -> make.easy(passes[i])));
            plan.add(Section.STUCK, "stuck1", SmallPuzzles::stuck);
            plan.add(Section.STUCK, "stuck2", SmallPuzzles::stuck);
            plan.add(Section.STUCK, "contradiction1", SmallPuzzles::contradiction);
            return plan.recipes;
        }
        plan.add(Section.SIZE_9, "sudoku9Easy", make -> make.needing(Technique.ELIMINATION, 0, 2_000));
        plan.add(Section.SIZE_9, "sudoku9Medium", make -> make.needing(Technique.HIDDEN_SINGLES, 2_000, 5_000));
        plan.add(Section.SIZE_9, "sudoku9Hard", make -> make.needing(Technique.SEARCH, 5_000, 10_000));
        plan.add(Section.SIZE_9, "sudoku9VeryHard", make -> make.needing(Technique.SEARCH, 10_000, 20_000));
        plan.add(Section.SIZE_9, "sudoku9Hardest", make -> make.needing(Technique.SEARCH, 27_000, BUDGET));
        plan.add(Section.SIZE_9, "sudoku9OneSpot", SmallPuzzles::oneBlank);
        plan.add(Section.SIZE_9, "sudoku9Empty", make -> new Grid(9));
        plan.add(Section.UNSOLVABLE, "sudoku9Unsolvable", SmallPuzzles::unsolvable);
        plan.addLarge(Section.SIZE_16, "Practice1", "Practice2");
        plan.addLarge(Section.SIZE_25, "Practice1", "Practice2");
        plan.addLarge(Section.SIZE_36, "Practice1");
        return plan.recipes;
    }

    /** The assignment's id. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static final class Plan {
        private final String seed;
        private final List<Recipe> recipes = new ArrayList<>();

        Plan(String seed) {
            this.seed = seed;
        }

        Iterator<String> shuffledNames(String stem, int count) {
            List<String> names = IntStream.range(0, count)
                    .mapToObj(i -> stem + (char) ('A' + i))
                    .toList();
            return new Dice(seed, "names").shuffled(names).iterator();
        }

        void add(Section section, String name, Function<SmallPuzzles, Grid> steps) {
            recipes.add(new Recipe(section, name, seed, dice -> steps.apply(new SmallPuzzles(dice))));
        }

        void addLarge(Section section, String... endings) {
            for (String ending : endings) {
                String name = "sudoku" + section.size() + ending;
                recipes.add(new Recipe(section, name, seed, dice -> new LargePuzzles(section, dice).make()));
            }
        }
    }
}
