package sudokulab.reference.generate;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import sudokulab.kit.Grid;

/**
 * How one puzzle of a test set is made, or several that depend on each other. Recipes can be followed in any order.
 *
 * @param steps give a puzzle for each of the names
 */
public record Recipe(SetPlan.Part part, List<String> names, Supplier<Map<String, Grid>> steps) {
    /** Follows the recipes on all cores, and reports each puzzle when it is done. They come back in the recipes' order. */
    public static List<MadePuzzle> makeAll(List<Recipe> recipes, Consumer<MadePuzzle> progress) {
        ExecutorService cores =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            List<CompletableFuture<List<MadePuzzle>>> begun = recipes.stream()
                    .map(recipe -> CompletableFuture.supplyAsync(() -> recipe.make(progress), cores))
                    .toList();
            return begun.stream().flatMap(made -> made.join().stream()).toList();
        } finally {
            cores.shutdownNow();
        }
    }

    private List<MadePuzzle> make(Consumer<MadePuzzle> progress) {
        Map<String, Grid> puzzles = steps.get();
        List<MadePuzzle> made = names.stream()
                .map(name -> MadePuzzle.certified(part, name, Objects.requireNonNull(puzzles.get(name))))
                .toList();
        made.forEach(progress);
        return made;
    }
}
