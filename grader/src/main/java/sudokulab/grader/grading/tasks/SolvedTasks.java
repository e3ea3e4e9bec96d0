package sudokulab.grader.grading.tasks;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;
import sudokulab.grader.grading.bytecode.JarClasses;
import sudokulab.kit.BadFile;

/**
 * The solution's version of each task, to be put into a student's class in place of a wrong one. A task that uses it is
 * then judged on its own. The methods and classes that the solution adds to the starter go along under new names, so
 * that they clash with none of the student's.
 */
final class SolvedTasks {
    private static final String MARK = "$solution";

    private final Lab lab;

    /** The names of the starter's classes, and the signatures of their methods. */
    private final Set<String> given = new HashSet<>();

    /** The solution's classes with their new names in place, by those names. */
    private final Map<String, ClassNode> solved = new TreeMap<>();

    /** Takes the classes of the starter, and those of the starter with the solution in place. */
    SolvedTasks(Lab lab, List<ClassNode> starter, List<ClassNode> solution) throws BadFile {
        this.lab = lab;
        for (ClassNode type : starter) {
            // An anonymous class is known by a number, which need not mean the same one in the solution.
            if (!type.name.matches(".*\\$\\d.*")) {
                given.add(type.name);
            }
            type.methods.forEach(method -> given.add(JarClasses.signature(method)));
            type.fields.forEach(field -> given.add(type.name + "." + field.name));
        }
        Remapper renaming = renaming(solution);
        for (ClassNode type : solution) {
            refuseAddedFields(type);
            ClassNode renamed = new ClassNode();
            type.accept(new ClassRemapper(renamed, renaming));
            solved.put(renamed.name, renamed);
        }
    }

    /** Does the student declare this task's method as the solution does? */
    boolean canReplace(Lab.Task task, TaskClasses work) {
        return work.methods(task).stream()
                .map(JarClasses::signature)
                .anyMatch(own -> methods(task.className()).stream()
                        .anyMatch(right -> JarClasses.signature(right).equals(own)));
    }

    /** Copies of the student's classes with these tasks solved, and the classes that the solution needs for them. */
    List<ClassNode> putInto(TaskClasses work, List<Lab.Task> tasks) {
        List<ClassNode> classes = new ArrayList<>();
        solved.values().stream().filter(type -> type.name.endsWith(MARK)).forEach(classes::add);
        work.classes().forEach((name, original) -> {
            ClassNode type = JarClasses.copy(original);
            ClassNode right = JarClasses.copy(solved.getOrDefault(type.name, original));
            for (MethodNode method : right.methods) {
                boolean replaces = tasks.stream()
                        .anyMatch(task ->
                                task.className().equals(name) && task.method().equals(method.name));
                if (replaces || method.name.endsWith(MARK)) {
                    type.methods.removeIf(own -> JarClasses.signature(own).equals(JarClasses.signature(method)));
                    type.methods.add(method);
                }
            }
            right.fields.stream().filter(field -> field.name.endsWith(MARK)).forEach(type.fields::add);
            Objects.requireNonNullElse(right.nestMembers, List.<String>of()).stream()
                    .filter(member -> member.endsWith(MARK))
                    .forEach(type::visitNestMember);
            classes.add(type);
        });
        return classes;
    }

    private List<MethodNode> methods(String className) {
        ClassNode type = solved.get(lab.path(className));
        return type == null ? List.of() : type.methods;
    }

    private Remapper renaming(List<ClassNode> solution) {
        Set<String> added = new HashSet<>();
        for (ClassNode type : solution) {
            if (!given.contains(type.name)) {
                added.add(type.name);
            } else if (lab.holdsTasks(type.name)) {
                type.methods.stream()
                        .filter(method -> !method.name.startsWith("<"))
                        .forEach(method -> added.add(JarClasses.signature(method)));
                type.fields.forEach(field -> added.add(type.name + "." + field.name));
            }
        }
        added.removeAll(given);
        return new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String className) {
                return added.contains(className) ? className + MARK : className;
            }

            @Override
            public String mapMethodName(String owner, String name, String descriptor) {
                return lab.holdsTasks(owner) && added.contains(name + descriptor) ? name + MARK : name;
            }

            @Override
            public String mapFieldName(String owner, String name, String descriptor) {
                return added.contains(owner + "." + name) ? name + MARK : name;
            }
        };
    }

    /** A student's constructor would not give such a field its value. Constants need none. */
    private void refuseAddedFields(ClassNode type) throws BadFile {
        for (FieldNode field : lab.holdsTasks(type.name) ? type.fields : List.<FieldNode>of()) {
            boolean constant = field.value != null || (field.access & Opcodes.ACC_SYNTHETIC) != 0;
            if (!constant && !given.contains(type.name + "." + field.name)) {
                throw new BadFile(
                        "The solution's " + type.sourceFile,
                        "it adds the field " + field.name + ", but its methods must also work in a student's class."
                                + " Declare the field in the starter too, pass it as a parameter, or keep it in a"
                                + " nested class.");
            }
        }
    }
}
