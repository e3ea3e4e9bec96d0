package sudokulab.grader.commands.grade;

import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import sudokulab.formats.files.Failures;
import sudokulab.grader.grading.Examiner;
import sudokulab.grader.grading.term.Attempts;
import sudokulab.grader.grading.term.Grade;
import sudokulab.grader.grading.term.Term;
import sudokulab.grader.intake.KeptFiles;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.HandIn;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Result;
import sudokulab.grader.model.Stage;
import sudokulab.grader.report.publish.Reports;
import sudokulab.grader.store.CachedEvidence;
import sudokulab.grader.store.FieldValues;
import sudokulab.grader.store.Locks;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.grader.store.TermRecord;

/**
 * Gathers the evidence that a class lacks, from the kept files. Each step is stored as soon as it is done, so the same
 * command goes on where an interrupted one stopped. The reports follow as the grades come in.
 */
final class ClassGrading implements Agenda.Steps<ClassGrading.Item> {
    /** Writing the reports may take at most about this share of the time. */
    private static final int PAUSE_PER_REPORT = 50;

    private static final long LEAST_PAUSE_NANOS = TimeUnit.SECONDS.toNanos(3);

    /** After lines on this many hand-ins, and the table, what was said before them has left the screen. */
    private static final int ENOUGH_TO_SCROLL = 5;

    private final ResultsFolder folder;
    private final Examiners examiners;
    private final Reports reports;
    private final Progress progress;
    private final boolean afresh;
    private final AtomicLong nextReport = new AtomicLong(System.nanoTime());
    private final Map<Item, Stage> work = new LinkedHashMap<>();
    private int submissions;
    private Term term;
    private Agenda<Item> agenda = new Agenda<>(Map.of(), this);

    /** One hand-in whose evidence a grade needs. */
    record Item(String id, int attempt) {}

    /** What is to be run of an item, as the record now has it. */
    private record Order(HandIn handIn, String key, Map<String, String> values, boolean withNearMiss) {}

    /** Works for this term's course. With {@code afresh}, no earlier evidence is used. */
    ClassGrading(Term term, Examiners examiners, boolean afresh, PrintWriter log) {
        this.term = term;
        this.folder = term.folder();
        this.examiners = examiners;
        this.reports = new Reports(folder);
        this.progress = new Progress(log);
        this.afresh = afresh;
    }

    /** Finds what these submissions lack, and tells whether they lack anything. It runs and writes nothing. */
    boolean plan(List<String> ids) throws IOException, InterruptedException {
        submissions = ids.size();
        for (String id : ids) {
            for (Attempts.Attempt attempt : term.attempts(id).toRun()) {
                Item item = new Item(id, attempt.number());
                next(usable(order(item).orElseThrow(), afresh)
                                .map(CachedEvidence::evidence)
                                .orElse(Evidence.NONE))
                        .ifPresent(stage -> work.put(item, stage));
            }
        }
        return !work.isEmpty();
    }

    /** Gathers what {@link #plan} found lacking, and tells whether that printed a screenful. The caller writes the last report. */
    boolean run(int jobs, Runnable afterCtrlC) throws IOException, InterruptedException {
        List<Item> lost = work.keySet().stream()
                .filter(item -> !Files.exists(
                        folder.keptFiles(term.record().handIns(item.id()).get(item.attempt() - 1))))
                .toList();
        lost.forEach(work::remove);
        progress.begin(work, submissions, lost.stream().map(Item::id).toList());
        agenda = new Agenda<>(work, this);
        Workers.run(Collections.<Workers.Task>nCopies(jobs, agenda::work), jobs, afterCtrlC);
        progress.finish();
        return work.size() > ENOUGH_TO_SCROLL;
    }

    @Override
    public Optional<Stage> take(Item item, Stage stage) throws IOException, InterruptedException {
        Optional<Evidence> evidence;
        Closeable lock = new Locks(folder).submission(item.id());
        try (lock) {
            Optional<Order> order = order(item);
            evidence = order.isPresent() ? Optional.of(gather(order.get(), stage)) : Optional.empty();
        }
        Optional<Stage> next = evidence.flatMap(found -> next(found, stage));
        if (evidence.isPresent()) {
            progress.done(
                    item,
                    stage,
                    evidence.get().missing(),
                    stage == Stage.PAPERWORK ? Optional.empty() : result(item.id()));
        }
        long due = nextReport.get();
        if (stage != Stage.PAPERWORK && System.nanoTime() - due > 0 && nextReport.compareAndSet(due, Long.MAX_VALUE)) {
            publish(false);
        }
        return next;
    }

    @Override
    public void finished(Stage stage) throws InterruptedException {
        if (agenda.anyLeft()) {
            progress.stageDone(stage, folder, publish(false));
        }
        if (agenda.anyLeft() && stage == Stage.REQUIRED) {
            publish(true);
        }
    }

