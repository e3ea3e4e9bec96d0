package sudokulab.grader.batch;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudokulab.grader.assignment.Home;
import sudokulab.grader.assignment.TestCase;
import sudokulab.grader.build.Build;
import sudokulab.grader.build.Builder;
import sudokulab.grader.build.Compilers;
import sudokulab.grader.build.Starter;
import sudokulab.grader.files.Digest;
import sudokulab.grader.files.Json;
import sudokulab.grader.files.Scratch;
import sudokulab.grader.intake.Paperwork;
import sudokulab.grader.intake.Submission;
import sudokulab.grader.intake.Unpacked;
import sudokulab.grader.result.CaseRun;
import sudokulab.grader.result.Evidence;
import sudokulab.grader.result.Note;
import sudokulab.grader.result.Ruling;
import sudokulab.grader.run.Bench;
import sudokulab.grader.run.CaseRunner;
import sudokulab.grader.run.Examination;
import sudokulab.grader.run.Plan;
import sudokulab.grader.run.Runs;
import sudokulab.grader.sandbox.Isolation;
import sudokulab.grader.sandbox.Sandbox;

/** The pipeline for one submission: unpack, build, run, judge. Any number of threads may use one examiner. */
public final class Examiner implements AutoCloseable {
    private static final int COMPILE_SECONDS = 60;

    private final Plan plan;
    private final Scratch scratch;
    private final Bench bench;
    private final Compilers compilers;
    private final Starter starter;
    private final String graderKey;
    private final String planKey;

    /** Tries the sandbox and measures the machine. All temporary files go under {@code scratch}. */
    public Examiner(Plan plan, Host host, Scratch scratch) throws IOException, InterruptedException {
        this.plan = plan;
        this.scratch = scratch;
        Sandbox sandbox = Sandbox.open(host.isolation(), host.jdk().requireCompiler(), scratch);
        this.bench = new Bench(sandbox, sandbox.speedFactor(), host.jobs());
        this.compilers = new Compilers(host.jdk(), Duration.ofSeconds(Math.round(COMPILE_SECONDS * speedFactor())));
        this.starter = new Starter(
                plan.rubric().starterPackage(),
                Home.find().map(Home::starterSources).orElse(List.of()));
        String code = Files.isRegularFile(Home.code()) ? Digest.ofContent(Files.newInputStream(Home.code())) : "";
        this.graderKey = Digest.of(code, sandbox.isolation());
        this.planKey = plan.fingerprint();
    }

    /** The level in force, never {@code auto}. */
    public Isolation isolation() {
        return bench.sandbox().isolation();
    }

    public double speedFactor() {
        return bench.speedFactor();
    }

    /** Examines a submission afresh, with no word from the instructor. */
    public Evidence examine(Submission submission) throws IOException, InterruptedException {
        return examine(submission, Ruling.NONE.howToRun(), Optional.empty());
    }

    /** Examines a submission. Returns {@code earlier} itself if nothing has changed, and reuses what still holds. */
    public Evidence examine(Submission submission, Ruling.HowToRun ruling, Optional<Evidence> earlier)
            throws IOException, InterruptedException {
        String key = Digest.of(graderKey, submission.fingerprint(), ruling);
        String setup = Digest.of(key, planKey, submission.student()) + "-java";
        // One student's regrade with a newer JDK is not undone by the next run of the whole class.
        Optional<Evidence> standing =
                earlier.filter(evidence -> evidence.fingerprint().startsWith(setup)
                        && Integer.parseInt(evidence.fingerprint().substring(setup.length())) >= jdk());
        if (standing.isPresent()) {
            return standing.get();
        }
        List<CaseRun> known = earlier.stream()
                .flatMap(evidence -> Stream.concat(evidence.cases().stream(), evidence.publicRuns().stream()))
                .toList();
        try (Scratch folder = scratch.child()) {
            Unpacked unpacked = submission.unpack(folder.child().path()).without(ruling.exclude());
            Paperwork paperwork = Paperwork.read(
                    unpacked, submission.student(), plan.rubric().essay().isPresent());
            Build build = build(unpacked, ruling, folder);
            CaseRunner runner = new CaseRunner(plan, bench, folder, key + jdk(), known);
            Runs runs = new Examination(plan, build, ruling, runner).run();
            List<Evidence.HandedSolution> solutions = HandedSolutions.check(plan, unpacked);

            List<Note> notes = new ArrayList<>(runs.notes());
            Stream.of(unpacked.notes(), build.notes(), paperwork.notes()).forEach(notes::addAll);
            HandedSolutions.notReproduced(solutions, runs).ifPresent(notes::add);
            return new Evidence(
                    Json.FORMAT,
                    setup + jdk(),
                    paperwork.name(),
                    paperwork.essay(),
                    notes.stream().distinct().toList(),
                    build.sources(),
                    build.compilerOutput(),
                    runs.publicRuns(),
                    runs.cases(),
                    solutions);
        }
    }

    /** Builds a submission again and runs one case, in the way that {@code solver} records. */
    public Optional<CaseRun> replay(Submission submission, Ruling.HowToRun ruling, String solver, TestCase test)
            throws IOException, InterruptedException {
        try (Scratch folder = scratch.child()) {
            Unpacked unpacked = submission.unpack(folder.child().path()).without(ruling.exclude());
            CaseRunner runner = new CaseRunner(plan, bench, folder, "", List.of());
            return new Examination(plan, build(unpacked, ruling, folder), ruling, runner).replay(solver, test);
        }
    }

    @Override
    public void close() {
        compilers.close();
    }

    private Build build(Unpacked unpacked, Ruling.HowToRun ruling, Scratch folder)
            throws IOException, InterruptedException {
        Optional<Note> refusal = unpacked.notes().stream()
                .filter(note -> note.kind() == Note.Kind.REVIEW)
                .findFirst();
        return refusal.isPresent()
                ? Build.stoppedBy(refusal.get())
                : new Builder(compilers, starter, folder.child().path()).build(unpacked.files(), ruling.mainClass());
    }

    private int jdk() {
        return bench.sandbox().jdk().version();
    }
}
