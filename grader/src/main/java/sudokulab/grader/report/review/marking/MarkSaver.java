package sudokulab.grader.report.review.marking;

import java.io.IOException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import sudokulab.grader.grading.term.Attempts;
import sudokulab.grader.grading.term.Deciding;
import sudokulab.grader.grading.term.Edit;
import sudokulab.grader.grading.term.Grade;
import sudokulab.grader.grading.term.LineComments;
import sudokulab.grader.grading.term.Subject;
import sudokulab.grader.grading.term.Term;
import sudokulab.grader.model.Author;
import sudokulab.grader.model.Basis;
import sudokulab.grader.model.Decision;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.Result;
import sudokulab.grader.report.publish.ScoredClass;
import sudokulab.grader.store.BadValue;
import sudokulab.grader.store.Decisions;
import sudokulab.grader.store.Fields;

/**
 * Checks what a marker entered for one submission, merges it with what others have decided meanwhile, and adds it to the
 * record. {@link ScoredClass#save} then commits it.
 */
public record MarkSaver(ScoredClass scored, String id) {
    /** The values that a form starts from. A line comment stands where its code now does. */
    public static Map<String, String> shown(Decisions decisions, Evidence evidence) {
        Map<String, String> values = decisions.values();
        Map<String, String> moved = LineComments.moved(decisions, evidence);
        Map<String, String> shown = new LinkedHashMap<>();
        values.forEach((field, value) ->
                shown.merge(moved.getOrDefault(field, field), value, (first, second) -> first + " " + second));

        return shown;
    }

    /** Saves a form of this queue. A save that changes no points says that the queue's marks hold for new work too. */
    public Outcome apply(Entered entered, Author author, MarkingQueue queue) throws IOException {
        Term term = scored.term();
        Deciding deciding = new Deciding(term, id);
        Basis basis = entered.basis();
        try {
            Edit edit = deciding.edit(meant(entered, author), author, basis);
            String seen = String.valueOf(term.decisions(id).all().size());
            String resolve =
                    entered.answers().seen().equals(seen) ? entered.answers().resolve() : "";
            if (!edit.contested().isEmpty() && resolve.isEmpty()) {
                return Outcome.Conflicting.of(edit.contested(), term.decisions(id), seen);
            }
            List<Decision.Change> changes = resolve.equals("mine") ? edit.all() : edit.clean();
            List<String> changed = changes.stream().map(Decision.Change::field).toList();
            Map<String, String> values = deciding.check(changes);
            refuseWhatCountsNothing(changed, values);
            Outcome.AboveMaximum above =
                    new Outcome.AboveMaximum(Grade.of(term, id, values).result());
            if (risesAboveMaximum(above.result())
                    && !entered.answers().confirmed().equals(above.reachable())) {
                return above;
            }
            Map<String, String> taken = new LinkedHashMap<>();
            changes.forEach(change -> taken.put(change.field(), change.value()));
            String why =
                    author.why().isBlank() ? why(changes, values) : author.why().strip();
            deciding.set(taken, author.because(why), basis);
            return new Outcome.Saved(changed, confirm(edit, changed, author, basis, queue::covers));
        } catch (BadValue refused) {
            return new Outcome.Refused(refused.field(), refused.complaint());
        }
    }

    /** Records an offline marker's form. They cannot be asked, so what differs from another's mark becomes a conflict. */
    public Outcome merge(Entered entered, Author author) throws IOException {
        Decisions before = scored.term().decisions(id);
        Deciding deciding = new Deciding(scored.term(), id);
        List<Decision> own = before.knownTo(author, entered.basis().decisions()).all().stream()
                .filter(decision -> decision.number() > entered.basis().decisions())
                .toList();
        if (own.stream()
                .anyMatch(later -> Instant.parse(later.author().when()).isAfter(Instant.parse(author.when())))) {
            return new Outcome.Refused("", "the marks are older than those of a file that was merged before.");
        }
        try {
            Edit edit = deciding.edit(meant(entered, author), author, entered.basis());
            deciding.take(edit, author.because("Marking."), entered.basis());
            if (!edit.contested().isEmpty()) {
                return Outcome.Conflicting.of(
                        edit.contested(),
                        before,
                        String.valueOf(scored.term().decisions(id).all().size()));
            }
            List<String> changed =
                    edit.clean().stream().map(Decision.Change::field).toList();
            return new Outcome.Saved(
                    changed, own.isEmpty() && confirm(edit, changed, author, entered.basis(), Subject.ESSAY::equals));
        } catch (BadValue refused) {
            return new Outcome.Refused(refused.field(), refused.complaint());
        }
    }

    /** Puts back what a revision changed, or with {@code prefer} settles a conflict for it. */
    public Outcome revisit(int revision, boolean prefer, String who) {
        Deciding deciding = new Deciding(scored.term(), id);
        try {
            return new Outcome.Saved(prefer ? deciding.prefer(revision, who) : deciding.undo(revision, who), false);
        } catch (BadValue refused) {
            return new Outcome.Refused(refused.field(), refused.complaint());
        }
    }

