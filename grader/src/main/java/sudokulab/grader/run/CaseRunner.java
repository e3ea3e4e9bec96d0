package sudokulab.grader.run;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sudokulab.grader.assignment.Section;
import sudokulab.grader.assignment.TestCase;
import sudokulab.grader.build.Program;
import sudokulab.grader.files.Digest;
import sudokulab.grader.files.Scratch;
import sudokulab.grader.judge.Habits;
import sudokulab.grader.result.CaseRun;
import sudokulab.grader.result.Verdict;
import sudokulab.grader.sandbox.Facts;

/** Runs the cases of one submission: once where that is fair, again where it was not, and not at all if it is known. */
public final class CaseRunner {
    /** Of a run that passed, nobody reads more than the start and the end. */
    private static final int KEPT_WHEN_PASSED = 2000;

    private final Plan plan;
    private final Bench bench;
    private final Scratch scratch;
    private final String submissionKey;
    private final Map<String, CaseRun> known = new HashMap<>();
    private final Map<Program, Habits> learnt = new HashMap<>();

    /**
     * Prepares for one submission.
     *
     * @param submissionKey changes with all that decides a run, other than its way, puzzle and limits
     * @param earlier runs from an earlier grading, to be used again where nothing has changed
     */
    public CaseRunner(Plan plan, Bench bench, Scratch scratch, String submissionKey, List<CaseRun> earlier) {
        this.plan = plan;
        this.bench = bench;
        this.scratch = scratch;
        this.submissionKey = submissionKey;
        earlier.stream().filter(run -> run.verdict() != Verdict.GRADER_ERROR).forEach(run -> known.put(run.key(), run));
    }

    CaseRun run(Way way, Section.Puzzles section, TestCase test) throws IOException, InterruptedException {
        Habits habits = learnt.getOrDefault(way.program(), Habits.NONE);
        String key = Digest.of(
                submissionKey,
                way,
                habits,
                test,
                plan.rubric().limits(),
                section.seconds(),
                section.heapMegabytes(),
                plan.strict());
        CaseRun run = known.get(key);
        return run != null
                ? run
                : record(way, test, attempt(new Trial(way, test, stem(test), plan.strict(), habits), section, 1), key);
    }

    /** Keeps the habits that a program showed on a probe, to judge its cases by. */
    void learn(Program program, Habits habits) {
        learnt.putIfAbsent(program, habits);
    }

    /** Runs a trial with this share of its section's time. */
    Trial.Outcome attempt(Trial trial, Section.Puzzles section, double share) throws IOException, InterruptedException {
        Trial.Outcome outcome = attempt(trial, section, share, false);
        boolean borderline = outcome.passed()
                ? outcome.facts().cpuMillis() > bench.millis(section)
                : outcome.facts().ending() == Facts.Ending.WALL_LIMIT;
        return outcome.suspect() || (borderline && bench.shared()) ? attempt(trial, section, share, true) : outcome;
    }

    private Trial.Outcome attempt(Trial trial, Section.Puzzles section, double share, boolean alone)
            throws IOException, InterruptedException {
        return bench.inTurn(
                alone,
                () -> trial.run(
                        bench.sandbox(), scratch, bench.limits(plan.rubric().limits(), section, share, alone)));
    }

    static CaseRun record(Way way, TestCase test, Trial.Outcome outcome, String key) {
        Facts facts = outcome.facts();
        CaseRun.Output output = outcome.passed()
                ? new CaseRun.Output(facts.exitStatus(), clipped(facts.stdout()), clipped(facts.stderr()))
                : new CaseRun.Output(facts.exitStatus(), facts.stdout(), facts.stderr());
        return new CaseRun(
                test.section(),
                test.name(),
                test.hidden(),
                Arrays.stream(test.puzzle().toArray()).boxed().toList(),
                outcome.finding().judgement(),
                facts.cpuMillis(),
                way.toString(),
                output,
                outcome.notes(),
                key);
    }

    /** The name that a program sees. A hidden case's own could give its answer away; a plain one has one dot. */
    private static String stem(TestCase test) {
        if (!test.hidden() && test.name().matches("\\w[\\w-]*")) {
            return test.name();
        }
        StringBuilder stem = new StringBuilder("sudoku" + test.puzzle().size());
        Digest.of(test.puzzle())
                .chars()
                .limit(4)
                .forEach(digit -> stem.append((char) ('A' + Character.digit(digit, 16))));
        return stem.toString();
    }

    private static String clipped(String text) {
        return text.length() <= 2 * KEPT_WHEN_PASSED
                ? text
                : text.substring(0, KEPT_WHEN_PASSED) + "\n[...]\n" + text.substring(text.length() - KEPT_WHEN_PASSED);
    }
}
