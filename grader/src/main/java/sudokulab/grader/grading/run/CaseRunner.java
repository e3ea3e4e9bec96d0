package sudokulab.grader.grading.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import sudokulab.formats.assignment.Expected;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.Section;
import sudokulab.formats.assignment.TestCase;
import sudokulab.formats.files.Digest;
import sudokulab.formats.files.Scratch;
import sudokulab.grader.execution.Crash;
import sudokulab.grader.execution.Executable;
import sudokulab.grader.execution.sandbox.Facts;
import sudokulab.grader.execution.sandbox.Limits;
import sudokulab.grader.grading.judge.Habits;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.JudgementCode;
import sudokulab.grader.model.Ruling;
import sudokulab.grader.model.Verdict;

/** Runs the cases of one submission. It repeats a run that the machine may have spoilt, and reuses a stored one. */
public final class CaseRunner {
    private static final double SHORT_SECONDS = 0.5;
    private static final double LARGEST_SHORT_SHARE = 0.25;

    /** How long a program that never ends is watched for an error that it catches. */
    private static final double WATCHED_SECONDS = 1;

    private final Plan plan;
    private final Scheduler scheduler;
    private final Scratch scratch;
    private final String submissionKey;
    private final SolvedProbes solved;
    private final Map<String, CaseRun> known = new HashMap<>();
    /** What each invocation showed on the probe that it solved. */
    private final Map<Invocation, Habits> probed = new HashMap<>();

    /** Each invocation's runs on puzzles that have an answer, by their keys. */
    private final Map<Invocation, Map<String, CaseRun>> withAnswer = new HashMap<>();

    /** The invocations that solved their probe at once, and have passed every short try. */
    private final Set<Invocation> passesSoon = new HashSet<>();

    /** The invocations that used up the time of a probe. */
    private final Set<Invocation> endless = new HashSet<>();

    /** Prepares for one submission, of which nothing has run before. */
    public CaseRunner(Plan plan, Scheduler scheduler, Scratch scratch) {
        this(plan, scheduler, scratch, "", List.of(), new SolvedProbes());
    }

    /**
     * Prepares for one submission.
     *
     * @param submissionKey changes with all that decides a run, other than its invocation, puzzle and limits
     * @param earlier runs from an earlier grading, to be used again where nothing has changed
     */
    public CaseRunner(
            Plan plan,
            Scheduler scheduler,
            Scratch scratch,
            String submissionKey,
            List<CaseRun> earlier,
            SolvedProbes solved) {
        this.plan = plan;
        this.scheduler = scheduler;
        this.scratch = scratch;
        this.submissionKey = submissionKey;
        this.solved = solved;
        earlier.stream().filter(run -> run.verdict() != Verdict.GRADER_ERROR).forEach(run -> known.put(run.key(), run));
    }

    Plan plan() {
        return plan;
    }

    CaseRun run(Invocation invocation, TestCase test) throws IOException, InterruptedException {
        Map<String, CaseRun> earlier = withAnswer.computeIfAbsent(invocation, first -> new HashMap<>());
        boolean unsolvable = test.expected() instanceof Expected.Unsolvable;
        PuzzleRun process = process(invocation, test, unsolvable ? habitualClaims(earlier.values()) : List.of());
        String key = key(process);
        CaseRun run = known.get(key);
        if (run == null) {
            Optional<PuzzleRun.Outcome> quick = shortTry(process);
            run = process.record(quick.isPresent() ? quick.get() : fairly(process, 1), key);
        }
        if (!unsolvable) {
            earlier.put(key, run);
        }
        return run;
    }

    private PuzzleRun process(Invocation invocation, TestCase test, List<String> habitualClaims) {
        Habits habits = probed.getOrDefault(invocation, Habits.NONE).with(habitualClaims);
        return new PuzzleRun(plan, invocation, test, stem(test), habits);
    }

    /**
     * The claims of "no solution" that tell no puzzles apart: those that stood beside a right answer, and those that were
     * the answer to most puzzles. A false one now and then costs only its own case.
     */
    private static List<String> habitualClaims(Collection<CaseRun> runs) {
        Predicate<CaseRun> denied = run -> run.judgement().is(JudgementCode.FALSE_UNSOLVABLE);
        boolean mostlyDenied = 2 * runs.stream().filter(denied).count() > runs.size();
        return runs.stream()
                .filter(run -> run.passed() || (mostlyDenied && denied.test(run)))
                .flatMap(run -> run.claims().stream())
                .toList();
    }

    /**
     * Is told of cases that will be asked for, whatever their verdicts. If the program is likely to use up their time, they
     * are run side by side now, so that a class's report does not wait for one endless loop.
     */
    void expect(Invocation invocation, List<TestCase> tests) throws IOException, InterruptedException {
        if (!scheduler.shared()
                || !endless.contains(invocation)
                || !invocation.program().mayRunSideBySide()) {
            return;
        }
        List<Scheduler.Run<CaseRun>> runs = new ArrayList<>();
        for (TestCase test : tests) {
            PuzzleRun process = process(invocation, test, List.of());
            String key = key(process);
            if (!(test.expected() instanceof Expected.Unsolvable) && !known.containsKey(key)) {
                runs.add(() -> process.record(fairly(process, 1), key));
            }
        }
        Scheduler.sideBySide(runs).forEach(run -> known.put(run.key(), run));
    }

