package sudokulab.grader.grading.tasks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.pitest.classinfo.ClassName;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.gregor.GregorMutater;
import org.pitest.mutationtest.engine.gregor.config.Mutator;
import sudokulab.formats.assignment.AssignmentCode;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.Starter;
import sudokulab.formats.files.Jars;
import sudokulab.formats.files.Scratch;
import sudokulab.grader.execution.child.TaskRunner.Event;
import sudokulab.grader.execution.child.TaskRunner.Outcome;
import sudokulab.grader.execution.compile.Compilers;
import sudokulab.grader.execution.sandbox.Isolation;
import sudokulab.grader.execution.sandbox.Jdk;
import sudokulab.grader.execution.sandbox.Sandbox;
import sudokulab.grader.grading.run.Scheduler;
import sudokulab.grader.model.TaskResult;

/**
 * Measures the public task tests on PIT's mutants of the filled-in teaching classes. It takes minutes, so it runs only
 * when it is named: {@code -Dtest=TaskMutationMeasurement}.
 */
class TaskMutationMeasurement {
    /** The reference's own methods, each with the task that calls it. */
    private static final Map<String, Integer> HELPERS =
            Map.of("tryEachValue", 2, "guess", 6, "place", 7, "shortestColumn", 11);

    private final List<String> lines = new ArrayList<>();
    private int mutants;
    private int caught;
    private int caughtInTasks;
    private int named;

    @Test
    void measure() throws IOException, InterruptedException {
        try (Scratch scratch = Scratch.create()) {
            Compilers compilers = Teaching.compilers();
            Sandbox sandbox = Sandbox.open(Isolation.NONE, Jdk.current());
            Map<String, Jars.Content> classes = Teaching.compile(Teaching.DONE, compilers);
            for (String id : List.of("csse413", "easy-lab")) {
                Rubric rubric = Teaching.rubric(id);
                measure(
                        rubric,
                        new TaskSuite(
                                rubric,
                                AssignmentCode.of(Starter.bundled(rubric.starterPackage())),
                                compilers,
                                scratch),
                        classes,
                        sandbox,
                        scratch);
            }
        }
        String summary = "Caught " + caught + " of " + mutants + " mutants. Of the " + caughtInTasks
                + " that were caught in a task's own code, " + named + " had that task named first.";
        lines.add(summary);
        System.out.println(summary + " Each mutant is listed in "
                + Files.write(Path.of("target/task-mutants.txt"), lines).toAbsolutePath());
        assertThat(caught).isPositive();
    }

    private void measure(
            Rubric rubric, TaskSuite suite, Map<String, Jars.Content> classes, Sandbox sandbox, Scratch scratch)
            throws IOException, InterruptedException {
        Lab lab = suite.lab();
        GregorMutater pit = new GregorMutater(
                name -> bytes(name.replace('.', '/') + ".class", classes),
                method -> !method.isConstructor(),
                Mutator.fromStrings(
                        List.of(System.getProperty("mutators", "DEFAULTS").split(","))));
        Pattern wanted = Pattern.compile(System.getProperty("classes", ".*"));
        for (String className :
                lab.classNames().stream().filter(wanted.asMatchPredicate()).toList()) {
            for (MutationDetails mutant : pit.findMutations(ClassName.fromString(lab.path(className)))) {
                if (changesNothing(lab, mutant)) {
                    continue;
                }
                Map<String, Jars.Content> mutated = new HashMap<>(classes);
                mutated.put(lab.path(className + ".class"), pit.getMutation(mutant.getId())::getBytes);
                try (Scratch folder = scratch.child()) {
                    TaskClasses work = Teaching.work(lab, mutated, folder);
                    TestRuns runs = new SandboxedTests(suite, work, rubric, sandbox, new Scheduler(1, 1, 1), folder);
                    count(mutant, taskOf(lab, className, mutant), firstBlamed(suite, className, runs));
                }
            }
        }
    }

    /** "return false" turned into "return false", and the like. PIT's own runner leaves these out too. */
    private static boolean changesNothing(Lab lab, MutationDetails mutant) {
        String line = Teaching.DONE
                .text(lab.path(mutant.getFilename()))
                .lines()
                .toList()
                .get(mutant.getLineNumber() - 1);
        String value = line.strip().replaceAll("^return |(\\(\\))?;$", "");
        return line.strip().startsWith("return ") && mutant.getDescription().contains(" with " + value + " for ");
    }

    /** Only the tests that can reach the class are run, and only up to the first failure: the rest cannot change it. */
    private static Optional<TaskResult> firstBlamed(TaskSuite suite, String className, TestRuns runs)
            throws IOException, InterruptedException {
        Lab lab = suite.lab();
        List<TestJar.Test> tests = suite.open().tests().stream()
                .filter(test -> lab.task(test.task()).className().equals(className)
                        || lab.task(test.task()).uses().stream()
                                .anyMatch(used -> lab.task(used).className().equals(className)))
                .toList();
        boolean[] ran = {false};
        Verdicts verdicts = new Verdicts(
                lab,
                (some, hidden, replaced) -> {
                    Outcome outcome = ran[0] ? new Outcome(Event.DONE, 0, "") : runs.run(some, hidden, replaced);
                    ran[0] = true;
                    return outcome;
                },
                test -> false);
        verdicts.runPublic(tests);
        return verdicts.results().stream()
                .filter(task -> !task.is(TaskResult.Verdict.PASSED))
                .findFirst();
    }

    /** Nothing for the given code, which belongs to no task. */
    private static Optional<Integer> taskOf(Lab lab, String className, MutationDetails mutant) {
        return lab.tasks().stream()
                .filter(task ->
                        task.className().equals(className) && task.method().equals(mutant.getMethod()))
                .map(Lab.Task::number)
                .findFirst()
                .or(() -> Optional.ofNullable(HELPERS.get(mutant.getMethod())));
    }

    private void count(MutationDetails mutant, Optional<Integer> task, Optional<TaskResult> blamed) {
        boolean inTask = task.isPresent() && blamed.isPresent();
        boolean right =
                inTask && blamed.get().number() == task.get() && blamed.get().is(TaskResult.Verdict.FAILED);
        mutants++;
        caught += blamed.isPresent() ? 1 : 0;
        caughtInTasks += inTask ? 1 : 0;
        named += right ? 1 : 0;
        String outcome = blamed.isEmpty() ? "SURVIVED" : right || !inTask ? "caught" : "MISNAMED";
        lines.add(outcome + " " + mutant.getFilename() + ":" + mutant.getLineNumber() + " " + mutant.getMethod() + ": "
                + mutant.getDescription()
                + blamed.map(first -> " -> task " + first.number() + ": "
                                + first.detail().lines().findFirst().orElse(""))
                        .orElse(""));
    }

    /** One of these classes, or of the JDK's. */
    private static Optional<byte[]> bytes(String entry, Map<String, Jars.Content> classes) {
        try {
            return Optional.of(classes.getOrDefault(entry, Jars.own(entry)).bytes());
        } catch (IOException missing) {
            return Optional.empty();
        }
    }
}
