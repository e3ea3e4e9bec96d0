package sudokulab.grader.batch;

import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import sudokulab.grader.files.Failures;
import sudokulab.grader.files.Json;
import sudokulab.grader.files.Scratch;
import sudokulab.grader.intake.Download;
import sudokulab.grader.intake.Submission;
import sudokulab.grader.report.ClassResults;
import sudokulab.grader.report.Publisher;
import sudokulab.grader.result.Essay;
import sudokulab.grader.result.Evidence;
import sudokulab.grader.result.Mark;
import sudokulab.grader.result.Note;
import sudokulab.grader.result.NoteCode;
import sudokulab.grader.result.Ruling;
import sudokulab.grader.result.Student;
import sudokulab.grader.sandbox.Isolation;
import sudokulab.grader.score.Scorer;
import sudokulab.grader.store.OverridesFile;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.grader.store.RunRecord;
import sudokulab.grader.text.Printable;
import sudokulab.grader.text.Words;
import sudokulab.kit.BadFile;

/**
 * Grades a class. All input is checked before any program runs. Each submission's evidence is stored as soon as it is
 * there, so the same command goes on where a broken-off one stopped.
 */
public record ClassGrading(Request request, Host host, PrintWriter log) {
    /** Grades whoever needs it, and writes the reports. */
    public ClassResults run() throws IOException, InterruptedException {
        ResultsFolder out = request.out();
        checkOutputFolder();
        try (Scratch scratch = Scratch.create();
                Download download =
                        Download.open(request.submissions(), scratch.child().path(), out.path());
                Examiner examiner = new Examiner(request.plan(), host, scratch)) {
            List<Submission> share = share(download.submissions());
            Closeable lock = out.lockGrading(
                    request.shard(), () -> log.println("Another grader is at work in " + out.path() + ". Waiting."));
            try (lock) {
                List<Student> roster = roster(download.submissions());
                Map<String, Ruling> rulings = OverridesFile.read(
                        out.overridesFile(), roster, request.plan().rubric());
                double earlierFactor = out.started() ? out.run().speedFactor() : examiner.speedFactor();
                out.save(record(examiner, roster, examiner.speedFactor()));
                Publisher.check(out);
                OverridesFile.start(out.overridesFile());
                if (request.only().isEmpty()) {
                    out.adoptPlan(request.plan().fingerprint());
                }
                announce(examiner, share.size(), download.ignored());

                Progress progress = new Progress(log, share.size());
                List<Workers.Task> tasks = new ArrayList<>();
                for (Submission submission : share) {
                    Ruling ruling = rulings.getOrDefault(submission.student().id(), Ruling.NONE);
                    tasks.add(() -> grade(examiner, submission, ruling, progress));
                }
                Workers.run(tasks, host.jobs(), () -> {
                    scratch.abandon();
                    log.println("Stopped. The same command goes on from here.");
                });
                progress.finish();
                if (!progress.ranAny()) {
                    out.save(record(examiner, roster, earlierFactor));
                }
                return Publisher.publish(out);
            }
        }
    }

    private void grade(Examiner examiner, Submission submission, Ruling ruling, Progress progress)
            throws IOException, InterruptedException {
        Student student = submission.student();
        Optional<Evidence> earlier = earlier(student.id());
        Evidence evidence;
        try {
            evidence = examiner.examine(
                    submission,
                    ruling.howToRun(),
                    earlier.filter(e -> request.only().isEmpty()));
        } catch (IOException | RuntimeException | StackOverflowError | OutOfMemoryError failure) {
            evidence = failed(failure, earlier);
        }
        if (Thread.interrupted()) {
            // What was seen while the grader was being stopped may be the stopping's doing.
            throw new InterruptedException();
        }
        request.out().save(student.id(), evidence);
        if (earlier.isPresent() && earlier.get() == evidence) {
            progress.unchanged();
        } else {
            progress.graded(new Scorer(request.plan().rubric()).score(student, evidence, Mark.NONE, ruling, run -> ""));
        }
    }

