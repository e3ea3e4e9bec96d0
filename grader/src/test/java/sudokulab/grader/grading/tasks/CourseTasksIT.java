package sudokulab.grader.grading.tasks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudokulab.formats.assignment.AssignmentCode;
import sudokulab.formats.assignment.Starter;
import sudokulab.formats.files.Scratch;
import sudokulab.grader.execution.child.TaskRunner.Event;
import sudokulab.grader.execution.child.TaskRunner.Outcome;
import sudokulab.grader.execution.sandbox.Isolation;
import sudokulab.grader.execution.sandbox.Jdk;
import sudokulab.grader.execution.sandbox.Sandbox;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.grading.bytecode.JarClasses;
import sudokulab.kit.BadFile;

/** An author's own starter of two tasks: to double a number, and to double it twice. */
class CourseTasksIT {
    private static final String FILE = "lab/Sums.java";
    private static final String STUBS = """
            package lab;
            public class Sums {
                private final int two = 2;
                static class TaskNotStarted extends RuntimeException {}
                public int twice(int n) { throw new TaskNotStarted(); }
                public int fourTimes(int n) { throw new TaskNotStarted(); }
            }""";

    /** It uses a given field, a helper, a lambda and a nested class. */
    private static final String SOLUTION = """
            package lab;
            public class Sums {
                private final int two = 2;
                static class TaskNotStarted extends RuntimeException {}
                public int twice(int n) { return java.util.stream.IntStream.of(n).map(m -> helper(new Box(m))).sum(); }
                public int fourTimes(int n) { return twice(twice(n)); }
                private int helper(Box box) { return two * box.n; }
                private static final class Box { private final int n; private Box(int n) { this.n = n; } }
            }""";

    private static final String TASKS = """
            {"format": 1, "solvers": [{"class": "Sums", "tasks": [1, 2], "upToSize": 9}],
             "tasks": [{"number": 1, "title": "twice", "method": "Sums.twice"},
                       {"number": 2, "title": "four times", "method": "Sums.fourTimes", "uses": [1]}]}""";

    private static final String PLAIN_TESTS = """
            package lab;
            import static org.junit.jupiter.api.Assertions.*;
            class SumsTest {
                @org.junit.jupiter.api.Test void task1Doubles() { assertEquals(6, new Sums().twice(3)); }
                @org.junit.jupiter.api.Test void task2DoublesTwice() { assertEquals(12, new Sums().fourTimes(3)); }
            }""";

    private static final String RICH_TESTS = """
            package lab;
            import static org.assertj.core.api.Assertions.assertThat;
            import org.junit.jupiter.api.*;
            import org.junit.jupiter.params.ParameterizedTest;
            import org.junit.jupiter.params.provider.*;
            class SumsTest {
                static int[] numbers;
                Sums sums;
                @BeforeAll static void once() { numbers = new int[] {1, 5}; }
                @BeforeEach void each() { sums = new Sums(); }
                static int[] numbers() { return numbers; }
                @ParameterizedTest @CsvSource({"0, 0", "2, 4", "3, 6"})
                void task1Doubles(int n, int expected) { assertThat(sums.twice(n)).as("twice %s", n).isEqualTo(expected); }
                @Disabled @Test void task1IsLeftOut() { throw new AssertionError(); }
                @Nested class Later {
                    @ParameterizedTest @MethodSource("lab.SumsTest#numbers")
                    void task2DoublesTwice(int n) { assertThat(sums.fourTimes(n)).isEqualTo(4 * n); }
                }
            }""";

    @TempDir
    Path temp;

    @Test
    void ordinaryJunitRunsUnderTheSecurityManagerAndNamesTheCaseThatFails() throws Exception {
        assumeTrue(Runtime.version().feature() <= 23, "needs a JDK 17 to 23");
        Sandbox sandbox = Sandbox.open(Isolation.JVM, Jdk.current());
        AssignmentCode course = code(Map.of("tests", RICH_TESTS));
        Path asInAHandout = new CourseTasks(Teaching.rubric("csse413"), course, new Scratch(temp)).publicJar();
        TestBench bench = new TestBench(AssignmentCode.of(course.starter(), asInAHandout), temp);
        List<TestJar.Test> tests = bench.tests(any -> true);
        Outcome right = bench.on(Tree.of(FILE, SOLUTION), sandbox).run(tests, false, List.of());
        assertThat(right).isEqualTo(new Outcome(Event.DONE, 3, ""));

        Outcome squares =
                bench.run(Tree.of(FILE, SOLUTION.replace("two * box.n", "box.n * box.n")), test -> test.task() == 1);
        assertThat(squares.event()).isEqualTo(Event.FAILED);
        assertThat(squares.text()).contains("twice 3", "expected: 6", "but was: 9");
    }

