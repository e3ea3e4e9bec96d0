package sudokulab.grader.commands.course;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import sudokulab.formats.files.Jars;
import sudokulab.formats.files.Scratch;

/**
 * Cuts grader.jar down to what a student's commands can reach. Our own classes are copied byte for byte, so students
 * have the very judge that grades them.
 */
final class StudentJar {
    private static final String MAIN = "sudokulab/grader/commands/StudentMain";

    /** The templates that a student's commands fill. */
    private static final String TEMPLATES = "check";

    /** The classes that are started or loaded by their names. */
    private static final Pattern ROOTS = Pattern.compile(MAIN + "|sudokulab/grader/commands/WindowsLauncher"
            + "|sudokulab/(kit|grader/execution/child)/.*|gg/jte/generated/\\w+/Jte(" + TEMPLATES + ")Generated");

    /**
     * Code that is referred to, but never run for a student: the readers of PDFs, repositories and Pack200, and the test
     * libraries, which come with the compiled tests.
     */
    private static final Pattern LEFT_OUT = Pattern.compile("(org/apache/(pdfbox|fontbox|commons/compress/harmony)"
            + "|org/(eclipse/jgit|junit|opentest4j|assertj))/.*");

    private static final Pattern LICENCE = Pattern.compile("META-INF/.*(LICENSE|NOTICE|COPYRIGHT).*");
    private static final String CLASS = ".class";

    private final JarFile whole;
    private final Map<String, Jars.Content> cut = new TreeMap<>();

    private StudentJar(JarFile whole) {
        this.whole = whole;
    }

    /** The content of a handout's lib/grader.jar. */
    static byte[] cutFrom(Path graderJar) throws IOException {
        try (JarFile whole = new JarFile(graderJar.toFile(), false)) {
            return new StudentJar(whole).bytes();
        }
    }

    private byte[] bytes() throws IOException {
        List<String> files = whole.stream()
                .filter(entry -> !entry.isDirectory())
                .map(ZipEntry::getName)
                .toList();
        List<String> classes = files.stream()
                .filter(name -> name.endsWith(CLASS))
                .map(name -> name.substring(0, name.length() - CLASS.length()))
                .toList();
        Set<String> packages = folders(classes);
        Set<String> used = folders(addReachable(classes));
        for (String name : files) {
            if (!name.endsWith(CLASS) && (LICENCE.matcher(name).matches() || used.contains(owner(name, packages)))) {
                add(name, read(name));
            }
        }
        String version = whole.getManifest().getMainAttributes().getValue(Attributes.Name.IMPLEMENTATION_VERSION);
        String manifest = "Manifest-Version: 1.0\nMain-Class: " + MAIN.replace('/', '.') + "\nImplementation-Version: "
                + version + "\n";
        add(JarFile.MANIFEST_NAME, manifest.getBytes(StandardCharsets.UTF_8));
        // The zip around it, and git, compress a jar much better if its entries are not compressed one by one.
        try (Scratch scratch = Scratch.create()) {
            return Files.readAllBytes(Jars.write(scratch.path().resolve("grader.jar"), cut));
        }
    }

    private void add(String name, byte[] content) {
        cut.put(name, () -> content);
    }

    /** Adds the roots and all that they refer to, and returns their names. */
    private List<String> addReachable(List<String> classes) throws IOException {
        Set<String> unseen = new HashSet<>(classes);
        unseen.removeIf(LEFT_OUT.asMatchPredicate());
        Deque<String> waiting = new ArrayDeque<>();
        Consumer<String> reach = name -> {
            if (unseen.remove(name)) {
                waiting.add(name);
            }
        };
        classes.stream().filter(ROOTS.asMatchPredicate()).forEach(reach);
        Remapper references = new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String name) {
                reach.accept(name);
                return name;
            }
        };
        List<String> added = new ArrayList<>();
        while (!waiting.isEmpty()) {
            String name = waiting.remove();
            byte[] original = read(name + CLASS);
            ClassWriter stripped = new ClassWriter(0);
            new ClassReader(original).accept(new ClassRemapper(stripped, references), ClassReader.SKIP_DEBUG);
            // A library is a fifth smaller without its tables for debuggers.
            add(name + CLASS, name.matches("(sudokulab|gg/jte/generated)/.*") ? original : stripped.toByteArray());
            added.add(name);
        }
        return added;
    }

    /** A resource belongs to the nearest folder above it that holds classes. */
    private static String owner(String resource, Set<String> packages) {
        String folder = folder(resource);
        return folder.isEmpty() || packages.contains(folder) ? folder : owner(folder, packages);
    }

    private static Set<String> folders(List<String> names) {
        return names.stream().map(StudentJar::folder).collect(Collectors.toSet());
    }

    private static String folder(String name) {
        return name.substring(0, Math.max(0, name.lastIndexOf('/')));
    }

    private byte[] read(String name) throws IOException {
        return whole.getInputStream(whole.getEntry(name)).readAllBytes();
    }
}
