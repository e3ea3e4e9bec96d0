package sudokulab.grader.grading.bytecode;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import sudokulab.formats.files.Jars;
import sudokulab.grader.execution.compile.ClassFile;

/** Reads and writes the classes of a jar as data. None is loaded. */
public final class JarClasses {
    private JarClasses() {}

    /** The entries whose names are wanted, by name. */
    public static Map<String, byte[]> entries(Path jar, Predicate<String> wanted) throws IOException {
        Map<String, byte[]> entries = new TreeMap<>();
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (!entry.isDirectory() && wanted.test(entry.getName())) {
                    entries.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
                }
            }
        }
        return entries;
    }

    public static List<ClassNode> in(Path jar, Predicate<String> wanted) throws IOException {
        List<ClassNode> classes = new ArrayList<>();
        for (byte[] bytes :
                entries(jar, wanted.and(name -> name.endsWith(".class"))).values()) {
            try {
                classes.add(parse(bytes, 0));
            } catch (IllegalArgumentException | IndexOutOfBoundsException damaged) {
                // A handed-in class that cannot be read cannot be run either, so it counts as missing.
            }
        }
        return classes;
    }

    /** {@code options} are those of a {@link ClassReader}. */
    public static ClassNode parse(byte[] classFile, int options) {
        ClassNode type = new ClassNode();
        ClassFile.reader(classFile).accept(type, options);
        return type;
    }

    /** The classes as a jar's entries. */
    public static Map<String, byte[]> packed(Iterable<ClassNode> classes) {
        Map<String, byte[]> entries = new TreeMap<>();
        classes.forEach(type -> entries.put(type.name + ".class", bytes(type)));
        return entries;
    }

    public static Path write(Path jar, Map<String, byte[]> entries) throws IOException {
        Map<String, Jars.Content> contents = new TreeMap<>();
        entries.forEach((name, bytes) -> contents.put(name, () -> bytes));
        return Jars.write(jar, contents);
    }

    /** A class to change, while other threads read the original. */
    public static ClassNode copy(ClassNode type) {
        return parse(bytes(type), 0);
    }

    /** What tells a method from the others of its class. */
    public static String signature(MethodNode method) {
        return method.name + method.desc;
    }

    /** The path, in a source tree, of the file that a class was compiled from. */
    public static String source(ClassNode type) {
        return type.name.substring(0, type.name.lastIndexOf('/') + 1) + type.sourceFile;
    }

    public static byte[] bytes(ClassNode type) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        // Writing a class resets the labels of its code, so two threads must not write the same one at once.
        synchronized (type) {
            type.accept(writer);
        }
        return writer.toByteArray();
    }
}
