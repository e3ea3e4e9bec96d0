package sudokulab.grader.grading.tasks;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.assignment.AssignmentCode;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.Starter;
import sudokulab.formats.files.Scratch;
import sudokulab.grader.execution.child.TaskRunner.Event;
import sudokulab.grader.execution.child.TaskRunner.Outcome;
import sudokulab.grader.execution.compile.Compilers;
import sudokulab.grader.execution.sandbox.Jdk;
import sudokulab.grader.execution.sandbox.Sandbox;
import sudokulab.grader.grading.bytecode.JarClasses;
import sudokulab.grader.grading.run.Scheduler;
import sudokulab.kit.BadFile;

/** What a course's author needs of its tasks before anyone is graded: to prove them, and to pack them for students. */
public final class CourseTasks {
    private final Rubric rubric;
    private final Scratch scratch;
    private final TaskSuite suite;

    /** All temporary files go under {@code scratch}. */
    public CourseTasks(Rubric rubric, AssignmentCode code, Scratch scratch) throws IOException {
        this.rubric = rubric;

        this.scratch = scratch;
        Compilers compilers = new Compilers(Jdk.current().requireCompiler(), Duration.ofMinutes(2));
        this.suite = new TaskSuite(rubric, code, compilers, scratch);
    }

    /**
     * Writes a handout's {@value Assignment#TASKS_JAR}: the starter's texts, and its public tests ready to run. Hidden
     * tests and the solution are compiled only to show their errors. The jar is not compressed, since the zip around
     * it does that better.
     */
    public Path publicJar() throws IOException, InterruptedException {
        Map<String, byte[]> entries = new TreeMap<>();
        if (!suite.lab().tasks().isEmpty()) {
            entries.putAll(JarClasses.entries(suite.open().file(), any -> true));
            // The libraries' tables for debuggers would only make the handout larger.
            entries.replaceAll((name, bytes) -> TestLibrary.owns(name) && name.endsWith(".class")
                    ? JarClasses.bytes(JarClasses.parse(bytes, ClassReader.SKIP_DEBUG))
                    : bytes);
            suite.compileSecrets();
        }
        suite.code()
                .starter()
                .asFolder()
                .forEach((path, text) ->
                        entries.put(Starter.FOLDER + "/" + path, text.getBytes(StandardCharsets.UTF_8)));
        return JarClasses.write(scratch.child().path().resolve("tasks.jar"), entries);
    }

    /**
     * Refuses a task unless two things hold. Its public and hidden tests pass once it and the tasks that it uses are
     * solved. Its public tests fail while its own stub stands, even with all other tasks solved.
     */
    public void prove() throws IOException, InterruptedException {
        Lab lab = suite.lab();
        if (lab.tasks().isEmpty()) {
            return;
        }
        Path stubs = JarClasses.write(scratch.child().path().resolve("stubs.jar"), JarClasses.packed(suite.stubs()));
        TaskClasses starter = TaskClasses.on(lab, List.of(stubs));
        Sandbox sandbox = Sandbox.best(Jdk.current());
        TestRuns runs = new SandboxedTests(
                suite, starter, rubric, sandbox, new Scheduler(sandbox.speed(1).factor(), 1, 1), scratch);
        for (Lab.Task task : lab.tasks()) {
            if (!suite.solved().canReplace(task, starter)) {
                throw refusal(task, "the starter and the solution must both declare it, with the same parameters.");
            }
        }
        for (Lab.Task task : lab.tasks()) {
            List<TestJar.Test> open = suite.open().of(task);
            List<TestJar.Test> all = Stream.concat(open.stream(), suite.hidden().of(task).stream())
                    .toList();
            List<Lab.Task> needed = lab.tasks().stream()
                    .filter(other -> other == task || task.uses().contains(other.number()))
                    .toList();
            Outcome solved = runs.run(all, true, needed);
            if (solved.event() != Event.DONE) {
                throw refusal(task, whyNotPassed(all.get(solved.passed()), solved));
            }
            List<Lab.Task> others =
                    lab.tasks().stream().filter(other -> other != task).toList();
            if (runs.run(open, false, others).event() == Event.DONE) {
                throw refusal(
                        task,
                        "the starter passes its tests. Its body must be \"throw new TaskNotStarted(" + task.number()
                                + ", ...)\", and a test must call it.");
            }
        }
    }

    private static String whyNotPassed(TestJar.Test test, Outcome outcome) {
        return switch (outcome.event()) {
            case NOT_STARTED ->
                "with the solution, " + test.name() + " reaches a stub. " + outcome.text()
                        + " Solve it, or list it under \"uses\" in " + Starter.TASK_LIST + ".";
            case TOO_SLOW -> "the solution is too slow for " + test.name() + ". Give the test a longer @Timeout.";
            default ->
                "the solution fails " + test.name() + ".\n" + outcome.text().strip();
        };
    }

    private static BadFile refusal(Lab.Task task, String why) {
        return new BadFile("Task " + task.number() + " (" + task.className() + "." + task.method() + ")", why);
    }
}
