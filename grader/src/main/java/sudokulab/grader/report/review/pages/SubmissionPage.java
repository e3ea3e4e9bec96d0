package sudokulab.grader.report.review.pages;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Criterion;
import sudokulab.formats.assignment.Language;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.Section;
import sudokulab.grader.grading.score.Scorer;
import sudokulab.grader.grading.term.Attempts;
import sudokulab.grader.grading.term.Deciding;
import sudokulab.grader.grading.term.Grade;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Result;
import sudokulab.grader.model.Result.SectionScore;
import sudokulab.grader.model.ScoreLine;
import sudokulab.grader.model.Student;
import sudokulab.grader.model.Verdict;
import sudokulab.grader.report.Headline;
import sudokulab.grader.report.PossibleCopies;
import sudokulab.grader.report.StudentPaths;
import sudokulab.grader.report.review.marking.FormNames;
import sudokulab.grader.report.review.marking.MarkSaver;
import sudokulab.grader.report.review.marking.MarkingQueue;
import sudokulab.grader.report.review.marking.Outcome;
import sudokulab.grader.store.Decisions;
import sudokulab.grader.store.Fields;
import sudokulab.grader.store.Revision;

/**
 * The marking page of one submission.
 *
 * @param queue the sort of work whose form comes first
 * @param queued whether the marker came by way of that queue, and not from the report
 * @param handed every file of the submission, where they were fetched; see {@link CodeView#of}
 * @param notice what the last save did, or empty
 * @param sent the form that is shown again because it was not saved; empty otherwise
 * @param problem why it was not
 */
