package sudokulab.grader.grading.tasks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import sudokulab.grader.grading.bytecode.JarClasses;

/**
 * A student's versions of the classes that are to be filled in.
 *
 * @param classes those that are on the class path, by their simple names
 */
record TaskClasses(Lab lab, List<Path> classPath, Map<String, ClassNode> classes) {
    /** How far a task's method has got, as its class file shows. */
    enum State {
        NO_CLASS,
        NO_METHOD,
        STUB,
        WRITTEN
    }

    static TaskClasses on(Lab lab, List<Path> classPath) throws IOException {
        Set<String> entries =
                lab.classNames().stream().map(name -> lab.path(name + ".class")).collect(Collectors.toSet());
        Map<String, ClassNode> classes = new HashMap<>();
        for (Path jar : classPath) {
            JarClasses.in(jar, entries::contains)
                    .forEach(type -> classes.putIfAbsent(type.name.replaceFirst(".*/", ""), type));
        }
        return new TaskClasses(lab, classPath, classes);
    }

    State state(Lab.Task task) {
        if (!classes.containsKey(task.className())) {
            return State.NO_CLASS;
        } else if (methods(task).isEmpty()) {
            return State.NO_METHOD;
        }
        return methods(task).stream().anyMatch(TaskClasses::isStub) ? State.STUB : State.WRITTEN;
    }

    long written() {
        return lab.tasks().stream().filter(task -> state(task) == State.WRITTEN).count();
    }

    /** Is the solver there, with no stub left in its tasks? */
    boolean finished(Lab.Solver solver) {
        return classes.containsKey(solver.className())
                && solver.tasks().stream().map(lab::task).noneMatch(task -> state(task) == State.STUB);
    }

    /** Is any of the solver's tasks past its stub? Then it may give an answer, or crash, before it meets one. */
    boolean started(Lab.Solver solver) {
        return solver.tasks().stream()
                .map(lab::task)
                .map(this::state)
                .anyMatch(state -> state == State.WRITTEN || state == State.NO_METHOD);
    }

    /** The methods that bear the task's name. */
    List<MethodNode> methods(Lab.Task task) {
        return Optional.ofNullable(classes.get(task.className())).stream()
                .flatMap(type -> type.methods.stream())
                .filter(method -> method.name.equals(task.method()))
                .toList();
    }

    private static boolean isStub(MethodNode method) {
        return Arrays.stream(method.instructions.toArray())
                .filter(step -> step.getOpcode() >= 0)
                .limit(1)
                .anyMatch(first -> first instanceof TypeInsnNode made && made.desc.endsWith("/TaskNotStarted"));
    }
}