    /** Evidence can be made again, so a damaged file is only a reason to do that. */
    private Optional<Evidence> earlier(String id) throws IOException {
        try {
            return request.out().latestEvidence(id);
        } catch (BadFile damaged) {
            log.println(Printable.lines(damaged.getMessage() + " It will be made again."));
            return Optional.empty();
        }
    }

    /** Has no fingerprint, so the next run tries again. The essay stays, so that its mark does. */
    private static Evidence failed(Throwable failure, Optional<Evidence> earlier) {
        Note note = new Note(
                NoteCode.GRADER_ERROR,
                Note.Kind.GRADER_ERROR,
                "The grader failed on this submission. That is not your fault, and costs you nothing.",
                "",
                (failure instanceof IOException ? Failures.explain(failure) : failure.toString())
                        + " The same command tries it again.");
        return new Evidence(
                Json.FORMAT,
                "",
                earlier.map(Evidence::nameInFile).orElse(""),
                earlier.map(Evidence::essay).orElse(Essay.MISSING),
                List.of(note),
                List.of(),
                "",
                List.of(),
                List.of(),
                List.of());
    }

    private void checkOutputFolder() throws IOException {
        Path path = request.out().path();
        if (Files.exists(path) && !Files.isDirectory(path)) {
            throw new BadFile(path, "--out must be a folder, but this is a file.");
        } else if (Files.exists(path)
                && Files.exists(request.submissions())
                && Files.isSameFile(path, request.submissions())) {
            throw new BadFile(path, "--out must not be the folder of submissions, which is never written to.");
        }
        String id = request.plan().rubric().id();
        if (request.out().started() && !request.out().rubric().id().equals(id)) {
            throw new BadFile(
                    path,
                    "holds results of " + request.out().rubric().id() + ", not of " + id
                            + ". Give the same --assignment as before, or another --out.");
        }
    }

    private List<Submission> share(List<Submission> all) throws BadFile {
        List<String> ids =
                all.stream().map(submission -> submission.student().id()).toList();
        for (String id : request.only()) {
            if (!ids.contains(id)) {
                throw new BadFile(
                        request.submissions(),
                        "no submission has the id \"" + id + "\". The ids are " + Words.list(ids, 8) + ".");
            }
        }
        return all.stream()
                .filter(submission -> request.only().isEmpty()
                        || request.only().contains(submission.student().id()))
                .filter(submission -> request.shard().holds(submission.student().id()))
                .toList();
    }

    /** With --only, those graded before stay, even if this download holds just the one who is regraded. */
    private List<Student> roster(List<Submission> all) throws IOException {
        List<Student> roster =
                new ArrayList<>(all.stream().map(Submission::student).toList());
        if (!request.only().isEmpty() && request.out().started()) {
            Map<String, Student> others = new TreeMap<>();
            request.out().run().roster().forEach(student -> others.put(student.id(), student));
            roster.forEach(student -> others.remove(student.id()));
            roster.addAll(others.values());
        }
        return roster;
    }

    private RunRecord record(Examiner examiner, List<Student> roster, double speedFactor) {
        return new RunRecord(
                Json.FORMAT,
                request.submissions().toAbsolutePath().normalize().toString(),
                request.rubricFile().toString(),
                request.plan().graded().folder().toString(),
                request.plan().publicData().folder().toString(),
                host.jdk().home().toString(),
                examiner.isolation().toString(),
                request.plan().strict(),
                speedFactor,
                request.shard().count(),
                roster);
    }

    private void announce(Examiner examiner, int count, List<String> ignored) {
        log.println("Grading " + Words.count(count, "submission") + " of "
                + request.plan().rubric().id() + ", "
                + host.jobs() + " at a time (isolation " + examiner.isolation() + ", JDK "
                + host.jdk().version()
                + ", time limits x" + Words.number(examiner.speedFactor()) + ").");
        if (examiner.isolation() == Isolation.NONE) {
            log.println("Warning: no isolation. These programs can read, change and send whatever you can.");
        }
        if (!ignored.isEmpty()) {
            log.println(Printable.line("Not a submission, so left out: " + Words.list(ignored, 5) + ".", 400));
        }
    }
}