    /** Lists plain values only, so that renaming a class or a field leaves stored runs valid. */
    private String key(PuzzleRun process) {
        TestCase test = process.test();
        Ruling.HowToRun ruling = process.invocation().ruling();
        Rubric.Limits limits = plan.rubric().limits();
        String expected = test.expected() instanceof Expected.Stuck stuck
                ? Arrays.toString(stuck.board().toArray())
                : test.expected() instanceof Expected.Unsolvable ? "-1" : "";
        return Digest.of(
                submissionKey,
                List.of(
                        process.invocation().toString(),
                        ruling.puzzlePath().orElse(""),
                        ruling.arguments(),
                        ruling.typed()),
                List.of(
                        new TreeSet<>(process.habits().chatter()),
                        process.habits().neverEnds()),
                List.of(
                        test.section(),
                        test.name(),
                        test.hidden(),
                        Arrays.toString(test.puzzle().toArray()),
                        expected),
                List.of(limits.stackMegabytes(), limits.tasks(), limits.fileMegabytes(), limits.outputMegabytes()),
                List.of(process.section().seconds(), process.section().heapMegabytes(), plan.strict()));
    }

    /** Keeps the habits that an invocation showed on a probe, to judge its cases by. */
    void learn(Invocation invocation, Habits habits) {
        probed.putIfAbsent(invocation, habits);
    }

    /** Runs a public puzzle under a name that no program has hard-coded, with this share of its section's time. */
    Probe probe(Invocation invocation, TestCase test, double share) throws IOException, InterruptedException {
        PuzzleRun process =
                new PuzzleRun(plan, invocation, test, Probe.stem(test.puzzle().size()), Habits.NONE);
        PuzzleRun.Outcome outcome = solved.of(key(process), () -> fairly(process, share));
        if (outcome.passed()
                && outcome.facts().ending() == Facts.Ending.EXITED
                && outcome.facts().cpuMillis() < SHORT_SECONDS * 1000 * scheduler.speedFactor()) {
            passesSoon.add(invocation);
        } else if (outcome.facts().ending() == Facts.Ending.CPU_LIMIT) {
            endless.add(invocation);
        }
        return new Probe(invocation, outcome, process.record(outcome, ""));
    }

    /** Runs a missed case once more, to see whether the program catches a refusal and says nothing of it. */
    Optional<Crash> caughtError(Invocation invocation, CaseRun miss) throws IOException, InterruptedException {
        Optional<Executable> watched = invocation.program().showingCaughtErrors();
        if (watched.isEmpty()) {
            return Optional.empty();
        }
        PuzzleRun process = process(invocation, plan.caseOf(miss), List.of()).with(watched.get());
        double share = SectionRunner.stopped(miss)
                ? Math.min(1, WATCHED_SECONDS / process.section().seconds())
                : 1;
        return once(process, share, false).seen().crash();
    }

    /**
     * Most required cases take less time than their runtime needs to start, so they get a short try in one that starts
     * sooner. Only a pass counts: every failure comes from a run with the whole limit. The extra credit is timed for the
     * leaderboard, and gets no such try.
     */
    private Optional<PuzzleRun.Outcome> shortTry(PuzzleRun process) throws IOException, InterruptedException {
        Section.Puzzles section = process.section();
        Invocation invocation = process.invocation();
        Optional<Executable> light = invocation.program().forShortRuns();
        double share = SHORT_SECONDS / section.seconds();
        if (light.isEmpty()
                || section.extraCredit()
                || share > LARGEST_SHORT_SHARE
                || !passesSoon.contains(invocation)) {
            return Optional.empty();
        }
        Limits limits = scheduler.limits(plan.rubric().limits(), section, share, false);
        Optional<PuzzleRun.Outcome> passed = scheduler
                .once(() -> process.with(light.get()).run(scratch, limits))
                .filter(outcome -> outcome.passed() && outcome.facts().ending() == Facts.Ending.EXITED);
        if (passed.isEmpty()) {
            passesSoon.remove(invocation);
        }
        return passed;
    }

    /** Runs it, and again on its own if the machine or the other runs may have decided the outcome. */
    private PuzzleRun.Outcome fairly(PuzzleRun process, double share) throws IOException, InterruptedException {
        PuzzleRun.Outcome outcome = once(process, share, false);
        boolean borderline = outcome.passed()
                ? outcome.facts().cpuMillis() > scheduler.millis(process.section())
                : outcome.facts().ending() == Facts.Ending.WALL_LIMIT;
        return outcome.suspect() || (borderline && scheduler.shared()) ? once(process, share, true) : outcome;
    }

    private PuzzleRun.Outcome once(PuzzleRun process, double share, boolean alone)
            throws IOException, InterruptedException {
        Limits limits = scheduler.limits(plan.rubric().limits(), process.section(), share, alone);
        return scheduler.inTurn(alone, () -> process.run(scratch, limits));
    }

    /**
     * The name that a program sees. A hidden case's own name could give its answer away, and a dot can confuse. A made-up
     * name has the form of the handout's, which a program may insist on.
     */
    private static String stem(TestCase test) {
        if (!test.hidden() && test.name().matches("\\w[\\w-]*")) {
            return test.name();
        }
        String digest = Digest.of(test.puzzle().toString());
        StringBuilder stem = new StringBuilder("sudoku" + test.puzzle().size());
        for (int at = 0; at < 4; at++) {
            stem.append((char) ((at == 0 ? 'A' : 'a') + Character.digit(digest.charAt(at), 16)));
        }
        return stem.toString();
    }
}