    private Evidence gather(Order order, Stage stage) throws IOException, InterruptedException {
        Examiner examiner = examiners.of(order.values());
        Optional<CachedEvidence> usable = usable(order, afresh && stage == Stage.PAPERWORK);
        Optional<CachedEvidence> cached = afresh ? usable : folder.evidence(order.handIn());
        List<CaseRun> spare = cached.stream()
                .flatMap(old -> Stream.concat(
                        old.spareRuns().stream(),
                        usable.isPresent() ? Stream.empty() : old.evidence().allRuns().stream()))
                .toList();
        Evidence evidence = usable.map(CachedEvidence::evidence).orElse(Evidence.NONE);
        try (KeptFiles files = new KeptFiles(folder.keptFiles(order.handIn()))) {
            Examiner.Job job = new Examiner.Job(
                    files.submission(order.handIn().student()), FieldValues.howToRun(order.values()), spare);
            evidence = examiner.examine(job, evidence, stage);
            if (stage == Stage.REQUIRED && order.withNearMiss() && evidence.lacks(Stage.NEAR_MISS)) {
                evidence = examiner.examine(job, evidence, Stage.NEAR_MISS);
            }
        } catch (IOException | RuntimeException | VirtualMachineError | LinkageError | AssertionError failure) {
            stopIfInterrupted();
            evidence = failed(
                    evidence,
                    failure,
                    folder.traces().keep("Grading " + order.handIn().id(), failure));
        }
        stopIfInterrupted();
        boolean runsToCome = evidence.nextStage().filter(Stage.TASKS::isAfter).isPresent();
        folder.save(
                order.handIn(),
                new CachedEvidence(order.key(), examiner.tools(), evidence, runsToCome ? spare : List.of()));
        return evidence;
    }

    /** The cached evidence, if later stages can be added to it. The grader's own failure is always tried again. */
    private Optional<CachedEvidence> usable(Order order, boolean none) throws IOException, InterruptedException {
        Optional<CachedEvidence> cached = none ? Optional.empty() : folder.evidence(order.handIn());
        return cached.isPresent()
                        && cached.get().key().equals(order.key())
                        && cached.get().evidence().notes().stream().noneMatch(note -> note.is(NoteCode.GRADER_ERROR))
                        && examiners.of(order.values()).accepts(cached.get())
                ? cached
                : Optional.empty();
    }

    private Optional<Stage> next(Evidence evidence) {
        return evidence.missing().stream().filter(examiners::wants).findFirst();
    }

    private Optional<Stage> next(Evidence evidence, Stage after) {
        return evidence.missing().stream()
                .filter(stage -> stage.isAfter(after) && examiners.wants(stage))
                .findFirst();
    }

    /** Markers may change how a program is run while the class is graded. Nothing is left to do for one who is forgotten. */
    private synchronized Optional<Order> order(Item item) throws IOException {
        if (term.record().outdated()) {
            Closeable lock = new Locks(folder).record();
            try (lock) {
                term = new Term(folder, new TermRecord(folder), term.course());
            }
        }
        return term.record().handIns(item.id()).stream()
                .filter(handIn -> handIn.number() == item.attempt())
                .map(handIn -> new Order(
                        handIn, term.key(handIn), term.decisions(item.id()).values(), term.nearMissCounts(item.id())))
                .findFirst();
    }

    private synchronized Optional<Result> result(String id) throws IOException {
        term.update(id);
        return term.record().ids().contains(id) ? Optional.of(Grade.of(term, id).result()) : Optional.empty();
    }

    /** A report that cannot be written now, perhaps since a spreadsheet has it open, is no reason to stop grading. */
    private Optional<String> publish(boolean withCopies) throws InterruptedException {
        long start = System.nanoTime();
        try {
            reports.open(scored -> (withCopies ? scored.compare() : scored).writeClassFiles());
            return Optional.empty();
        } catch (IOException failure) {
            stopIfInterrupted();
            return Optional.of("The report could not be written yet: " + Failures.explain(failure));
        } finally {
            long now = System.nanoTime();
            nextReport.set(now + Math.max(LEAST_PAUSE_NANOS, PAUSE_PER_REPORT * (now - start)));
        }
    }

    /** Stopping the grader kills the programs that it runs, so what was seen meanwhile must not be stored. */
    private static void stopIfInterrupted() throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
    }

    /** A failure of the grader costs the student nothing. The essay is kept, so that it can still be marked. */
    private static Evidence failed(Evidence soFar, Throwable failure, String trace) {
        Evidence paperwork = soFar.paperwork().done(Stage.REQUIRED);
        return paperwork.with(new Note(
                NoteCode.GRADER_ERROR,
                Note.Kind.GRADER_ERROR,
                "The grader failed on this submission. That is not your fault, and costs you nothing.",
                "",
                (failure instanceof IOException ? Failures.explain(failure) : failure.toString())
                        + " The same command tries it again. " + trace));
    }
}
