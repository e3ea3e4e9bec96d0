package sudokulab.grader.grading.tasks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import sudokulab.formats.assignment.Starter;
import sudokulab.grader.grading.bytecode.JarClasses;
import sudokulab.kit.BadFile;

/**
 * Compiled tests, in a jar with their libraries and the starter's given classes.
 *
 * @param tests in the order of their source, which puts the smallest boards first
 * @param given the starter's classes that hold no task
 */
record TestJar(Path file, List<Test> tests, List<ClassNode> given) {
    /** A test's CPU time, unless it or its class has a {@code @Timeout}. */
    static final double SECONDS = 3;

    private static final Pattern TASK = Pattern.compile("task([1-9]\\d{0,2})(\\D.*)?");
    private static final Pattern TEST =
            Pattern.compile("Lorg/junit/jupiter/.*/(Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate);");

    /** The annotations that change nothing for a test that the grader calls itself. */
    private static final Pattern SIMPLE = Pattern.compile(
            "Lorg/junit/jupiter/api/(Test|Timeout|Order|TestMethodOrder|DisplayName|Tag);|.*/TaskTests;");

    /**
     * A test method, whose name starts with its task's number.
     *
     * @param needsEngine whether only JUnit's engine can run it, which takes about a second to start
     */
    record Test(int task, String className, String method, double seconds, boolean needsEngine) {
        /** As in {@code Ac3Test.task3RemovesAValue}. */
        String name() {
            return className.replaceFirst(".*\\.", "") + "." + method;
        }

        Test within(double most) {
            return new Test(task, className, method, Math.min(seconds, most), needsEngine);
        }
    }

    static TestJar read(Path file, Lab lab, Starter starter) throws IOException {
        List<ClassNode> classes = JarClasses.in(file, name -> !TestLibrary.owns(name));
        List<ClassNode> given = classes.stream()
                .filter(type -> starter.sources().keySet().stream()
                        .anyMatch(path -> ("/" + path).endsWith("/" + type.sourceFile)))
                .toList();
        return new TestJar(file, testsIn(classes, lab), given);
    }

    /** This jar, of whose tests only those count that the other lacks. */
    TestJar without(TestJar other) {
        return new TestJar(
                file, tests.stream().filter(test -> !other.tests.contains(test)).toList(), given);
    }

    /** Those of one task. */
    List<Test> of(Lab.Task task) {
        return tests.stream().filter(test -> test.task() == task.number()).toList();
    }

    /** The tests in these classes. Refuses one that would count for no task. */
    static List<Test> testsIn(Collection<ClassNode> classes, Lab lab) throws BadFile {
        List<Test> tests = new ArrayList<>();
        for (ClassNode type : classes) {
            for (MethodNode method : type.methods) {
                if (notes(method.visibleAnnotations)
                        .anyMatch(note -> TEST.matcher(note.desc).matches())) {
                    tests.add(test(type, method, lab));
                }
            }
        }
        return List.copyOf(tests);
    }

    private static Test test(ClassNode type, MethodNode method, Lab lab) throws BadFile {
        String className = type.name.replace('/', '.');
        String place = className + "." + method.name;
        Matcher name = TASK.matcher(method.name);
        if (!name.matches()) {
            throw new BadFile(place, "start a test's name with its task's number, as in task3RemovesAValue.");
        }
        int task = Integer.parseInt(name.group(1));
        if (task > lab.tasks().size()) {
            throw new BadFile(place, "tasks.json has no task " + task + ". Add a line for it there.");
        } else if ((type.access & Opcodes.ACC_ABSTRACT) != 0) {
            throw new BadFile(place, "an inherited test is not run. Write it in a class that is not abstract.");
        }
        double seconds = timeout(method.visibleAnnotations)
                .or(() -> timeout(type.visibleAnnotations))
                .orElse(SECONDS);
        return new Test(task, className, method.name, seconds, !method.desc.equals("()V") || !isSimple(type));
    }

    /** Does making an instance and calling a method do all that JUnit would do for a test of this class? */
    private static boolean isSimple(ClassNode type) {
        Stream<AnnotationNode> all = Stream.of(
                        notes(type.visibleAnnotations),
                        type.methods.stream().flatMap(method -> notes(method.visibleAnnotations)),
                        type.fields.stream().flatMap(field -> notes(field.visibleAnnotations)))
                .flatMap(notes -> notes);
        return type.superName.equals("java/lang/Object")
                && type.interfaces.isEmpty()
                && type.methods.stream().anyMatch(method -> (method.name + method.desc).equals("<init>()V"))
                && all.allMatch(note -> SIMPLE.matcher(note.desc).matches()
                        || String.valueOf(note.values).matches("\\[value, \\[[^,]*/SkipUnstartedTasks;]]"));
    }

    private static Optional<Double> timeout(@Nullable List<AnnotationNode> notes) {
        return notes(notes)
                .filter(note -> note.desc.equals("Lorg/junit/jupiter/api/Timeout;"))
                .findFirst()
                .map(note -> {
                    // The values alternate with their names, and an enum's is its type and its constant.
                    List<Object> values = note.values;
                    TimeUnit unit = values.contains("unit")
                            ? TimeUnit.valueOf(((String[]) values.get(values.indexOf("unit") + 1))[1])
                            : TimeUnit.SECONDS;
                    return unit.toMillis((Long) values.get(values.indexOf("value") + 1)) / 1000.0;
                });
    }

    private static Stream<AnnotationNode> notes(@Nullable List<AnnotationNode> notes) {
        return Objects.requireNonNullElse(notes, List.<AnnotationNode>of()).stream();
    }
}
