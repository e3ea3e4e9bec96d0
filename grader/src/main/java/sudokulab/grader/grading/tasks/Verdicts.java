package sudokulab.grader.grading.tasks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sudokulab.formats.text.Words;
import sudokulab.grader.execution.child.TaskRunner.Event;
import sudokulab.grader.execution.child.TaskRunner.Outcome;
import sudokulab.grader.grading.tasks.TestJar.Test;
import sudokulab.grader.model.TaskResult;
import sudokulab.grader.model.TaskResult.Verdict;

/**
 * Decides each task's verdict. A task that fails while a task that it uses does too is not blamed: it waits. For a
 * grade, it is then tested again with the solution's versions of the earlier tasks.
 */
final class Verdicts {
    /** A task that rests on a broken one often never ends, and that would tell nothing new. */
    private static final double SECONDS_ON_A_BROKEN_TASK = 1;

    private final Lab lab;
    private final TestRuns runs;
    private final Predicate<Test> unposted;
    private final Map<Integer, TaskResult> results = new TreeMap<>();
    private final Set<Integer> waiting = new TreeSet<>();

    /**
     * Every task counts as passed until {@link #settle} or a test says otherwise.
     *
     * @param unposted the tests that may ask for more than the student's handout did. Failing one decides nothing.
     */
    Verdicts(Lab lab, TestRuns runs, Predicate<Test> unposted) {
        this.lab = lab;
        this.runs = runs;
        this.unposted = unposted;
        lab.tasks().forEach(task -> settle(task, Verdict.PASSED, ""));
    }

    /** Gives a task its verdict without a test. */
    void settle(Lab.Task task, Verdict verdict, String reason) {
        put(task, verdict, reason, "", "");
    }

    List<TaskResult> results() {
        return List.copyOf(results.values());
    }

    void runPublic(List<Test> tests) throws IOException, InterruptedException {
        run(of(tests, this::passed), false, task -> false);
    }

    /** Runs the hidden tests of the tasks that passed so far, then all tests of those that wait. */
    void runHidden(List<Test> open, List<Test> hidden, Predicate<Lab.Task> replaceable)
            throws IOException, InterruptedException {
        run(of(hidden, this::passed), true, task -> false);
        List<Test> again = of(Stream.concat(open.stream(), hidden.stream()).toList(), waiting::contains);
        List.copyOf(waiting).forEach(number -> settle(lab.task(number), Verdict.PASSED, ""));
        run(again, true, replaceable);
    }

    private void run(List<Test> tests, boolean hidden, Predicate<Lab.Task> replaceable)
            throws IOException, InterruptedException {
        List<Test> left = tests;
        while (!left.isEmpty()) {
            List<Lab.Task> replaced = lab.tasks().stream()
                    .filter(replaceable.and(task -> !passed(task.number())))
                    .toList();
            List<Test> bounded = new ArrayList<>(left);
            bounded.replaceAll(
                    test -> brokenUnder(lab.task(test.task()), replaced).isPresent()
                            ? test.within(SECONDS_ON_A_BROKEN_TASK)
                            : test);
            Outcome outcome = runs.run(bounded, hidden, replaced);
            if (outcome.event() == Event.DONE) {
                return;
            }
            Test failed = left.get(outcome.passed());
            Lab.Task task = lab.task(failed.task());
            Optional<Integer> cause = brokenUnder(task, replaced);
            if (cause.isPresent()) {
                settle(task, Verdict.NOT_TESTABLE, "waits for task " + cause.get());
                waiting.add(task.number());
            } else {
                blame(task, failed, outcome, hidden);
            }
            left = of(left, number -> number > task.number());
        }
    }

    /** Of a run that could reach hidden code, students are told the verdict alone. */
    private void blame(Lab.Task task, Test test, Outcome outcome, boolean hidden) {
        String said = outcome.event() == Event.TOO_SLOW
                ? "Your code did not finish within " + Words.number(test.seconds()) + " s.\n" + outcome.text()
                        + "Look for a loop or a recursion that cannot end, or for work that is done over and over."
                : outcome.text();
        String detail = said.strip() + "\nThe test is " + test.name() + ".";
        if (unposted.test(test) && outcome.event() != Event.NOT_STARTED) {
            put(
                    task,
                    Verdict.NOT_TESTABLE,
                    "it fails a test that may be stricter than your handout's",
                    hidden ? "" : detail,
                    hidden ? detail : "");
        } else if (hidden) {
            put(task, Verdict.FAILED, "in a test that is run only for the grade", "", detail);
        } else if (outcome.event() == Event.NOT_STARTED) {
            settle(task, Verdict.NOT_STARTED, "it still throws TaskNotStarted");
        } else if (outcome.event() == Event.CHANGED) {
            put(task, Verdict.NOT_TESTABLE, "a class or method is not declared as in the starter", "", detail);
        } else {
            put(task, Verdict.FAILED, "", detail, "");
        }
    }

    /** The first task that this one uses, that is not passed, and that is not replaced. */
    private Optional<Integer> brokenUnder(Lab.Task task, List<Lab.Task> replaced) {
        return task.uses().stream()
                .filter(number -> !passed(number) && !replaced.contains(lab.task(number)))
                .findFirst();
    }

    private boolean passed(int number) {
        TaskResult result = results.get(number);
        return result != null && result.is(Verdict.PASSED);
    }

    private void put(Lab.Task task, Verdict verdict, String reason, String detail, String staff) {
        waiting.remove(task.number());
        results.put(task.number(), new TaskResult(task.number(), task.title(), verdict, reason, detail, staff));
    }

    private static List<Test> of(List<Test> tests, Predicate<Integer> tasks) {
        return tests.stream()
                .filter(test -> tasks.test(test.task()))
                .sorted(Comparator.comparingInt(Test::task))
                .toList();
    }
}
