package sudokulab.grader.grading;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import sudokulab.formats.assignment.AssignmentCode;
import sudokulab.formats.assignment.Home;
import sudokulab.formats.assignment.TestCase;
import sudokulab.formats.files.Digest;
import sudokulab.formats.files.Json;
import sudokulab.formats.files.Scratch;
import sudokulab.formats.files.Traces;
import sudokulab.grader.execution.Programs;
import sudokulab.grader.execution.compile.Compilers;
import sudokulab.grader.execution.java.JavaToolchain;
import sudokulab.grader.execution.sandbox.Isolation;
import sudokulab.grader.execution.sandbox.Sandbox;
import sudokulab.grader.execution.sandbox.Speed;
import sudokulab.grader.grading.nearmiss.Diagnosis;
import sudokulab.grader.grading.run.CaseRunner;
import sudokulab.grader.grading.run.Examination;
import sudokulab.grader.grading.run.Plan;
import sudokulab.grader.grading.run.Runs;
import sudokulab.grader.grading.run.Scheduler;
import sudokulab.grader.grading.run.SolvedProbes;
import sudokulab.grader.grading.search.SearchWatcher;
import sudokulab.grader.grading.tasks.TaskTester;
import sudokulab.grader.intake.Paperwork;
import sudokulab.grader.intake.Submission;
import sudokulab.grader.intake.Unpacked;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.Ruling;
import sudokulab.grader.model.Stage;
import sudokulab.grader.model.WatchedSearch;
import sudokulab.grader.store.CachedEvidence;
import sudokulab.kit.Grid;

/** The one way through the grader: see {@link #examine}. Any number of threads may use one examiner. */
public final class Examiner {
    private final Plan plan;
    private final Scratch scratch;
    private final Scheduler scheduler;
    private final JavaToolchain toolchain;
    private final TaskTester tasks;
    private final LanguageChoice languages;
    private final SearchWatcher watcher;
    private final Diagnosis diagnosis;
    private final CachedEvidence.Tools tools;

    /** By hand-in. Kept while there is room. */
    private final Map<String, SoftReference<SolvedProbes>> probes = new ConcurrentHashMap<>();

    /**
     * A hand-in to examine.
     *
     * @param earlierRuns runs that are used again where nothing that decides them has changed
     */
    public record Job(Submission submission, Ruling.HowToRun howToRun, List<CaseRun> earlierRuns) {
        /** With no word from the instructor, and no earlier grading. */
        public static Job of(Submission submission) {
            return new Job(submission, Ruling.NONE.howToRun(), List.of());
        }
    }

    /**
     * Tries the sandbox and measures the machine.
     *
     * @param scratch where all temporary files go
     * @param traces where to save the stack traces of errors that grading survives
     */
    public Examiner(Plan plan, AssignmentCode code, Host host, Scratch scratch, Traces traces)
            throws IOException, InterruptedException {
        host.jdk().requireCompiler();
        // With one job a core is free. With more, the stopwatch needs every core to measure the margin.
        if (host.jobs() == 1) {
            Compilers.warmUp(host.jdk());
        }
        Sandbox sandbox = Sandbox.open(host.isolation(), host.jdk());
        this.plan = plan;
        this.scratch = scratch;
        Speed speed = sandbox.speed(host.jobs());
        this.scheduler = new Scheduler(speed.factor(), host.jobs(), speed.margin());
        this.toolchain = JavaToolchain.open(sandbox, speed.factor(), code.starter(), traces);
        this.tasks = new TaskTester(plan.rubric(), code, toolchain, scheduler, scratch);
        this.languages = new LanguageChoice(plan, scheduler, new Toolchains(plan, toolchain, tasks));
        this.watcher = new SearchWatcher(plan, scheduler, toolchain, scratch);
        this.diagnosis = new Diagnosis(plan, scheduler, toolchain, scratch);
        this.tools = new CachedEvidence.Tools(
                Digest.of(ownChecksum(), code.fingerprint()),
                sandbox.isolation().toString(),
                host.jdk().version());
    }

