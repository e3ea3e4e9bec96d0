package sudokulab.grader.commands.grade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudokulab.grader.model.Author;
import sudokulab.grader.model.Basis;
import sudokulab.grader.report.review.marking.Entered;
import sudokulab.grader.report.review.marking.MarkSaver;
import sudokulab.grader.report.review.marking.MarkingQueue;
import sudokulab.grader.report.review.marking.Outcome;
import sudokulab.grader.store.Decisions;
import sudokulab.grader.store.Fields;

/** What markers do in a random term: in {@code review}, and on offline pages. */
final class MarkerMoves {
    /** A form or an offline page that was opened earlier, and is sent later. */
    private record Opened(String id, TermModel.Copy copy, Basis basis) {}

    private record Undoable(String id, int revision, String field, TermModel.Value before, TermModel.Value after) {}

    private final CheckedTerm term;
    private final TermModel model;
    private final Dice dice;
    private final List<Opened> opened = new ArrayList<>();
    private final List<CheckedTerm.Command> merged = new ArrayList<>();
    private Optional<Undoable> undoable = Optional.empty();

    MarkerMoves(CheckedTerm term, TermModel model, Dice dice) {
        this.term = term;
        this.model = model;
        this.dice = dice;
    }

    void save() throws IOException {
        save(open(), dice.pick(dice.fields()));
    }

    void undo() throws IOException {
        Optional<Undoable> last =
                undoable.filter(one -> model.submissions.get(one.id()).value(one.field()) == one.after());
        if (last.isPresent()) {
            Undoable one = last.get();
            term.run(
                    "undo " + one.id() + " " + one.field(),
                    revisit(one.id(), one.revision(), false),
                    () -> model.submissions.get(one.id()).values.put(one.field(), one.before()));
        }
    }

    void merge() throws IOException {
        Opened page = open();
        TermModel.Submission submission = model.submissions.get(page.id());
        String field = Dice.essayField(page.id());
        String text = dice.value(field, submission);
        if (submission.mayPropose(page.copy(), field, text)) {
            Author author = new Author(
                    "offline " + term.story().size(),
                    Author.Channel.SHARE,
                    Instant.now().toString(),
                    "");
            CheckedTerm.Command merge = (folder, process) -> process.open(scored -> {
                Outcome outcome = new MarkSaver(scored, page.id())
                        .merge(new Entered(Map.of(field, text), page.basis(), new Entered.Answers("", "", "")), author);
                scored.save();
                return outcome;
            });
            merged.add(merge);
            term.run("merge " + page.id() + " " + text, merge, () -> term.propose(page.id(), page.copy(), field, text));
        }
    }

    void mergeAgain() throws IOException {
        if (!merged.isEmpty()) {
            term.run("merge again", dice.pick(merged), () -> {});
        }
    }

    /** Does what a person does to a submission that waits: chooses, marks, and confirms. */
    void settle(String id) throws IOException {
        TermModel.Submission submission = model.submissions.get(id);
        for (String field : List.copyOf(submission.values.keySet())) {
            TermModel.Value value = submission.value(field);
            if (!value.rival().isEmpty()) {
                int revision = term.review().open(scored -> {
                    Decisions decisions = scored.term().decisions(id);
                    return decisions
                                    .all()
                                    .indexOf(decisions
                                            .conflicts()
                                            .get(field)
                                            .get(1)
                                            .decision())
                            + 1;
                });
                term.run(
                        "keep " + id + " " + field,
                        revisit(id, revision, false),
                        () -> submission.values.put(
                                field, new TermModel.Value(value.text(), value.about(), value.attempts(), "")));
            }
        }
        while (submission.value(Dice.essayField(id)).text().isEmpty()) {
            save(openNow(id), TermModel.ESSAY);
        }
        Opened form = openNow(id);
        term.run(
                "confirm " + id,
                (folder, process) -> process.open(scored -> {
                    for (MarkingQueue queue : MarkingQueue.values()) {
                        new MarkSaver(scored, id)
                                .apply(
                                        new Entered(Map.of(), form.basis(), new Entered.Answers("", "", "")),
                                        Author.now("first", ""),
                                        queue);
                    }
                    scored.save();
                    return id;
                }),
                () -> submission.confirm(form.copy(), field -> true));
    }

    /** Opens a form now, and gives one that may have been opened several steps ago. */
    private Opened open() throws IOException {
        for (int count = 0; count < 2; count++) {
            opened.add(openNow(term.anyId()));
        }
        return opened.remove(dice.random().nextInt(opened.size()));
    }

    private Opened openNow(String id) throws IOException {
        return new Opened(
                id,
                model.submissions.get(id).copy(),
                term.review().open(scored -> scored.term().basis(id)));
    }

    private void save(Opened form, String wanted) throws IOException {
        TermModel.Submission submission = model.submissions.get(form.id());
        String field = wanted.equals(TermModel.ESSAY) ? Dice.essayField(form.id()) : wanted;
        String text = dice.value(field, submission);
        TermModel.Value before = submission.value(field);
        boolean refused = field.equals(Fields.NEAR_MISS)
                && !submission.value(Fields.SCORE).text().isEmpty();
        if (refused
                || text.equals(form.copy().text(field))
                || text.equals(before.text())
                || !before.rival().isEmpty()) {
            return;
        }
        boolean conflict = submission.changedSince(form.copy(), field);
        String resolve = dice.pick(List.of("mine", "theirs"));
        String marker = dice.pick(List.of("first", "second"));
        term.run(
                "save " + form.id() + " " + field + "=" + text + " " + resolve,
                (folder, process) -> process.open(scored -> {
                    Outcome outcome =
                            TinyCourse.send(scored, form.id(), form.basis(), Map.of(field, text), marker, "", "");
                    if (outcome instanceof Outcome.Conflicting asked) {
                        outcome = TinyCourse.send(
                                scored, form.id(), form.basis(), Map.of(field, text), marker, resolve, asked.seen());
                    }
                    assertThat(outcome).isInstanceOf(Outcome.Saved.class);
                    return outcome;
                }),
                () -> {
                    if (!conflict || resolve.equals("mine")) {
                        submission.set(field, text, form.copy().work());
                        term.mustKeep(form.id(), field, text);
                    }
                    if (field.equals(Fields.COMMENT)) {
                        submission.confirm(
                                form.copy(), other -> other.startsWith(Fields.ESSAY) || Fields.isLine(other));
                    }
                });
        int revision = TinyCourse.lastRevision(term.review(), form.id(), field);
        if (submission.value(field) != before) {
            undoable = Optional.of(new Undoable(form.id(), revision, field, before, submission.value(field)));
        }
    }

    private static CheckedTerm.Command revisit(String id, int revision, boolean prefer) {
        return (folder, process) -> process.open(scored -> {
            Outcome outcome = new MarkSaver(scored, id).revisit(revision, prefer, "first");
            scored.save();
            return outcome;
        });
    }
}
