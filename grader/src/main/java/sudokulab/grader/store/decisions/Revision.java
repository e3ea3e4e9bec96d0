package sudokulab.grader.store.decisions;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One save, or one edit by hand, with every field that it changed.
 *
 * @param number counts a submission's revisions from 1
 */
public record Revision(int number, Author author, List<Change> changes) {
    /** A field's value before and after; empty where it had none. */
    public record Change(String field, String before, String after) {}

    /** What differs between two sets of values. */
    public static List<Change> between(Map<String, String> before, Map<String, String> after) {
        return Stream.concat(after.keySet().stream(), before.keySet().stream())
                .distinct()
                .map(field -> new Change(field, before.getOrDefault(field, ""), after.getOrDefault(field, "")))
                .filter(change -> !change.before().equals(change.after()))
                .toList();
    }

    /** Did it change any of these fields? */
    public boolean touches(Collection<String> fields) {
        return changes.stream().map(Change::field).anyMatch(fields::contains);
    }
}