    /**
     * Adds to the evidence {@code soFar} each {@link Stage} that it lacks, up to the {@code last}. A student's own check
     * calls this once. A class is taken through it a stage at a time, so that the required grades come first.
     */
    public Evidence examine(Job job, Evidence soFar, Stage last) throws IOException, InterruptedException {
        Evidence evidence = soFar;
        if (evidence.nextStage()
                .filter(next -> !next.isAfter(last) && !next.isAfter(Stage.SEARCH))
                .isPresent()) {
            try (Scratch folder = scratch.child()) {
                Unpacked files = unpack(job, folder);
                if (due(evidence, last, Stage.PAPERWORK)) {
                    evidence = readPaperwork(job, files);
                }
                if (last == Stage.PAPERWORK) {
                    return evidence;
                }
                LanguageChoice.Chosen program = languages.choose(files, job.howToRun(), folder);
                if (due(evidence, last, Stage.REQUIRED, Stage.EXTRA_CREDIT, Stage.OTHER_LANGUAGE)) {
                    evidence = runPuzzles(job, files, program, evidence, last, folder);
                }
                if (due(evidence, last, Stage.TASKS)) {
                    evidence = tasks.test(program.found(), evidence.done(Stage.TASKS), Optional.empty(), folder);
                }
                if (due(evidence, last, Stage.SEARCH)) {
                    evidence = watcher.addTo(
                            evidence.done(Stage.SEARCH), program.found().programs(), job.howToRun());
                }
            }
        }
        if (due(evidence, last, Stage.NEAR_MISS)) {
            evidence = diagnosis.addTo(evidence, job.submission(), job.howToRun());
        }
        return evidence;
    }

    /** Builds a submission again and runs one case, in the way that {@code solver} records. */
    public Optional<CaseRun> replay(Job job, String solver, TestCase test) throws IOException, InterruptedException {
        try (Scratch folder = scratch.child()) {
            Unpacked files = unpack(job, folder);
            LanguageChoice.Chosen program = languages.choose(files, job.howToRun(), folder);
            CaseRunner runner = new CaseRunner(program.plan(), scheduler, folder);
            return new Examination(program.plan(), program.found().programs(), job.howToRun(), runner)
                    .replay(solver, test);
        }
    }

    /** Builds a submission again, and records its search on any puzzle. The evidence says how the program is run. */
    public Optional<WatchedSearch> watch(Job job, Evidence evidence, String name, Grid puzzle)
            throws IOException, InterruptedException {
        try (Scratch folder = scratch.child()) {
            LanguageChoice.Chosen program = languages.choose(unpack(job, folder), job.howToRun(), folder);
            return watcher.watch(program.found().programs(), job.howToRun(), evidence, name, puzzle);
        }
    }

    /** What this examiner gathers evidence with. */
    public CachedEvidence.Tools tools() {
        return tools;
    }

    /** Was this evidence gathered with tools as good as these? A newer JDK's result is kept. */
    public boolean accepts(CachedEvidence cached) throws IOException, InterruptedException {
        CachedEvidence.Tools then = cached.tools();
        return (then.grader().isEmpty() || then.grader().equals(tools.grader()))
                && then.isolation().equals(tools.isolation())
                && (then.jdk() == 0 || then.jdk() >= tools.jdk())
                && languages.toolchains().unchangedSince(cached.evidence());
    }

    /** The level in force, never {@code auto}. */
    public Isolation isolation() {
        return toolchain.sandbox().isolation();
    }

    public double speedFactor() {
        return scheduler.speedFactor();
    }

    private static boolean due(Evidence evidence, Stage last, Stage... stages) {
        return Stream.of(stages).anyMatch(stage -> evidence.lacks(stage) && !stage.isAfter(last));
    }