public record SubmissionPage(
        Viewer viewer,
        Grade grade,
        MarkingQueue queue,
        boolean queued,
        Handed handed,
        String notice,
        Map<String, String> sent,
        Optional<Outcome> problem) {

    private static final int MOST_RUNS = 12;
    private static final List<String> SHARES = List.of("100%", "75%", "50%", "25%", "0%");

    /** A submission's files by path, or why they could not be fetched. Both are empty if nobody asked for them. */
    public record Handed(Map<String, Optional<String>> files, String failure) {
        /** Only the sources in the evidence are shown. */
        public static final Handed NOT_FETCHED = new Handed(Map.of(), "");
    }

    public Result student() {
        return grade.result();
    }

    public Evidence evidence() {
        return grade.evidence();
    }

    public Rubric rubric() {
        return viewer.rubric();
    }

    public String title() {
        return viewer.label(student());
    }

    public StudentPaths places() {
        return new StudentPaths(student().id());
    }

    /** This page's address. */
    public String address() {
        return places().marking() + (queued ? "&q=" + queue : "");
    }

    /** The address of the submission before or after this one. */
    public String neighbour(String direction) {
        return "mark?q=" + queue + "&" + direction + "=" + places().key();
    }

    /** For the student's own work, and what the grader says of it. */
    public UnaryOperator<String> mask() {
        return viewer.mask(student(), evidence());
    }

    /** For what staff wrote, and the names of its fields. */
    public UnaryOperator<String> remarkMask() {
        UnaryOperator<String> mask = viewer.remarkMask(student(), evidence());
        // The field of a verdict on a copy is named after the other student.
        return text -> viewer.hideNames() && Fields.isCopy(text) ? "possible copy" : mask.apply(text);
    }

    /** What the box of a field for free text holds. A save puts the hidden names back. */
    public String text(String field) {
        return sent.getOrDefault(
                FormNames.of(field), viewer.remarkMask(student(), evidence()).apply(stored().getOrDefault(field, "")));
    }

    /** What the box of a field for a number or a choice holds. */
    public String value(String field) {
        return sent.getOrDefault(FormNames.of(field), stored().getOrDefault(field, ""));
    }

    public boolean anyValue(List<String> fields) {
        return fields.stream().anyMatch(field -> !value(field).isEmpty());
    }

    public Decisions decisions() {
        return viewer.term().decisions(student().id());
    }

    public Map<String, String> stored() {
        return MarkSaver.shown(decisions(), evidence());
    }

    /** What the form started from. */
    public String basis() {
        return sent.getOrDefault("basis", viewer.term().basis(student().id()).text());
    }

    public boolean waits() {
        return queue.waits(viewer.scored(), student());
    }

    /** Who else is working on this submission. */
    public Optional<String> holder() {
        return viewer.team().holder(queue, student().id(), viewer.seat()).filter(other -> waits());
    }

    /** The open notes that concern the form of this queue. The others are shown by {@link OpenDecisions}. */
    public List<Note> openNotes(MarkingQueue about) {
        return Headline.open(student()).stream()
                .filter(note -> note.kind() != Note.Kind.QUESTION && !note.is(NoteCode.HAND_IN_CHANGED))
                .filter(note -> (about == MarkingQueue.ESSAYS)
                        == (note.kind() == Note.Kind.ESSAY_REVIEW || note.kind() == Note.Kind.CODE_REVIEW))
                .toList();
    }

    /** The tab that is open at first. */
    public String firstTab() {
        if (queue == MarkingQueue.PROGRAMS) {
            return evidence().nearMiss().isEmpty()
                            && (!runs().isEmpty()
                                    || !evidence().compilerOutput().isBlank())
                    ? "output"
                    : "code";
        }
        return firstSection()
                .filter(Section.Essay.class::isInstance)
                .map(essay -> "essay")
                .orElse("code");
    }

    /** The section at which the form and the view start: the first that waits, else the first with anything to read. */
    public Optional<Section.Marked> firstSection() {
        return rubric().markedSections().stream()
                .min(Comparator.comparing((Section.Marked section) -> !waits(section))
                        .thenComparing(section -> section instanceof Section.Essay
                                && !evidence().essay().markable()));
    }

    private boolean waits(Section.Marked section) {
        return student().line(section.id()).pending() > 0
                || Fields.of(section).stream().anyMatch(decisions().conflicts()::containsKey)
                || student().has(section instanceof Section.Essay ? NoteCode.ESSAY_CHANGED : NoteCode.CODE_CHANGED);
    }

    public boolean graded() {
        return student().status() != Result.Status.NOT_GRADED;
    }

    public Attempts attempts() {
        return viewer.term().attempts(student().id());
    }

    /** Is there an attempt to choose? Choosing the only one settles a doubt about its time. */
    public boolean offersAttempts() {
        return attempts().all().size() > 1
                || student().has(NoteCode.TIME_UNSURE)
                || stored().containsKey(Fields.ATTEMPT);
    }

    public List<PossibleCopies.Entry> copies() {
        return viewer.scored()
                .similar()
                .of(student().id(), viewer.scored().summary(student().id()).copyVerdicts());
    }

    /** The runs that show how the program behaves: those on public puzzles, or else the graded ones that failed. */
    public List<CaseRun> runs() {
        Evidence all = evidence().accepted().orElse(evidence());
        List<CaseRun> failed = all.cases().stream()
                .filter(run -> !run.passed() && run.verdict() != Verdict.SKIPPED)
                .toList();
        return (all.publicRuns().isEmpty() ? failed : all.publicRuns())
                .stream().limit(MOST_RUNS).toList();
    }

    /** The classes that seem to have a main method, and the scripts, as suggestions. */
    public List<String> mainClasses() {
        return evidence().sources().stream()
                .filter(source ->
                        !Language.JAVA.owns(source.classPath()) || source.text().contains("void main"))
                .map(source -> Language.JAVA.owns(source.classPath())
                        ? source.classPath().replaceFirst("\\.java$", "").replace('/', '.')
                        : source.path())
                .filter(name -> mask().apply(name).equals(name))
                .toList();
    }

    /** What the grader gave in the sections that a program score replaces. */
    public double programPoints() {
        return student().sections().stream()
                .filter(section -> List.of(ScoreLine.Kind.AUTOMATIC, ScoreLine.Kind.REPLACED)
                        .contains(student().line(section.id()).kind()))
                .mapToDouble(SectionScore::earned)
                .sum();
    }

    /** For a language that the rubric does not allow, a criterion whose one level accepts it. */
    public Optional<Criterion> languageToAccept() {
        Scorer scorer = new Scorer(rubric());
        Student anyone = Student.withId(student().id());
        return evidence().accepted().map(accepted -> {
            double gain = scorer.score(anyone, accepted).score()
                    - scorer.score(anyone, evidence()).score();
            String title = accepted.language().orElseThrow().title();
            return new Criterion(
                    "Count " + title + " like an allowed language",
                    List.of(new Criterion.Level(Fields.ACCEPTED, gain, "")));
        });
    }

    public double nearMissGain() {
        return new Scorer(rubric()).nearMissGain(evidence());
    }

    /** The shares on offer for a near miss, as the levels of a criterion. */
    public Criterion nearMissShares() {
        double gain = nearMissGain();
        return new Criterion(
                "Near miss",
                Stream.concat(SHARES.stream(), Stream.of(stored().getOrDefault(Fields.NEAR_MISS, "0%")))
                        .distinct()
                        .map(share ->
                                new Criterion.Level(share, gain * Double.parseDouble(share.replace("%", "")) / 100, ""))
                        .toList());
    }

    public List<Revision> history() {
        return viewer.term().history(student().id());
    }

    public boolean canUndo(Revision revision) {
        return new Deciding(viewer.term(), student().id()).canUndo(revision.number());
    }
}
