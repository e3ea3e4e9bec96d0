package sudokulab.grader.store;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sudokulab.grader.model.Author;
import sudokulab.grader.model.Decision;

/**
 * All that was decided about one submission, the oldest first. A field's value is that of the decision which no other
 * has replaced. Two such decisions with different values are a conflict.
 */
public record Decisions(List<Decision> all) {
    /** Nobody has decided anything. */
    public static final Decisions NONE = new Decisions(List.of());

    /** One field's value, and the decision that gave it. */
    public record Value(Decision decision, Decision.Change change) {
        public String text() {
            return change.value();
        }

        public String field() {
            return change.field();
        }
    }

    /** The values that stand and are not empty. Of a conflict, that is the one which stood first. */
    public List<Value> standing() {
        return unreplaced().values().stream()
                .map(rivals -> rivals.get(0))
                .filter(value -> !value.text().isEmpty())
                .toList();
    }

    /** The standing values as text, by their {@link Fields}. */
    public Map<String, String> values() {
        Map<String, String> values = new LinkedHashMap<>();
        standing().forEach(value -> values.put(value.field(), value.text()));
        return values;
    }

    /** For each field on which people differ, what each of them decided. */
    public Map<String, List<Value>> conflicts() {
        Map<String, List<Value>> conflicts = unreplaced();
        conflicts
                .values()
                .removeIf(rivals -> rivals.stream().map(Value::text).distinct().count() < 2);
        return conflicts;
    }

    /** The change that gives a field this value, by someone who has seen all that stands. */
    public Decision.Change replacing(String field, String value) {
        List<Value> rivals = unreplaced().getOrDefault(field, List.of());
        return new Decision.Change(
                field,
                value,
                rivals.stream().map(rival -> rival.decision().number()).toList(),
                Decision.About.UNKNOWN);
    }

    /**
     * The decisions that someone knows of who works on a copy: a form, a file or an offline page. Those are the ones
     * before its basis and, since a file can be sent again, those that came from the same copy.
     */
    public Decisions knownTo(Author author, int basis) {
        return new Decisions(all.stream()
                .filter(decision -> decision.number() <= basis
                        || (author.channel() != Author.Channel.REVIEW
                                && author.channel() == decision.author().channel()
                                && author.who().equals(decision.author().who())
                                && basis == decision.basis()))
                .toList());
    }

    /** Has any of these fields a decision that is not among the {@code known}? */
    public boolean newerThan(Decisions known, Predicate<String> fields) {
        return values(all.stream().filter(decision -> !known.all.contains(decision)))
                .anyMatch(value -> fields.test(value.field()));
    }

    /** Who last changed any of these fields. */
    public Optional<Author> lastAuthor(Collection<String> fields) {
        return values(all.stream())
                .filter(value -> fields.contains(value.field()))
                .map(value -> value.decision().author())
                .reduce((earlier, later) -> later);
    }

    /** The value that a change took the place of. */
    public Optional<Value> before(Decision.Change change) {
        List<Integer> first = change.replaces().stream().limit(1).toList();
        return values(all.stream().filter(decision -> first.contains(decision.number())))
                .filter(value -> value.field().equals(change.field()))
                .findFirst();
    }

    /** The history as people are shown it, numbered from 1. */
    public List<Revision> revisions() {
        List<Revision> revisions = new ArrayList<>();
        for (Decision decision : all) {
            List<Revision.Change> changes = decision.changes().stream()
                    .map(change -> new Revision.Change(
                            change.field(), before(change).map(Value::text).orElse(""), change.value()))
                    .toList();
            revisions.add(new Revision(revisions.size() + 1, decision.author(), changes));
        }
        return revisions;
    }

    Decisions and(Decision next) {
        return new Decisions(Stream.concat(all.stream(), Stream.of(next)).toList());
    }

    /** By field, the values that nothing has replaced. A value takes the place in line of the one that it replaces. */
    private Map<String, List<Value>> unreplaced() {
        Map<String, List<Value>> fields = new LinkedHashMap<>();
        values(all.stream()).forEach(value -> {
            List<Value> rivals = fields.computeIfAbsent(value.field(), first -> new ArrayList<>());
            Predicate<Value> replaced =
                    rival -> value.change().replaces().contains(rival.decision().number());
            int place = (int) rivals.stream().takeWhile(replaced.negate()).count();
            rivals.removeIf(replaced);
            rivals.add(place, value);
        });
        return fields;
    }

    private static Stream<Value> values(Stream<Decision> decisions) {
        return decisions.flatMap(decision -> decision.changes().stream().map(change -> new Value(decision, change)));
    }
}
