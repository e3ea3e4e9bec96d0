package sudokulab.grader.grading.tasks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudokulab.grader.execution.child.TaskRunner.Event;
import sudokulab.grader.execution.child.TaskRunner.Outcome;
import sudokulab.grader.model.TaskResult;
import sudokulab.grader.model.TaskResult.Verdict;

/** Task 2 uses task 1, and task 3 stands alone. Each has two public tests and a hidden one. */
class VerdictsTest {
    private static final Lab LAB = new Lab(
            "lab",
            List.of(
                    new Lab.Task(1, "one", "A", "one", List.of()),
                    new Lab.Task(2, "two", "A", "two", List.of(1)),
                    new Lab.Task(3, "three", "A", "three", List.of())),
            List.of());
    private static final List<TestJar.Test> OPEN = tests("small", "large");
    private static final List<TestJar.Test> HIDDEN = tests("hidden");

    private final List<TestJar.Test> ran = new ArrayList<>();
    private final List<String> unposted = new ArrayList<>();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''            | passed, passed, passed
            1small        | failed, passed, passed
            2large        | passed, failed, passed
            1large 2small | failed, not testable: waits for task 1, passed
            1small 3small | failed, passed, failed
            """)
    void aTaskIsNotBlamedWhileOneThatItUsesFails(String failing, String states) throws Exception {
        Verdicts verdicts = verdicts(Event.FAILED, (test, solved) -> failing.contains(test));
        verdicts.runPublic(OPEN);
        assertThat(verdicts.results()).extracting(TaskResult::state).containsExactly(states.split(", "));
    }

    @Test
    void theFirstFailingTestIsShownAndATaskOnABrokenOneGetsLessTime() throws Exception {
        Verdicts verdicts = verdicts(Event.TOO_SLOW, (test, solved) -> test.startsWith("1"));
        verdicts.runPublic(OPEN);
        assertThat(verdicts.results().get(0).detail()).contains("within 3 s", "1small said", "ATest.small");
        assertThat(ran).extracting(TestJar.Test::seconds).containsExactly(3.0, 1.0, 1.0, 3.0, 3.0);
    }

    @ParameterizedTest
    @CsvSource({"NOT_STARTED, NOT_STARTED", "CHANGED, NOT_TESTABLE", "TOO_SLOW, FAILED"})
    void eachWayToStopHasItsVerdict(Event event, Verdict verdict) throws Exception {
        Verdicts verdicts = verdicts(event, (test, solved) -> test.equals("3large"));
        verdicts.runPublic(OPEN);
        assertThat(verdicts.results().get(2).verdict()).isEqualTo(verdict);
    }

    @Test
    void aSettledTaskIsNotRun() throws Exception {
        Verdicts verdicts = verdicts(Event.NOT_STARTED, (test, solved) -> test.startsWith("2"));
        verdicts.settle(LAB.task(1), Verdict.NOT_STARTED, "");
        verdicts.runPublic(OPEN);
        assertThat(ran).extracting(TestJar.Test::task).containsExactly(2, 3, 3);
        assertThat(verdicts.results().get(1).reason()).isEqualTo("waits for task 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1small 2small   | ''      | true  | FAILED PASSED PASSED
            1small 2small   | 2large  | true  | FAILED FAILED PASSED
            1small 2small   | 2hidden | true  | FAILED FAILED PASSED
            1small 2small   | ''      | false | FAILED NOT_TESTABLE PASSED
            1hidden 2hidden | ''      | true  | FAILED PASSED PASSED
            1small          | 2hidden | true  | FAILED PASSED PASSED
            3hidden         | ''      | true  | PASSED PASSED FAILED
            """)
    void aTaskThatWaitsIsJudgedWithTheSolution(String own, String withSolution, boolean exists, String expected)
            throws Exception {
        Verdicts verdicts = verdicts(Event.FAILED, (test, solved) -> (solved ? withSolution : own).contains(test));
        verdicts.runPublic(OPEN);
        verdicts.runHidden(OPEN, HIDDEN, task -> exists && task.number() == 1);
        assertThat(verdicts.results()).extracting(task -> task.verdict().name()).containsExactly(expected.split(" "));
    }

    @ParameterizedTest
    @CsvSource({"FAILED", "TOO_SLOW", "NOT_STARTED", "CHANGED"})
    void howAHiddenTestFailedIsForStaffAlone(Event event) throws Exception {
        Verdicts verdicts = verdicts(event, (test, solved) -> test.equals("3hidden"));
        verdicts.runHidden(OPEN, HIDDEN, task -> false);
        TaskResult task = verdicts.results().get(2);
        assertThat(task.state() + task.detail()).isEqualTo("failed: in a test that is run only for the grade");
        assertThat(task.staff()).contains("3hidden said");
    }

    @ParameterizedTest
    @CsvSource({"3small, FAILED, 3small said", "3large, NOT_TESTABLE, 3large said", "3hidden, NOT_TESTABLE, ''"})
    void aTestThatTheHandoutMayLackFailsNobody(String failing, Verdict verdict, String told) throws Exception {
        unposted.addAll(List.of("3large", "3hidden"));
        Verdicts verdicts = verdicts(Event.FAILED, (test, solved) -> test.equals(failing));
        verdicts.runPublic(OPEN);
        verdicts.runHidden(OPEN, HIDDEN, task -> false);
        TaskResult task = verdicts.results().get(2);
        assertThat(task.verdict()).isEqualTo(verdict);
        assertThat(task.detail().lines().findFirst().orElse("")).isEqualTo(told);
        assertThat(task.detail() + task.staff()).contains(failing + " said");
    }

    /** {@code fails} is asked of a test's task and name, and of whether task 1 is replaced by the solution. */
    private Verdicts verdicts(Event event, BiPredicate<String, Boolean> fails) {
        return new Verdicts(
                LAB,
                (tests, hidden, replaced) -> {
                    for (TestJar.Test test : tests) {
                        ran.add(test);
                        String name = test.task() + test.method();
                        assertThat(hidden || !name.endsWith("hidden") && replaced.isEmpty())
                                .isTrue();
                        if (fails.test(name, replaced.contains(LAB.task(1)))) {
                            return new Outcome(event, tests.indexOf(test), name + " said");
                        }
                    }
                    return new Outcome(Event.DONE, tests.size(), "");
                },
                test -> unposted.contains(test.task() + test.method()));
    }

    private static List<TestJar.Test> tests(String... names) {
        return IntStream.of(3, 1, 2)
                .boxed()
                .flatMap(task ->
                        List.of(names).stream().map(name -> new TestJar.Test(task, "lab.ATest", name, 3, false)))
                .toList();
    }
}
