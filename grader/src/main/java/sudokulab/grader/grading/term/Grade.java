package sudokulab.grader.grading.term;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.text.Words;
import sudokulab.grader.grading.score.Scorer;
import sudokulab.grader.model.AttemptScore;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.Mark;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Result;
import sudokulab.grader.model.Ruling;
import sudokulab.grader.model.ScoreLine;
import sudokulab.grader.model.Stage;
import sudokulab.grader.model.TaskReport;
import sudokulab.grader.store.BadValue;
import sudokulab.grader.store.CachedEvidence;
import sudokulab.grader.store.Decisions;
import sudokulab.grader.store.FieldValues;
import sudokulab.grader.store.Fields;
import sudokulab.grader.store.MarksFile;

/**
 * One submission's grade, and what it was worked out from.
 *
 * @param evidence as it was scored: of the attempts that count, with the notes that follow from the record
 * @param outdated the decisions that are about other work than counts now
 */
public record Grade(Result result, Evidence evidence, List<Decisions.Value> outdated) {
    /** Works out a grade. It reads evidence, and runs and writes nothing. */
    public static Grade of(Term term, String id) throws IOException {
        return of(term, id, term.decisions(id).values());
    }

    /** The grade that a submission would have with these values. */
    public static Grade of(Term term, String id, Map<String, String> values) throws IOException {
        Rubric rubric = term.rubric();
        Attempts attempts = term.attempts(id);
        List<Note> notes = new ArrayList<>(attempts.notes());
        FieldValues.Decided decided = usable(rubric, values, notes);
        Ruling ruling = decided.ruling();

        Evidence base = term.evidence(attempts.base().handIn());
        boolean one = attempts.base().equals(attempts.extra());
        Evidence extra = one ? base : term.evidence(attempts.extra().handIn());
        Evidence counted = ruling.appliedTo(one ? base : SecondDeadline.combine(rubric, base, extra));
        if (counted.lacks(Stage.NEAR_MISS) && term.nearMissCounts(id)) {
            counted = counted.lacking(Stage.REQUIRED);
        }
        for (Attempts.Attempt rival : attempts.rivals()) {
            if (!rival.equals(attempts.base()) && term.evidence(rival.handIn()).lacks(Stage.EXTRA_CREDIT)) {
                counted = counted.lacking(Stage.EXTRA_CREDIT);
            }
        }
        counted.missing().stream()
                .filter(stage ->
                        stage != Stage.NEAR_MISS || term.record().grading().nearMisses())
                .forEach(stage -> stage.pendingNote().ifPresent(notes::add));

        Decisions decisions = term.decisions(id);
        List<Decisions.Value> outdated = decisions.standing().stream()
                .filter(value -> !Subject.of(rubric, value.field())
                        .holds(
                                value.change().about(),
                                term.about(id, attempts.base().number(), value.field(), base)))
                .toList();
        notes.addAll(outdatedNotes(rubric, outdated));
        decisions.conflicts().forEach((field, rivals) -> notes.add(conflictNote(field, rivals)));

        Evidence evidence = counted.withMore(notes.stream());
        Mark mark = decided.mark()
                .with(LineComments.placed(decisions, decided.mark().lineComments(), base));
        Optional<TaskReport> laterTasks =
                one ? Optional.empty() : Optional.of(ruling.appliedTo(extra).taskReport());
        Result result = new Scorer(rubric, laterTasks, attemptScores(term, attempts, ruling))
                .score(
                        term.student(id),
                        evidence,
                        mark,
                        ruling,
                        run -> term.folder().replayCommand(id, run));
        return new Grade(result, evidence, outdated);
    }

    /** The verdicts on possible copies, by the other work. New work is not cleared by what was said of the old. */
    public Map<String, String> copyVerdicts(Decisions decisions) {
        Map<String, String> verdicts = new TreeMap<>();
        decisions.standing().stream()
                .filter(value -> Fields.isCopy(value.field())
                        && (value.text().equals(Fields.CONFIRMED) || !outdated.contains(value)))
                .forEach(value ->
                        verdicts.put(value.field().substring(Fields.copy("").length()), value.text()));
        return verdicts;
    }

    /** The versions of the essay and the code that the marks are for, as marks.csv shows them. */
    public MarksFile.Labels labels(Rubric rubric) {
        boolean essay = rubric.essay().isPresent();
        return new MarksFile.Labels(
                result.name(),
                essay && !evidence.lacks(Stage.PAPERWORK)
                        ? String.valueOf(evidence.essay().words())
                        : "",
                essay ? versionMarked(rubric, Subject.ESSAY) : "",
                versionMarked(rubric, Subject.CODE));
    }

