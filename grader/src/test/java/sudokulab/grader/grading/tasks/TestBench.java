package sudokulab.grader.grading.tasks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sudokulab.formats.assignment.AssignmentCode;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.files.Jars;
import sudokulab.formats.files.Scratch;
import sudokulab.grader.execution.child.TaskRunner.Outcome;
import sudokulab.grader.execution.compile.Compilers;
import sudokulab.grader.execution.sandbox.Isolation;
import sudokulab.grader.execution.sandbox.Jdk;
import sudokulab.grader.execution.sandbox.Sandbox;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.grading.bytecode.JarClasses;
import sudokulab.grader.grading.run.Scheduler;

/** Runs an assignment's task tests on many versions of the code, with one compiler and without grading. */
final class TestBench {
    private final Compilers compilers = Teaching.compilers();
    private final Rubric rubric = Teaching.rubric("csse413");
    private final Scratch scratch;
    private final TaskSuite suite;
    private final Sandbox plain;

    TestBench(AssignmentCode code, Path temp) throws IOException, InterruptedException {
        scratch = new Scratch(temp);
        suite = new TaskSuite(rubric, code, compilers, scratch);
        plain = Sandbox.open(Isolation.NONE, Jdk.current());
    }

    TaskSuite suite() {
        return suite;
    }

    /** The public and hidden tests that are wanted. */
    List<TestJar.Test> tests(Predicate<TestJar.Test> wanted) throws IOException, InterruptedException {
        return Stream.concat(suite.open().tests().stream(), suite.hidden().tests().stream())
                .filter(wanted)
                .toList();
    }

    Outcome run(Tree code, Predicate<TestJar.Test> wanted) throws IOException, InterruptedException {
        return on(code).run(tests(wanted), true, List.of());
    }

    TestRuns on(Tree code) throws IOException, InterruptedException {
        return on(code, plain);
    }

    /** Only the files that differ from the starter's are compiled. */
    TestRuns on(Tree code, Sandbox sandbox) throws IOException, InterruptedException {
        Map<String, String> changed = new HashMap<>();
        code.files().keySet().forEach(path -> changed.put(path, code.text(path)));
        changed.entrySet().removeAll(suite.code().starter().sources().entrySet());
        Path folder = scratch.child().path();
        Path starter = JarClasses.write(folder.resolve("starter.jar"), JarClasses.packed(suite.stubs()));
        Compilers.Compiled own = compilers.compile(changed, Optional.of(starter), 17);
        assertThat(own.errors()).isEmpty();
        TaskClasses work =
                TaskClasses.on(suite.lab(), List.of(Jars.write(folder.resolve("own.jar"), own.classes()), starter));
        return new SandboxedTests(suite, work, rubric, sandbox, new Scheduler(1, 1, 1), scratch);
    }
}