    @Test
    void theSolutionsTaskWorksInAClassWhoseHelpersHaveTheSameNames() throws Exception {
        TestBench bench = new TestBench(code(Map.of()), temp);
        List<TestJar.Test> second = bench.tests(test -> test.task() == 2);
        List<Lab.Task> first = List.of(bench.suite().lab().task(1));
        String wrongFirst = SOLUTION.replace("two * box.n", "3 * box.n");
        TestRuns runs = bench.on(Tree.of(FILE, wrongFirst));

        assertThat(runs.run(second, true, List.of()).event()).isEqualTo(Event.FAILED);
        assertThat(runs.run(second, true, first).event()).isEqualTo(Event.DONE);
        TestRuns bothWrong = bench.on(Tree.of(FILE, wrongFirst.replace("twice(twice(n))", "twice(n)")));
        assertThat(bothWrong.run(second, true, first).event()).isEqualTo(Event.FAILED);
        assertThat(JarClasses.entries(
                        bench.suite().open().file(), name -> name.matches(".*(assertj|launcher|Sums\\.).*")))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            solution | twice(twice(n))        | twice(n)                   | the solution fails SumsTest.task2DoublesTwice
            solution | fourTimes(int          | fourTimes(int m, int       | with the same parameters
            tasks    | `, "uses": [1]`        | ``                         | list it under "uses"
            tests    | new Sums().fourTimes(3) | new Sums().twice(6)       | Task 2 (Sums.fourTimes): the starter passes its tests
            """)
    void aCourseThatWouldGradeWronglyIsRefused(String part, String before, String after, String said) {
        String text = Map.of("solution", SOLUTION, "tasks", TASKS, "tests", PLAIN_TESTS)
                .get(part);
        assertThatThrownBy(() -> {
                    CourseTasks tasks = new CourseTasks(
                            Teaching.rubric("csse413"),
                            code(Map.of(part, text.replace(before, after))),
                            new Scratch(temp));
                    tasks.publicJar();
                    tasks.prove();
                })
                .isInstanceOf(BadFile.class)
                .hasMessageContaining(said);
    }

    @Test
    void codeThatTheGraderCannotUseIsRefusedWithWhatToWrite() throws Exception {
        Map<Map<String, String>, String> refusals = Map.of(
                tests("task2DoublesTwice", "doublesTwice"), "start a test's name with its task's number",
                tests("task2DoublesTwice", "task3DoublesTwice"), "tasks.json has no task 3",
                tests("task2DoublesTwice", "task1DoublesTwice"), "task 2 has no test",
                tests("class", "abstract class"), "an inherited test is not run",
                tests("class", "import org.assertj.core.api.SoftAssertions; class"), "Write JUnit's assertAll",
                Map.of("solution", SOLUTION.replace("private int helper", "int more = 1; int helper")),
                        "it adds the field more");

        for (Map.Entry<Map<String, String>, String> refusal : refusals.entrySet()) {
            TaskSuite suite = new TaskSuite(
                    Teaching.rubric("csse413"), code(refusal.getKey()), Teaching.compilers(), new Scratch(temp));
            assertThatThrownBy(suite::compileSecrets)
                    .isInstanceOf(BadFile.class)
                    .hasMessageContaining(refusal.getValue());
        }
    }

    private static Map<String, String> tests(String before, String after) {
        return Map.of("tests", PLAIN_TESTS.replace(before, after));
    }

    private static AssignmentCode code(Map<String, String> changed) {
        Map<String, String> parts = new HashMap<>(Map.of("solution", SOLUTION, "tasks", TASKS, "tests", PLAIN_TESTS));
        parts.putAll(changed);
        Starter starter = new Starter(
                "lab",
                Map.of(FILE, STUBS),
                Map.of("lab/SumsTest.java", parts.get("tests")),
                Optional.of(parts.get("tasks")),
                Map.of());
        return new AssignmentCode(starter, Optional.empty(), Map.of(FILE, parts.get("solution")), Map.of(), false);
    }
}
