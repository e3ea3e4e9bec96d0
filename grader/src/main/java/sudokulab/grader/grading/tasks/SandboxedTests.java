package sudokulab.grader.grading.tasks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.tree.ClassNode;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.files.Scratch;
import sudokulab.formats.text.Printable;
import sudokulab.grader.execution.child.TaskRunner;
import sudokulab.grader.execution.child.TaskRunner.Event;
import sudokulab.grader.execution.child.TaskRunner.Outcome;
import sudokulab.grader.execution.sandbox.Facts;
import sudokulab.grader.execution.sandbox.Job;
import sudokulab.grader.execution.sandbox.Limits;
import sudokulab.grader.execution.sandbox.Sandbox;
import sudokulab.grader.execution.sandbox.WorkerReply;
import sudokulab.grader.grading.bytecode.JarClasses;
import sudokulab.grader.grading.run.Scheduler;

/** Runs tests in a {@link TaskRunner}, under the same isolation and limits as the program itself. */
record SandboxedTests(
        TaskSuite suite, TaskClasses work, Rubric rubric, Sandbox sandbox, Scheduler scheduler, Scratch scratch)
        implements TestRuns {
    private static final int HEAP_MEGABYTES = 512;

    /** For starting Java. The runner holds each test to its own limit, and the sandbox the whole run to their sum. */
    private static final double SPARE_SECONDS = 5;

    /** For loading JUnit's engine, where a test needs it. */
    private static final double ENGINE_SECONDS = 3;

    @Override
    public Outcome run(List<TestJar.Test> tests, boolean hidden, List<Lab.Task> replaced)
            throws IOException, InterruptedException {
        try (Scratch jars = scratch.child()) {
            List<ClassNode> patched = GivenClasses.withAdditions(suite.open().given(), work.classPath());
            if (!replaced.isEmpty()) {
                patched.addAll(suite.solved().putInto(work, replaced));
            }
            // Our classes come first, so that none of the student's can take their place.
            List<Path> classPath = new ArrayList<>();
            classPath.add(JarClasses.write(jars.path().resolve("patched.jar"), JarClasses.packed(patched)));
            classPath.add((hidden ? suite.hidden() : suite.open()).file());
            classPath.addAll(work.classPath());
            return run(tests, classPath, false);
        }
    }

    private Outcome run(List<TestJar.Test> tests, List<Path> classPath, boolean alone)
            throws IOException, InterruptedException {
        List<TaskRunner.Call> calls = tests.stream()
                .map(test -> new TaskRunner.Call(
                        test.className(),
                        test.method(),
                        Math.round(seconds(test) * 1000 * scheduler.speedFactor()),
                        test.needsEngine()))
                .toList();
        Lab lab = work.lab();
        TaskRunner.Request request = new TaskRunner.Request(
                lab.classNames().stream()
                        .map(name -> lab.packageName() + "." + name)
                        .toList(),
                calls);
        // On small boards, the optimising compiler costs more time than it saves.
        boolean small = tests.stream().allMatch(test -> test.seconds() <= TestJar.SECONDS);
        List<String> options = small ? List.of("-XX:TieredStopAtLevel=1") : List.of();
        double seconds = SPARE_SECONDS
                + tests.stream().mapToDouble(SandboxedTests::seconds).sum();
        Limits limits = scheduler.limits(rubric.limits(), seconds, HEAP_MEGABYTES);
        try (Scratch folder = scratch.child()) {
            Job job = Job.ofWorker(TaskRunner.class, folder.path(), classPath, limits, options);
            WorkerReply<Outcome> reply = scheduler.inTurn(alone, () -> sandbox.ask(job, request, Outcome.class));
            return !alone && sandbox.suspect(job, reply.facts()) ? run(tests, classPath, true) : outcome(reply);
        }
    }

    private static double seconds(TestJar.Test test) {
        return test.seconds() + (test.needsEngine() ? ENGINE_SECONDS : 0);
    }

    /** The runner's last report. If that is of a test that was still running, the test ended the JVM. */
    private static Outcome outcome(WorkerReply<Outcome> reply) throws IOException {
        Facts facts = reply.facts();
        if (reply.answers().isEmpty()) {
            throw new IOException(
                    "the task tests did not start: " + Printable.line(facts.stderr() + facts.stdout(), 300));
        }
        Outcome last = reply.answers().get(reply.answers().size() - 1);
        return last.event() == Event.RUNNING ? new Outcome(Event.FAILED, last.passed(), why(facts)) : last;
    }

    private static String why(Facts facts) {
        return switch (facts.ending()) {
            case EXITED, SETTLED -> "Your code ended the program in the middle of a test. Do you call System.exit?";
            case CPU_LIMIT, IDLE_LIMIT, WALL_LIMIT, ELAPSED_LIMIT ->
                "Your code ran out of time. Does it start threads that never end?";
            case MEMORY_LIMIT -> "Your code ran out of memory. Does a list or a queue grow without end?";
            case TASK_LIMIT -> "Your code started too many threads. One is enough.";
            case FILE_LIMIT, OUTPUT_LIMIT -> "Your code wrote too much. A task's method needs to write nothing.";
        };
    }
}
