package sudokulab.grader.commands.grade;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import sudokulab.grader.store.Fields;

/** One random term: the order of its events, and what the instructor does in it. */
final class PlayedTerm {
    private static final int STEPS = 10;
    private static final List<String> IDS = List.of("1", "2", "3");

    private final TinyCourse course;
    private final Random random;
    private final Dice dice;
    private final TermModel model = new TermModel();
    private final CheckedTerm term;
    private final MarkerMoves markers;
    private final Map<String, TermModel.Copy> sheetCopies = new HashMap<>();
    private String sheet = "";

    PlayedTerm(TinyCourse course, Random random) {
        this.course = course;
        this.random = random;
        this.dice = new Dice(random);
        this.term = new CheckedTerm(course, model, dice);
        this.markers = new MarkerMoves(term, model, dice);
    }

    void play() throws IOException {
        course.writeRubric(model);
        download(true);
        term.check(false);
        for (int step = 0; step < STEPS; step++) {
            int before = story().size();
            switch (random.nextInt(14)) {
                case 0, 1, 2 -> download(random.nextInt(4) > 0);
                case 3, 4, 5 -> markers.save();
                case 6 -> markers.undo();
                case 7 -> markers.merge();
                case 8 -> editSheet();
                case 9 -> editOverrides();
                case 10 -> editRubric();
                case 11 -> refuse();
                case 12 -> markers.settle(term.anyId());
                default -> markers.mergeAgain();
            }
            // A move that the dice made impossible has run nothing.
            if (story().size() > before) {
                term.check(false);
            }
        }
        term.run("grade", (folder, process) -> course.grade(folder, Map.of(), true), this::gradeInModel);
        for (String id : model.submissions.keySet()) {
            markers.settle(id);
        }
        term.check(true);
    }

    List<String> story() {
        return term.story();
    }

    private void download(boolean finishes) throws IOException {
        Map<String, TermModel.Work> works = new TreeMap<>(Map.of(dice.pick(IDS), dice.work()));
        IDS.stream().filter(id -> random.nextBoolean()).forEach(id -> works.put(id, dice.work()));
        term.run("download " + works + finishes, (folder, process) -> course.grade(folder, works, finishes), () -> {
            works.forEach((id, work) -> model.submissions
                    .computeIfAbsent(id, first -> new TermModel.Submission())
                    .handIn(work));
            if (finishes) {
                gradeInModel();
            }
        });
        course.giveReasons(term.review());
    }

    private void gradeInModel() {
        model.submissions
                .values()
                .forEach(submission -> Stream.of(
                                submission.counting(), submission.handIns.get(submission.handIns.size() - 1))
                        .forEach(work -> submission.ranWith.put(work, model.conditions(submission))));
    }

    /** Saves marks.csv from a spreadsheet that has had it open since the last such edit. */
    private void editSheet() throws IOException {
        if (sheetCopies.isEmpty()) {
            openSheet();
        }
        String id = dice.pick(List.copyOf(new TreeSet<>(sheetCopies.keySet())));
        TermModel.Copy copy = sheetCopies.get(id);
        String field = dice.pick(List.of(Dice.essayField(id), Fields.ADJUSTMENT, Fields.COMMENT));
        String text = dice.value(field, model.submissions.get(id));
        if (model.submissions.get(id).mayPropose(copy, field, text)) {
            Files.writeString(course.results().marksFile(), TinyCourse.withCell(sheet, id, field, text));
            term.run(
                    "sheet " + id + " " + field + "=" + text,
                    TinyCourse::report,
                    () -> term.propose(id, copy, field, text));
            openSheet();
        }
    }

    private void openSheet() throws IOException {
        term.review().open(scored -> sheet = Files.readString(course.results().marksFile()));
        model.submissions.forEach((id, submission) -> sheetCopies.put(id, submission.copy()));
    }

    private void editOverrides() throws IOException {
        String id = term.anyId();
        TermModel.Submission submission = model.submissions.get(id);
        String field = dice.pick(List.of(Fields.SCORE, Fields.EXCLUDE, Fields.ATTEMPT));
        String text = dice.value(field, submission);
        TermModel.Copy copy = submission.copy();
        if (submission.mayPropose(copy, field, text)) {
            course.editOverrides(id, field, text);
            term.run(
                    "overrides " + id + " " + field + "=" + text,
                    TinyCourse::report,
                    () -> term.propose(id, copy, field, text));
        }
    }

    private void editRubric() throws IOException {
        String vague = dice.pick(List.of("11", "13"));
        switch (random.nextInt(3)) {
            case 0 -> model.programPoints = 25 - model.programPoints;
            case 1 -> model.seconds = 11 - model.seconds;
            default ->
                term.run(
                        "level " + vague,
                        (folder, process) -> TinyCourse.setLevel(process, vague),
                        () -> model.vaguePoints = Double.parseDouble(vague));
        }
        term.tell("rubric " + model.programPoints + " " + model.seconds);
        course.writeRubric(model);
    }

    private void refuse() throws IOException {
        term.tell("refusal");
        String marks = Files.readString(course.results().marksFile());
        Files.writeString(course.results().marksFile(), TinyCourse.withCell(marks, term.anyId(), Fields.ESSAY, "99"));
        assertThatThrownBy(
                        () -> course.admit(course.results(), Map.of(dice.pick(IDS), dice.work()), List.of("--strict")))
                .hasMessageContaining("from 0 to 20");
        Files.writeString(course.results().marksFile(), marks);
    }
}
