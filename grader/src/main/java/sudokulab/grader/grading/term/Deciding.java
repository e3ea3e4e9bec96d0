package sudokulab.grader.grading.term;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import sudokulab.grader.model.Author;
import sudokulab.grader.model.Basis;
import sudokulab.grader.model.Decision;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.HandIn;
import sudokulab.grader.store.BadValue;
import sudokulab.grader.store.Decisions;
import sudokulab.grader.store.FieldValues;
import sudokulab.grader.store.Fields;

/** Adds decisions on one submission to the record. Each is checked, and says which hand-in it is about. */
public record Deciding(Term term, String id) {
    /** What an author changed, who typed these values into a copy with this basis. */
    public Edit edit(Map<String, String> typed, Author author, Basis basis) {
        FieldValues standard = new FieldValues(term.rubric());
        Map<String, String> spelt = new LinkedHashMap<>();
        typed.forEach((field, text) -> spelt.put(field, standard.spelling(field, text)));
        return Edit.of(term.rubric(), decisions(), decisions().knownTo(author, basis.decisions()), spelt);
    }

    /** Records an edit whose author cannot be asked. What someone else has changed meanwhile becomes a conflict. */
    public void take(Edit edit, Author author, Basis basis) throws IOException, BadValue {
        check(edit.all());
        add(about(edit.clean(), basis.attempt()), author, basis);
        add(about(edit.contested(), basis.attempt()), author, basis);
    }

    /** Gives fields these values in place of all that stands, as decided on the attempt of this basis. */
    public void set(Map<String, String> values, Author author, Basis basis) throws IOException, BadValue {
        check(replacing(values));
        setUnchecked(values, author, basis);
    }

    /** Does what {@link #set} does, for values that the grader has worked out itself. */
    public void setUnchecked(Map<String, String> values, Author author, Basis basis) throws IOException {
        add(about(replacing(values), basis.attempt()), author, basis);
    }

    /** Says that these decisions hold for the work that counts now. A line comment moves to where its code now stands. */
    public void confirm(List<Decisions.Value> outdated, Author author) throws IOException {
        Basis basis = term.basis(id);
        Evidence evidence = term.evidence(id);
        Map<String, String> moved = LineComments.moved(decisions(), evidence);
        Map<String, Decision.Change> changes = new LinkedHashMap<>();
        for (Decisions.Value value : outdated) {
            String field = value.field();
            String place = moved.getOrDefault(field, field);
            boolean moves = !changes.containsKey(place) && !decisions().values().containsKey(place);
            String target = moves ? place : field;
            Decision.About now = term.about(id, basis.attempt(), target, evidence);
            String quote = StringUtils.defaultIfEmpty(value.change().about().quote(), now.quote());
            Decision.About kept = new Decision.About(now.attempt(), now.version(), quote);
            changes.put(target, decisions().replacing(target, value.text()).about(kept));
            if (moves) {
                changes.put(field, decisions().replacing(field, ""));
            }
        }
        add(List.copyOf(changes.values()), author.because("It holds for attempt " + basis.attempt() + " too."), basis);
    }

    /** Do this revision's fields still hold what it gave them, or is it one side of a conflict? */
    public boolean canUndo(int revision) {
        Map<String, String> values = decisions().values();
        return numbered(revision).stream()
                .anyMatch(decision -> decision.changes().stream()
                        .allMatch(change -> change.value().equals(values.getOrDefault(change.field(), ""))
                                || rivals(change).stream()
                                        .anyMatch(rival -> rival.decision().equals(decision))));
    }

    /** Puts back what a revision replaced, as a decision of its own. Of a conflict, the other side then stands. */
    public List<String> undo(int revision, String who) throws BadValue {
        if (!canUndo(revision)) {
            throw new BadValue("", "those fields have changed again since. Undo the later change first.");
        }
        Decision undone = numbered(revision).orElseThrow();
        List<Decision.Change> changes = new ArrayList<>();
        for (Decision.Change change : undone.changes()) {
            changes.add(rivals(change).stream()
                    .filter(rival -> !rival.decision().equals(undone))
                    .findFirst()
                    .or(() -> decisions().before(change))
                    .map(earlier -> again(earlier.change()))
                    .orElse(decisions().replacing(change.field(), "")));
        }
        check(changes);
        String why = "Undoes the change of " + undone.author().localTime() + " by "
                + undone.author().signature() + ".";
        add(changes, Author.now(who, why), term.basis(id));
        return changes.stream().map(Decision.Change::field).toList();
    }

    /** Settles a conflict for one side. The values stay their author's; the history says who chose them. */
    public List<String> prefer(int revision, String who) throws BadValue {
        Decision preferred = numbered(revision)
                .filter(decision -> canUndo(revision))
                .orElseThrow(() -> new BadValue("", "that conflict is already settled."));
        List<Decision.Change> changes =
                preferred.changes().stream().map(this::again).toList();
        check(changes);
        add(changes, Author.now(preferred.author().who(), "Chosen by " + who + " over another value."), term.basis(id));
        return changes.stream().map(Decision.Change::field).toList();
    }

    /** The values that would stand after these changes, which are refused if they are not valid. */
    public Map<String, String> check(List<Decision.Change> changes) throws BadValue {
        Map<String, String> values = new LinkedHashMap<>(decisions().values());
        changes.forEach(change -> values.put(change.field(), change.value()));
        values.values().removeIf(String::isEmpty);
        int attempts = term.record().handIns(id).size();
        if (values.containsKey(Fields.ATTEMPT)
                && choosesAttempt(changes)
                && IntStream.rangeClosed(1, attempts)
                        .noneMatch(number -> String.valueOf(number).equals(values.get(Fields.ATTEMPT)))) {
            throw new BadValue(Fields.ATTEMPT, "the attempt must be a number from 1 to " + attempts + ".");
        } else if (!changes.isEmpty()) {
            new FieldValues(term.rubric()).parse(values);
        }
        return values;
    }

    private static boolean choosesAttempt(List<Decision.Change> changes) {
        return changes.stream().anyMatch(change -> change.field().equals(Fields.ATTEMPT));
    }

    private Decisions decisions() {
        return term.decisions(id);
    }

    private List<Decision.Change> replacing(Map<String, String> values) {
        return values.entrySet().stream()
                .map(value -> decisions().replacing(value.getKey(), value.getValue()))
                .toList();
    }

    private Optional<Decision> numbered(int revision) {
        return decisions().all().stream()
                .skip(Math.max(0, revision - 1))
                .findFirst()
                .filter(any -> revision > 0);
    }

    private List<Decisions.Value> rivals(Decision.Change change) {
        return decisions().conflicts().getOrDefault(change.field(), List.of());
    }

    /** An earlier value, still about the work that it was given for. */
    private Decision.Change again(Decision.Change earlier) {
        return decisions().replacing(earlier.field(), earlier.value()).about(earlier.about());
    }

    private List<Decision.Change> about(List<Decision.Change> changes, int attempt) throws IOException {
        List<HandIn> handIns = term.record().handIns(id);
        Evidence evidence = changes.isEmpty() || attempt < 1 || attempt > handIns.size()
                ? Evidence.NONE
                : term.evidence(handIns.get(attempt - 1));
        return changes.stream()
                .map(change -> change.about(term.about(id, attempt, change.field(), evidence)))
                .toList();
    }

    private void add(List<Decision.Change> changes, Author author, Basis basis) {
        term.record().decide(id, author, basis.decisions(), changes);
        if (choosesAttempt(changes)) {
            term.update();
        }
        term.update(id);
    }
}