    /** Never empty, since a person empties the cell to say that the marks hold for the new work. */
    private String versionMarked(Rubric rubric, Subject subject) {
        String version = outdated.stream()
                .filter(value -> (Subject.of(rubric, value.field()) == Subject.ESSAY) == (subject == Subject.ESSAY))
                .map(value -> value.change().about().version())
                .findFirst()
                .orElseGet(() -> subject.version(evidence));
        return version.isEmpty() ? "unknown" : version;
    }

    /** A value that an edited rubric no longer allows stays in the record. It is left out here, and a person is asked. */
    static FieldValues.Decided usable(Rubric rubric, Map<String, String> values, List<Note> notes) {
        Map<String, String> left = new LinkedHashMap<>(values);
        while (true) {
            try {
                return new FieldValues(rubric).parse(left);
            } catch (BadValue unfit) {
                String staff = "Correct it: " + unfit.complaint();
                notes.add(Note.question(NoteCode.MARK_UNFIT, "A mark of yours must be looked at again.", staff));
                if (left.remove(unfit.field()) == null) {
                    left.clear();
                }
            }
        }
    }

    private static List<Note> outdatedNotes(Rubric rubric, List<Decisions.Value> outdated) {
        return outdated.stream()
                .map(Decisions.Value::field)
                .filter(field -> !Fields.isCopy(field))
                .map(field -> switch (Subject.of(rubric, field)) {
                    case ESSAY ->
                        new Note(
                                NoteCode.ESSAY_CHANGED,
                                Note.Kind.ESSAY_REVIEW,
                                "The essay has changed since it was marked.",
                                "",
                                "Mark it again.");
                    case CODE ->
                        new Note(
                                NoteCode.CODE_CHANGED,
                                Note.Kind.CODE_REVIEW,
                                "The code has changed since it was marked.",
                                "",
                                "Check its marks and comments, and save them again.");
                    default ->
                        new Note(
                                        NoteCode.HAND_IN_CHANGED,
                                        Note.Kind.CODE_REVIEW,
                                        "Other work was handed in after the \"" + unnamed(field) + "\" was decided.",
                                        "",
                                        "In review, change it, or save it again as it is.")
                                .naming(unnamed(field));
                })
                .distinct()
                .toList();
    }

    private static Note conflictNote(String field, List<Decisions.Value> rivals) {
        String who = rivals.stream()
                .map(rival -> FieldValues.quote(rival.text()) + " ("
                        + rival.decision().author().signature() + ")")
                .collect(Collectors.joining(" and "));
        return Note.question(
                        NoteCode.CONFLICT,
                        "Two people decided differently on the " + unnamed(field) + ".",
                        "They gave " + who + ". Choose in review, or type the right value into the file.")
                .naming(unnamed(field));
    }

    /** All of a team read a note, so it does not say whose own adjustment is meant. */
    private static String unnamed(String field) {
        return Fields.member(field).isPresent() ? "adjustment of a member" : Fields.label(field);
    }

    /** Each attempt that was run, by today's rubric; empty for a submission with only one. */
    private static List<AttemptScore> attemptScores(Term term, Attempts attempts, Ruling ruling) throws IOException {
        List<AttemptScore> scores = new ArrayList<>();
        for (Attempts.Attempt attempt : attempts.all().size() > 1 ? attempts.all() : List.<Attempts.Attempt>of()) {
            Optional<Evidence> evidence = term.cached(attempt.handIn()).map(CachedEvidence::evidence);
            if (evidence.filter(found -> !found.lacks(Stage.REQUIRED)).isPresent()) {
                Result result = new Scorer(term.rubric())
                        .score(attempt.handIn().student().handedInAt(""), ruling.appliedTo(evidence.get()));
                List<String> sections = result.lines().stream()
                        .filter(line -> line.pending() == 0
                                && (line.kind() != ScoreLine.Kind.EXTRA_CREDIT || line.points() > 0))
                        .map(line ->
                                line.id() + " " + Words.number(line.points()) + " of " + Words.number(line.possible()))
                        .toList();
                scores.add(new AttemptScore(
                        attempt.number(),
                        attempt.time(),
                        attempts.countsFor(attempt),
                        result.score(),
                        result.extraCredit(),
                        sections));
            }
        }
        return List.copyOf(scores);
    }
}
