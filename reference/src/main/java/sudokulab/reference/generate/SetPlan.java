package sudokulab.reference.generate;

import static sudokulab.formats.assignment.TestCase.RULE_CHECK;
import static sudokulab.reference.generate.SmallPuzzles.BUDGET;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.assignment.Section.Answer;
import sudokulab.formats.assignment.Section.Puzzles;
import sudokulab.kit.BadFile;
import sudokulab.kit.Grid;
import sudokulab.reference.measure.SectionKind;
import sudokulab.reference.measure.Technique;
import sudokulab.reference.sections.Kinds;

/** Which puzzles the hidden and the public set of an assignment hold. */
public record SetPlan(List<Part> parts) {
    /** One puzzle section of the rubric. */
    public record Part(String folder, SectionKind kind, Answer answer) {}

    /** One puzzle to make, and its name in a public set. */
    private record Item(String name, Function<SeededRandom, Grid> steps) {
        Recipe recipe(Part part, String called, String seed) {
            return new Recipe(part, List.of(called), () -> Map.of(called, steps.apply(new SeededRandom(seed, called))));
        }
    }

    /** The plan of a bundled assignment, for a reference.jar that was copied out and has no rubric to read. */
    public static SetPlan bundled(boolean easyLab) {
        return new SetPlan(Stream.of(SectionKind.values())
                .filter(kind -> kind.isEasyLab() == easyLab)
                .map(kind -> new Part(kind.folder(), kind, kind.recipe().answer()))
                .toList());
    }

    /** The plan for every puzzle section of a rubric. */
    public static SetPlan of(Assignment assignment) throws BadFile {
        List<Part> parts = new ArrayList<>();
        for (Puzzles section : assignment.rubric().puzzleSections()) {
            SectionKind kind = Kinds.of(assignment.rubric(), section)
                    .orElseThrow(() -> new BadFile(
                            assignment.rubricFile(),
                            "the section \"" + section.id() + "\" has no \"recipe\" that makes boards of size "
                                    + section.size()
                                    + ". For 9 there are elimination-finishes, elimination-stops, needs-search and no-solution;"
                                    + " for 16, 25 and 36, needs-inference."));
            parts.add(new Part(
                    section.id(), kind, section.answer().orElse(kind.recipe().answer())));
        }
        return new SetPlan(parts);
    }

    /**
     * The set to grade with. Its 9x9 sections share one shuffled run of letters, so a name gives no answer away.
     *
     * @param screened whether it must catch a faulty rule check. Without that, a seed gives the same set in every release
     */
    public List<Recipe> hiddenSet(String seed, boolean screened) {
        String stem = parts.get(0).kind.isEasyLab() ? "board" : "sudoku9";
        int small = parts.stream()
                .filter(part -> part.kind.size() == 9)
                .mapToInt(part -> hidden(part.kind).size())
                .sum();
        List<String> inOrder =
                IntStream.range(0, small).mapToObj(i -> stem + letters(i)).toList();
        Iterator<String> names =
                new SeededRandom("hidden " + seed, "names").shuffled(inOrder).iterator();
        List<Recipe> recipes = new ArrayList<>();
        for (Part part : parts) {
            List<Recipe> own = hidden(part.kind).stream()
                    .map(item -> item.recipe(
                            part, part.kind.size() == 9 ? names.next() : distinct(item.name, part), "hidden " + seed))
                    .toList();
            recipes.addAll(
                    screened && part.kind == SectionKind.SIZE_9 ? List.of(screened(own, "hidden " + seed)) : own);
        }
        return recipes;
    }

    private static Recipe screened(List<Recipe> section, String seed) {
        List<String> names =
                section.stream().flatMap(recipe -> recipe.names().stream()).toList();
        return new Recipe(section.get(0).part(), names, () -> {
            Map<String, Grid> puzzles = new HashMap<>();
            section.forEach(recipe -> puzzles.putAll(recipe.steps().get()));
            return SearchSection.screened(puzzles, seed);
        });
    }

    /** The set to hand out. Its hardest 9x9 puzzle costs about as much as a hidden one can. */
    public List<Recipe> publicSet(String seed) {
        return parts.stream()
                .flatMap(part -> handedOut(part.kind).stream()
                        .map(item -> item.recipe(part, distinct(item.name, part), "public " + seed)))
                .toList();
    }

