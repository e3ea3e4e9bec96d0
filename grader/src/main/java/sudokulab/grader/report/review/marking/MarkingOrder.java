package sudokulab.grader.report.review.marking;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudokulab.grader.model.Result;
import sudokulab.grader.report.StudentPaths;

/** The class in marking order. It is shuffled, so that a place tells no name, and it is the same on every day. */
public final class MarkingOrder {
    private final Map<String, String> idsByKey = new TreeMap<>();
    private final List<String> ids;

    /** The order of those who are graded. */
    public MarkingOrder(List<Result> results) {
        results.forEach(result -> idsByKey.put(new StudentPaths(result.id()).key(), result.id()));
        ids = List.copyOf(idsByKey.values());
    }

    /** The id that an address stands for; see {@link StudentPaths#key}. */
    public Optional<String> find(String key) {
        return Optional.ofNullable(idsByKey.get(key));
    }

    public List<String> ids() {
        return ids;
    }

    /** Everyone, starting after this id and ending with it. An unknown id starts at the beginning. */
    public Stream<String> after(String id) {
        int next = ids.indexOf(id) + 1;
        return IntStream.range(0, ids.size()).mapToObj(step -> ids.get((next + step) % ids.size()));
    }
}
