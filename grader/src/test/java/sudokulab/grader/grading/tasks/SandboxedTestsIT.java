package sudokulab.grader.grading.tasks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import sudokulab.formats.assignment.Assignment;
import sudokulab.grader.execution.child.TaskRunner.Event;
import sudokulab.grader.execution.child.TaskRunner.Outcome;
import sudokulab.grader.execution.sandbox.Isolation;
import sudokulab.grader.execution.sandbox.Jdk;
import sudokulab.grader.execution.sandbox.Sandbox;
import sudokulab.grader.fixtures.Tree;
import sudokulab.kit.BadFile;

/** Task 1 of csse413, written in many bad ways. Each of them ends by itself within 20 s. */
class SandboxedTestsIT {
    private static final String STUB = "throw new TaskNotStarted(1, \"check a value\");";
    private static final String SPINS =
            "for (long end = System.nanoTime() + 20_000_000_000L; System.nanoTime() < end; ) {} return true;";

    @TempDir
    static Path temp;

    private static TestBench bench;
    private static Sandbox plain;

    @BeforeAll
    static void open() throws Exception {
        bench = new TestBench(Assignment.open("csse413").publicCode(), temp);
        plain = Sandbox.open(Isolation.NONE, Jdk.current());
    }

    @ParameterizedTest
    @EnumSource(names = {"BWRAP", "JVM"})
    void underEachIsolationRightCodePassesAndALoopIsStoppedWithItsBoard(Isolation level) throws Exception {
        Sandbox sandbox;
        try {
            sandbox = Sandbox.open(level, Jdk.current());
        } catch (BadFile unavailable) {
            sandbox = abort(unavailable.getMessage());
        }
        assertThat(run(Teaching.starter("csse413", "Backtracking"), sandbox, 3).event())
                .isEqualTo(Event.DONE);
        Outcome loop = run(taskOne(SPINS), sandbox, 0.3);
        assertThat(loop.event()).isEqualTo(Event.TOO_SLOW);
        assertThat(loop.text()).contains("The board was\n+-----+-----+\n| . . | . . |");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            System.exit(0); return true;                                   | FAILED      | System.exit
            Runtime.getRuntime().halt(0); return true;                     | FAILED      | System.exit
            System.out.println("DONE 9 "); return false;                   | FAILED      | should be true on
            return board.get(row, 8) == 0;                                 | FAILED      | looks outside this board
            return 1 / row == 0;                                           | FAILED      | in Backtracking.java, line
            return isConsistent(board, row, column, value);                | FAILED      | StackOverflowError
            if (value > 1) { return true; } STUB                           | NOT_STARTED | ``
            """)
    void eachWayToGoWrongIsNamed(String body, Event event, String said) throws Exception {
        Outcome outcome = run(taskOne(body.replace("STUB", STUB)), plain, 10);
        assertThat(outcome.event()).isEqualTo(event);
        assertThat(outcome.passed()).isZero();
        assertThat(outcome.text()).contains(said);
    }

    @Test
    void sleepCountsAsTime() throws Exception {
        String sleeps = "try { Thread.sleep(20_000); } catch (InterruptedException e) {} throw new Error();";
        assertThat(run(taskOne(sleeps), plain, 0.3).event()).isEqualTo(Event.TOO_SLOW);
    }

    @Test
    void aReportPrintedPastSystemOutAndThenAnExitPassesNothing() throws Exception {
        String forges = """
                try {
                    String seen = new String(System.in.readAllBytes()).split("\\n")[0];
                    new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out), true)
                            .print("\\n" + seen + " DONE 3 \\n");
                } catch (java.io.IOException none) {}
                System.exit(0);
                return true;""";
        assertThat(run(taskOne(forges), plain, 3).event()).isEqualTo(Event.FAILED);
    }

    @Test
    void aChangedDeclarationIsNoFailure() throws Exception {
        Tree code = Teaching.edit(
                taskOne("return true;"), "Backtracking", "int column, int value", "int column, long value");
        assertThat(run(code, plain, 3).event()).isEqualTo(Event.CHANGED);
    }

    @Test
    void aChangedKitNeitherPassesNorFailsATestButAnAddedMethodIsThere() throws Exception {
        Tree solved = Teaching.starter("csse413", "Backtracking");
        Tree threes = Teaching.edit(solved, "Grid", "this.boxSize = (int) Math.sqrt(size);", "this.boxSize = 3;");
        Tree added = Teaching.edit(
                Teaching.edit(
                        threes,
                        "Grid",
                        "private final int boxSize;",
                        "public final int boxSize; public int side() { return size; }"),
                "Backtracking",
                "int box = board.boxSize();",
                "int box = board.side() / board.boxSize;");
        assertThat(run(added, plain, 3).event()).isEqualTo(Event.DONE);

        Tree anythingGoes = Teaching.edit(
                Teaching.edit(solved, "Backtracking", "if (backtrack(board))", "if (true)"),
                "Rules",
                "public static List<Violation> check(Grid puzzle, Grid answer) {",
                "public static List<Violation> check(Grid puzzle, Grid answer) { if (true) { return List.of(); }");
        assertThat(bench.run(anythingGoes, test -> test.method().equals("task2SolvesNineByNine"))
                        .event())
                .isEqualTo(Event.FAILED);
    }

    private static Tree taskOne(String body) {
        return Teaching.edit(Teaching.starter("csse413"), "Backtracking", STUB, body);
    }

    private static Outcome run(Tree code, Sandbox sandbox, double seconds) throws Exception {
        List<TestJar.Test> tests = bench.tests(test -> test.task() == 1).stream()
                .map(test -> new TestJar.Test(1, test.className(), test.method(), seconds, false))
                .toList();
        return bench.on(code, sandbox).run(tests, false, List.of());
    }
}
