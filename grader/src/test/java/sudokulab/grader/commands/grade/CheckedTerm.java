package sudokulab.grader.commands.grade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import sudokulab.grader.fixtures.FailingDisk;
import sudokulab.grader.report.publish.Reports;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.grader.store.TermRecord;

/** A results folder and the model side by side. It runs each command on both, and holds the folder to the model. */
final class CheckedTerm {
    /** A command, on the folder as the given process sees it. */
    interface Command {
        void on(ResultsFolder folder, Reports process) throws IOException;
    }

    private final TinyCourse course;
    private final TermModel model;
    private final Dice dice;
    private final List<Reports> reviews;
    private final List<String> story = new ArrayList<>();
    private final Set<List<String>> decided = new HashSet<>();
    private Reports latest;

    CheckedTerm(TinyCourse course, TermModel model, Dice dice) {
        this.course = course;
        this.model = model;
        this.dice = dice;
        this.reviews = List.of(new Reports(course.results()), new Reports(course.results()));
        this.latest = reviews.get(0);
    }

    /** Of two {@code review} processes that stay open all term, the one that was given the last command. */
    Reports review() {
        return latest;
    }

    String anyId() {
        return dice.pick(List.copyOf(model.submissions.keySet()));
    }

    /** What has happened so far, for the message of a failure. */
    List<String> story() {
        return story;
    }

    void tell(String event) {
        story.add(event);
    }

    /** From now on, this value must be in the submission's history. */
    void mustKeep(String id, String field, String text) {
        decided.add(List.of(id, field, text));
    }

    /** Gives the model a change by someone who cannot be asked. */
    void propose(String id, TermModel.Copy copy, String field, String text) {
        model.submissions.get(id).propose(copy, field, text);
        mustKeep(id, field, text);
    }

    /** Runs a command. One in four is first killed at a random write, and then given again. */
    void run(String name, Command command, Runnable inModel) throws IOException {
        story.add(name);
        Map<String, Optional<Double>> before = grades();
        inModel.run();
        if (dice.random().nextInt(4) == 0) {
            int writes = dice.random().nextInt(name.startsWith("download") ? 40 : 10);
            story.add("(killed after " + writes + ")");
            ResultsFolder failing =
                    new ResultsFolder(FailingDisk.after(writes, course.results().path()));
            try {
                command.on(failing, new Reports(failing));
                return;
            } catch (FailingDisk.Killed killed) {
                Map<String, Optional<Double>> exported =
                        course.results().started() ? course.export(new Reports(course.results())) : Map.of();
                exported.forEach((id, grade) ->
                        assertThat(grade).as(id).isIn(Optional.empty(), before.get(id), model.grade(id)));
            }
        }
        latest = dice.pick(reviews);
        command.on(course.results(), latest);
    }

    /** Each exported grade is the model's or is withheld, and no decision is lost. Once all is settled, none is withheld. */
    void check(boolean settled) throws IOException {
        Map<String, Optional<Double>> exported = course.export(settled ? new Reports(course.results()) : latest);
        TermRecord record = latest.open(scored -> scored.term().record());
        assertThat(exported.keySet()).isEqualTo(model.submissions.keySet());
        model.submissions.forEach((id, submission) -> {
            assertThat(exported.get(id))
                    .as("the grade of " + id)
                    .isIn(settled ? model.grade(id) : Optional.empty(), model.grade(id));
            assertThat(!settled || exported.get(id).isPresent())
                    .as("a final grade for " + id)
                    .isTrue();
            submission.values.forEach(
                    (field, value) -> assertThat(record.decisions(id).values().getOrDefault(field, ""))
                            .as(field + " of " + id)
                            .isEqualTo(value.text()));
        });
        Set<List<String>> kept = new HashSet<>();
        record.ids()
                .forEach(id -> record.decisions(id)
                        .all()
                        .forEach(decision -> decision.changes()
                                .forEach(change -> kept.add(List.of(id, change.field(), change.value())))));
        assertThat(kept.containsAll(decided))
                .as("every decision is in the history")
                .isTrue();
    }

    private Map<String, Optional<Double>> grades() {
        return model.submissions.keySet().stream().collect(Collectors.toMap(id -> id, model::grade));
    }
}