    /** A public set's cases, and what it needs beside them so that a student's own check catches a faulty rule check. */
    public List<MadePuzzle> withRuleChecks(List<MadePuzzle> cases, String seed) {
        List<MadePuzzle> all = new ArrayList<>(cases);
        parts.stream()
                .filter(part -> part.kind == SectionKind.SIZE_9)
                .findFirst()
                .ifPresent(part -> {
                    List<Grid> puzzles = cases.stream()
                            .filter(made -> made.part().equals(part))
                            .map(MadePuzzle::puzzle)
                            .toList();
                    for (Grid puzzle : SearchSection.toAddTo(puzzles, new SeededRandom("public " + seed, RULE_CHECK))) {
                        all.add(MadePuzzle.certified(
                                part, "sudoku9" + RULE_CHECK + (all.size() - cases.size() + 1), puzzle));
                    }
                });
        return all;
    }

    private static List<Item> hidden(SectionKind kind) {
        return switch (kind) {
            case EASY ->
                IntStream.of(1, 2, 3, 4, 5, 6, 8, 10, 12, 15)
                        .mapToObj(passes -> small("", make -> make.easy(passes)))
                        .toList();
            case STUCK -> allButOne(5, SmallPuzzles::stuck, SmallPuzzles::contradiction);
            case SIZE_9 ->
                allButOne(10, make -> make.needing(Technique.SEARCH, 1_000, BUDGET), SmallPuzzles::ambiguous);
            case UNSOLVABLE -> Collections.nCopies(3, small("", SmallPuzzles::unsolvable));
            case SIZE_16, SIZE_25, SIZE_36 -> large(kind, "A", "B", "C");
        };
    }

    private static List<Item> handedOut(SectionKind kind) {
        return switch (kind) {
            case EASY -> {
                int[] passes = {1, 2, 4, 8, 15};
                yield IntStream.range(0, passes.length)
                        .mapToObj(i -> small("easy" + (i + 1), make -> make.easy(passes[i])))
                        .toList();
            }
            case STUCK ->
                List.of(
                        small("stuck1", SmallPuzzles::stuck),
                        small("stuck2", SmallPuzzles::stuck),
                        small("contradiction1", SmallPuzzles::contradiction));
            case SIZE_9 ->
                List.of(
                        small("sudoku9Easy", make -> make.needing(Technique.ELIMINATION, 0, 2_000)),
                        small("sudoku9Medium", make -> make.needing(Technique.HIDDEN_SINGLES, 2_000, 5_000)),
                        small("sudoku9Hard", make -> make.needing(Technique.SEARCH, 5_000, 10_000)),
                        small("sudoku9VeryHard", make -> make.needing(Technique.SEARCH, 10_000, 20_000)),
                        small("sudoku9Hardest", make -> make.needing(Technique.SEARCH, 27_000, BUDGET)),
                        small("sudoku9OneSpot", SmallPuzzles::oneBlank),
                        small("sudoku9Empty", make -> new Grid(9)));
            case UNSOLVABLE -> List.of(small("sudoku9Unsolvable", SmallPuzzles::unsolvable));
            case SIZE_16, SIZE_25 -> large(kind, "Practice1", "Practice2");
            case SIZE_36 -> large(kind, "Practice1");
        };
    }

    private static Item small(String name, Function<SmallPuzzles, Grid> steps) {
        return new Item(name, random -> steps.apply(new SmallPuzzles(random)));
    }

    private static List<Item> allButOne(
            int count, Function<SmallPuzzles, Grid> most, Function<SmallPuzzles, Grid> last) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(i -> small("", i < count ? most : last))
                .toList();
    }

    private static List<Item> large(SectionKind kind, String... endings) {
        return Stream.of(endings)
                .map(ending ->
                        new Item("sudoku" + kind.size() + ending, random -> new LargePuzzles(kind, random).make()))
                .toList();
    }

    /** A puzzle follows from its name, so a second section of one kind needs names of its own. */
    private String distinct(String name, Part part) {
        boolean first = parts.subList(0, parts.indexOf(part)).stream().noneMatch(other -> other.kind == part.kind);
        return first ? name : name + "-" + part.folder;
    }

    /** A to Z, then AA, AB and so on. */
    private static String letters(int index) {
        return (index < 26 ? "" : letters(index / 26 - 1)) + (char) ('A' + index % 26);
    }
}
