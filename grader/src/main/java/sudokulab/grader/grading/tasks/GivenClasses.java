package sudokulab.grader.grading.tasks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import sudokulab.formats.assignment.Starter;
import sudokulab.formats.text.Words;
import sudokulab.grader.execution.source.SourceFile;
import sudokulab.grader.grading.bytecode.JarClasses;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;

/**
 * The classes of the starter that hold no task, such as {@code Grid} and {@code Rules}. Tests run with them as they
 * were given, so that a change to one can neither pass a test nor fail it.
 */
final class GivenClasses {
    private static final int VISIBILITY = Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED | Opcodes.ACC_PRIVATE;

    private GivenClasses() {}

    /**
     * Those given classes to which the student has added methods or opened fields, with these changes alone. A task's
     * code may rest on them, and no given code does.
     */
    static List<ClassNode> withAdditions(List<ClassNode> given, List<Path> studentsJars) throws IOException {
        Map<String, ClassNode> byEntry =
                given.stream().collect(Collectors.toMap(type -> type.name + ".class", type -> type));
        List<ClassNode> changed = new ArrayList<>();
        for (Path jar : studentsJars) {
            for (ClassNode own : JarClasses.in(jar, byEntry::containsKey)) {
                ClassNode original = byEntry.remove(own.name + ".class");
                if (original != null && !members(own).equals(members(original))) {
                    changed.add(merged(JarClasses.copy(original), own));
                }
            }
        }
        return changed;
    }

    /** Names the given files whose code the student has changed. Main is theirs to change, and no test calls it. */
    static Optional<Note> changedFiles(Starter starter, Lab lab, List<Evidence.Source> sources) {
        List<String> names = sources.stream()
                .filter(source -> starter.sources().containsKey(source.classPath()))
                .filter(source -> !lab.holdsTasks(source.classPath().replaceFirst("\\.java$", "")))
                .filter(source -> !source.classPath().equals(lab.path("Main.java")))
                .filter(source -> !code(starter.sources().getOrDefault(source.classPath(), source.text()))
                        .equals(code(source.text())))
                .map(source -> source.classPath().replaceFirst(".*/", ""))
                .distinct()
                .toList();
        return names.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        Note.of(
                                NoteCode.GIVEN_FILE_CHANGED,
                                Note.Kind.INFO,
                                "Your copy of " + Words.list(names, 5)
                                        + " differs from the starter's. Your program runs with"
                                        + " yours, but the tests of the tasks use the starter's.",
                                "If the tasks pass and puzzles fail, look at that change first. The handout's zip has the original."));
    }

    private static ClassNode merged(ClassNode type, ClassNode own) {
        // An added initialiser would run unasked, and would set fields that the given class lacks.
        List<String> known = members(type);
        own.methods.stream()
                .filter(method -> !known.contains(JarClasses.signature(method)) && !method.name.equals("<clinit>"))
                .forEach(type.methods::add);
        own.fields.forEach(field -> type.fields.stream()
                .filter(given -> given.name.equals(field.name))
                .forEach(given -> given.access = given.access & ~VISIBILITY | field.access & VISIBILITY));
        return type;
    }

    private static List<String> members(ClassNode type) {
        List<String> members = new ArrayList<>();
        type.methods.forEach(method -> members.add(JarClasses.signature(method)));
        type.fields.forEach(field -> members.add(field.access + field.name));
        return members;
    }

    /** A source without what an editor changes by itself: comments, imports and layout. */
    private static String code(String text) {
        return SourceFile.withoutComments(text).replaceAll("(?m)^import .*|\\s", "");
    }
}
