package sudokulab.grader.grading.tasks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.assignment.AssignmentCode;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.Starter;
import sudokulab.formats.files.Jars;
import sudokulab.formats.files.Scratch;
import sudokulab.grader.execution.compile.Compilers;
import sudokulab.grader.grading.bytecode.JarClasses;
import sudokulab.kit.BadFile;

/**
 * An assignment's task tests and its solution, each compiled once, when it is first needed. Tests are compiled against
 * the stubs, never against a student's code or the solution. A handout brings its tests ready compiled.
 */
final class TaskSuite {
    private static final int OLDEST_JAVA = 17;

    /** These parts of AssertJ make classes as they run, with a library that is as large as a whole handout. */
    private static final Pattern NEEDS_BYTE_BUDDY =
            Pattern.compile("org\\.assertj\\..*(Soft|Assumptions)|assertSoftly");

    private final Lab lab;
    private final AssignmentCode code;
    private final Compilers compiler;
    private final Path folder;
    private @Nullable TestJar open;
    private @Nullable TestJar hidden;

    private @Nullable SolvedTasks solved;

    /** Refuses a rubric that gives points for a task that the starter lacks. */
    TaskSuite(Rubric rubric, AssignmentCode code, Compilers compiler, Scratch scratch) throws IOException {
        this.lab = Lab.of(code.starter());
        this.code = code;
        this.compiler = compiler;
        this.folder = scratch.child().path();
        refuseUnknownTasks(rubric, lab);
    }

    Lab lab() {
        return lab;
    }

    AssignmentCode code() {
        return code;
    }

    /** Is there anything to run that students must not see: hidden tests, or a solution? */
    boolean hasSecrets() {
        return !lab.tasks().isEmpty()
                && (!code.hiddenTests().isEmpty() || !code.solution().isEmpty());
    }

    /** A handout of format 1 has no test of every step, and runs all tests with the student's own given classes. */
    boolean mayBeStricterThanPosted(TestJar.Test test, boolean givenClassChanged) {
        return code.borrowed() && (givenClassChanged || test.method().endsWith("AtEveryStep"));
    }

    /** Compiles the secrets now, so that an error in them shows before anyone is graded. */
    void compileSecrets() throws IOException, InterruptedException {
        if (hasSecrets()) {
            hidden();
            solved();
        }
    }

    synchronized TestJar open() throws IOException, InterruptedException {
        if (open == null) {
            Path jar = folder.resolve("public.jar");
            if (code.compiledTests().isPresent()) {
                // The handout's folder may have a name that no command line can carry.
                Files.write(jar, Files.readAllBytes(code.compiledTests().get()));
            } else {
                pack(code.starter().tests(), jar);
            }
            TestJar read = TestJar.read(jar, lab, code.starter());
            for (Lab.Task task : lab.tasks()) {
                if (read.of(task).isEmpty()) {
                    throw new BadFile(
                            Starter.FOLDER + "/" + Starter.TASK_LIST,
                            "task " + task.number() + " has no test. Add a @Test whose name starts with task"
                                    + task.number() + " under " + Starter.FOLDER + "/" + Starter.TESTS + ".");
                }
            }
            open = read;
        }
        return open;
    }

    /** The hidden tests, in a jar that can run the public ones too. */
    synchronized TestJar hidden() throws IOException, InterruptedException {
        if (hidden == null && code.hiddenTests().isEmpty()) {
            hidden = open().without(open());
        } else if (hidden == null) {
            Map<String, String> sources = new TreeMap<>(code.starter().tests());
            sources.putAll(code.hiddenTests());
            hidden = TestJar.read(pack(sources, folder.resolve("hidden.jar")), lab, code.starter())
                    .without(open());
        }
        return hidden;
    }

    synchronized SolvedTasks solved() throws IOException, InterruptedException {
        if (solved == null) {
            solved = new SolvedTasks(lab, stubs(), compile("The solution", code.solved(), Optional.empty()));
        }
        return solved;
    }

    /** The starter's classes, as students get them. */
    List<ClassNode> stubs() throws IOException, InterruptedException {
        return compile("The starter", code.starter().sources(), Optional.empty());
    }

    /** Writes a jar with the tests, their libraries and the given classes. */
    private Path pack(Map<String, String> tests, Path jar) throws IOException, InterruptedException {
        for (Map.Entry<String, String> test : tests.entrySet()) {
            if (NEEDS_BYTE_BUDDY.matcher(test.getValue()).find()) {
                throw new BadFile(
                        test.getKey(),
                        "the grader cannot run AssertJ's soft assertions or assumptions. Write JUnit's assertAll or"
                                + " assumeTrue in their place.");
            }
        }
        Map<String, byte[]> entries = TestLibrary.namedIn(tests.values());
        Map<String, String> sources = new TreeMap<>(code.starter().sources());
        sources.putAll(tests);
        List<ClassNode> classes = compile(
                "The starter with its tests, which may use JUnit 5 and AssertJ",
                sources,
                Optional.of(JarClasses.write(jar.resolveSibling("for-" + jar.getFileName()), entries)));
        classes.removeIf(type -> lab.holdsTasks(JarClasses.source(type).replaceFirst("\\.java$", "")));
        entries.putAll(JarClasses.packed(classes));
        if (TestJar.testsIn(classes, lab).stream().anyMatch(TestJar.Test::needsEngine)) {
            entries.putAll(TestLibrary.ENGINE.entries());
        }
        return JarClasses.write(jar, entries);
    }

    private List<ClassNode> compile(String what, Map<String, String> sources, Optional<Path> library)
            throws IOException, InterruptedException {
        Compilers.Compiled compiled = compiler.compile(sources, library, OLDEST_JAVA);
        if (!compiled.errors().isEmpty()) {
            throw new BadFile(
                    what, "it does not compile.\n" + compiled.errors().get(0).strip());
        }
        List<ClassNode> classes = new ArrayList<>();
        for (Jars.Content classFile : new TreeMap<>(compiled.classes()).values()) {
            classes.add(JarClasses.parse(classFile.bytes(), 0));
        }
        return classes;
    }

    private static void refuseUnknownTasks(Rubric rubric, Lab lab) throws BadFile {
        if (lab.tasks().isEmpty() && rubric.countsTasks()) {
            throw new BadFile(
                    "rubric.json",
                    "it gives points for tasks, but their list is missing. A handout has it in " + Assignment.TASKS_JAR
                            + ", and a course as " + Starter.FOLDER + "/" + Starter.TASK_LIST + ".");
        }
        int last = Stream.concat(
                        rubric.taskSections().stream().flatMap(section -> section.taskPoints().keySet().stream()),
                        rubric.puzzleSections().stream()
                                .flatMap(tier -> tier.needsTasks().stream())
                                .flatMap(List::stream))
                .reduce(0, Math::max);
        if (last > lab.tasks().size()) {
            throw new BadFile(
                    "rubric.json",
                    "it names task " + last + ", but " + lab.packageName() + " has tasks 1 to "
                            + lab.tasks().size() + ".");
        }
    }
}