    /**
     * The values that a form stands for. It may have shown them with names hidden, and those are put back. It shows
     * comments where their code now stands: once one is touched, all are recorded at those lines.
     */
    private Map<String, String> meant(Entered entered, Author author) throws IOException, BadValue {
        Term term = scored.term();
        Decisions known = term.decisions(id).knownTo(author, entered.basis().decisions());
        Attempts attempts = term.attempts(id);
        Evidence evidence = term.evidence(attempts.numbered(entered.basis().attempt())
                .orElse(attempts.base())
                .handIn());
        Map<String, String> shown = shown(known, evidence);
        Map<String, String> typed = new LinkedHashMap<>(entered.values());
        for (Map.Entry<String, String> field : typed.entrySet()) {
            if (field.getValue().contains(NameMask.MASK)) {
                NameMask mask = NameMask.of(scored.result(id), evidence.nameInFile());
                field.setValue(new MaskedRemark(shown.getOrDefault(field.getKey(), ""), mask)
                        .restore(field.getValue())
                        .orElseThrow(() -> new BadValue(
                                field.getKey(),
                                "it is not clear which name each " + NameMask.MASK
                                        + " now stands for. Take them out, or show names.")));
            }
        }
        if (typed.keySet().stream()
                .filter(Fields::isLine)
                .allMatch(field -> shown.getOrDefault(field, "").equals(typed.get(field)))) {
            typed.keySet().removeIf(Fields::isLine);
        } else {
            LineComments.moved(known, evidence).forEach((then, now) -> {
                if (typed.containsKey(now)) {
                    typed.putIfAbsent(then, "");
                }
            });
        }
        return typed;
    }

    /** A penalty alone does not say that the marker has read the new work. A new level for one criterion says it of all. */
    private boolean confirm(Edit edit, List<String> changed, Author author, Basis basis, Predicate<Subject> covered)
            throws IOException {
        Term term = scored.term();
        boolean asTheyAre = edit.touched().stream().allMatch(Fields.COMMENT::equals);
        List<Decisions.Value> confirmed = Grade.of(term, id).outdated().stream()
                .filter(value -> basis.attempt() == term.basis(id).attempt()
                        && value.decision().number() <= basis.decisions())
                .filter(value -> !Fields.isCopy(value.field())
                        && !term.decisions(id).conflicts().containsKey(value.field()))
                .filter(value -> (asTheyAre && covered.test(Subject.of(term.rubric(), value.field())))
                        || Fields.section(term.rubric(), value.field()).stream()
                                .anyMatch(section -> Fields.of(section).stream().anyMatch(changed::contains)))
                .toList();
        new Deciding(term, id).confirm(confirmed, author);
        return !confirmed.isEmpty();
    }

    private static void refuseWhatCountsNothing(List<String> changed, Map<String, String> values) throws BadValue {
        Predicate<String> given = field -> changed.contains(field) && values.containsKey(field);
        if (given.test(Fields.NEAR_MISS) && values.containsKey(Fields.SCORE)) {
            throw new BadValue(
                    Fields.SCORE,
                    "a share of a near miss counts nothing beside a program score. Empty the score, or take the share back.");
        } else if (given.test(Fields.SCORE_REASON) && !values.containsKey(Fields.SCORE)) {
            throw new BadValue(Fields.SCORE_REASON, "without a program score, the student would never see its reason.");
        } else if (given.test(Fields.NEAR_MISS_REASON) && !values.containsKey(Fields.NEAR_MISS)) {
            throw new BadValue(Fields.NEAR_MISS_REASON, "without a share, the student would never see its reason.");
        }
    }

    private boolean risesAboveMaximum(Result after) {
        Result before = scored.result(id);
        return after.score() + after.pending()
                > Math.max(scored.term().rubric().total(), before.score() + before.pending()) + 0.005;
    }

    /** The reason for the history, where the marker gave none. */
    private String why(List<Decision.Change> changes, Map<String, String> values) {
        List<String> set = changes.stream()
                .filter(change -> !change.value().isEmpty())
                .map(Decision.Change::field)
                .toList();
        if (set.contains(Fields.SCORE)) {
            return values.getOrDefault(Fields.SCORE_REASON, "");
        } else if (set.contains(Fields.ADJUSTMENT)) {
            return values.getOrDefault(Fields.REASON, "");
        } else if (set.stream().anyMatch(Fields.HOW_TO_RUN::contains)) {
            return "To run it again.";
        }
        Map<String, String> before = scored.term().decisions(id).values();
        return changes.stream().noneMatch(change -> before.containsKey(change.field())) ? "Marking." : "A correction.";
    }
}
