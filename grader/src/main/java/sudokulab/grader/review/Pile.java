package sudokulab.grader.review;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import sudokulab.grader.report.ClassResults;
import sudokulab.grader.report.Places;
import sudokulab.grader.result.Result;

/** The class in marking order: shuffled, so that a place in the pile tells no name, and the same on every day. */
public record Pile(ClassResults all, List<Result> order) {
    static Pile of(ClassResults all) {
        Map<String, Result> byKey = new TreeMap<>();
        all.results().forEach(result -> byKey.put(new Places(result.id()).key(), result));
        return new Pile(all, List.copyOf(byKey.values()));
    }

    /** Those who handed in an essay that is not empty. */
    public List<Result> essays() {
        return order.stream()
                .filter(result -> result.essay().words() > 0 || all.essayWaits(result) || hasEssayPoints(result))
                .toList();
    }

    /** Those whose essay is not marked, or has changed since. */
    public List<Result> waiting() {
        return order.stream().filter(all::essayWaits).toList();
    }

    /** A name, or a number in its place. */
    public String label(Result student, boolean hideNames) {
        return hideNames ? "Submission " + (place(student) + 1) : student.name();
    }

    /** The address of the essay this many steps away, marked or not, going round at the ends. */
    public String neighbour(Result student, int steps) {
        List<Result> ring = essays().contains(student) ? essays() : order;
        return new Places(ring.get(Math.floorMod(ring.indexOf(student) + steps, ring.size()))
                        .id())
                .marking();
    }

    Optional<Result> find(String key) {
        return order.stream()
                .filter(result -> new Places(result.id()).key().equals(key))
                .findFirst();
    }

    /** The next essay that waits, coming round to those that were passed over. */
    Optional<Result> after(Result student) {
        int next = place(student) + 1;
        return Stream.concat(order.stream().skip(next), order.stream().limit(next))
                .filter(all::essayWaits)
                .findFirst();
    }

    private boolean hasEssayPoints(Result student) {
        return all.rubric().essay().stream()
                .map(all.rubric().sections()::indexOf)
                .anyMatch(section -> student.sections().get(section).earned() > 0);
    }

    private int place(Result student) {
        return order.stream().map(Result::id).toList().indexOf(student.id());
    }
}