    private static Unpacked unpack(Job job, Scratch folder) throws IOException {
        return job.submission()
                .unpack(folder.child().path())
                .without(job.howToRun().exclude());
    }

    private Evidence readPaperwork(Job job, Unpacked files) throws IOException {
        Paperwork paperwork = Paperwork.read(
                files,
                job.submission().student(),
                plan.rubric().essay().isPresent(),
                new SandboxedPdfs(toolchain.sandbox(), scratch));
        List<Note> notes = Stream.concat(files.notes().stream(), paperwork.notes().stream())
                .toList();
        return Evidence.ofPaperwork(paperwork.name(), paperwork.essay(), notes);
    }

    /** Runs and judges the program. Runs that an earlier stage made are not made again. */
    private Evidence runPuzzles(
            Job job, Unpacked files, LanguageChoice.Chosen program, Evidence soFar, Stage last, Scratch folder)
            throws IOException, InterruptedException {
        // A program in a language that is not allowed waits for a person whatever it does, and may be slow.
        boolean later = last == Stage.REQUIRED
                && !plan.rubric().languages().allows(program.language())
                && !program.found().programs().candidates().isEmpty();
        Programs programs = later ? program.notRunYet() : program.found().programs();
        String key = program.keyOfRuns(Digest.of(Json.line(tools), Json.line(job.howToRun())));
        List<CaseRun> known = Stream.concat(job.earlierRuns().stream(), soFar.allRuns().stream())
                .toList();
        CaseRunner runner = new CaseRunner(program.plan(), scheduler, folder, key, known, probesOf(job));
        Runs runs = new Examination(program.plan(), programs, job.howToRun(), runner).run(last != Stage.REQUIRED);

        List<Evidence.HandedSolution> solutions = HandedSolutions.check(plan, files);
        List<Note> notes = new ArrayList<>(runs.notes());
        Stream.of(files.notes(), programs.notes(), soFar.paperworkNotes()).forEach(notes::addAll);
        HandedSolutions.notReproduced(solutions, runs).ifPresent(notes::add);
        Evidence evidence = soFar.paperwork()
                .done(Stage.REQUIRED)
                .withProgram(
                        notes.stream().distinct().toList(), programs.sources(), programs.compilerOutput(), solutions)
                .withRuns(runs.publicRuns(), runs.cases());
        if (later) {
            return program.recordedIn(evidence.lacking(Stage.OTHER_LANGUAGE), programs);
        }
        evidence = tasks.canWait(program.found())
                ? evidence.lacking(Stage.TASKS)
                : tasks.test(program.found(), evidence, soFar.tasks(), folder);
        return withStagesToCome(program.recordedIn(evidence, programs));
    }

    private SolvedProbes probesOf(Job job) {
        String handIn =
                Digest.of(job.submission().student().id(), job.submission().attemptKey());
        SolvedProbes solved =
                Optional.ofNullable(probes.get(handIn)).map(SoftReference::get).orElseGet(SolvedProbes::new);
        probes.put(handIn, new SoftReference<>(solved));
        return solved;
    }

    private Evidence withStagesToCome(Evidence evidence) {
        boolean sectionLeft = plan.rubric().puzzleSections().stream()
                .anyMatch(section ->
                        section.extraCredit() && evidence.casesOf(section.id()).isEmpty());
        Evidence marked = sectionLeft ? evidence.lacking(Stage.EXTRA_CREDIT) : evidence;
        marked = watcher.wanted(marked) ? marked.lacking(Stage.SEARCH) : marked;
        return diagnosis.wanted(marked) ? marked.lacking(Stage.NEAR_MISS) : marked;
    }

    /** Of the grader's own jar, which nobody forges. A cryptographic digest would add a quarter of a second to each start. */
    private static long ownChecksum() throws IOException {
        return Files.isRegularFile(Home.code())
                ? FileUtils.checksumCRC32(Home.code().toFile())
                : 0;
    }
}
