package sudokulab.grader.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sudokulab.grader.files.Jars;
import sudokulab.grader.result.Note;

/** A main class and the classes that it runs with. Its jars are written when they are first needed. */
public final class Program {
    private final String mainClass;
    private final String origin;
    private final Bundle own;
    private final Path jarStem;
    private final List<Path> libraries;
    private final List<Note> repairs;

    Program(String mainClass, String origin, Bundle own, Path jarStem, List<Path> libraries, List<Note> repairs) {
        this.mainClass = mainClass;
        this.origin = origin;
        this.own = own;
        this.jarStem = jarStem;
        this.libraries = libraries;
        this.repairs = repairs;
    }

    public String mainClass() {
        return mainClass;
    }

    /** The source, jar or folder of the submission that the main class is in. */
    public String origin() {
        return origin;
    }

    /** What was done to get this program, to be told if it is the one that is graded. */
    public List<Note> repairs() {
        return repairs;
    }

    /** Does any of its classes so much as mention standard input? */
    public boolean mayReadStdin() {
        return own.classes().stream().anyMatch(ClassFile::readsStdin);
    }

    public boolean mayOpenWindows() {
        return own.classes().stream().anyMatch(ClassFile::opensWindows);
    }

    /** Its class path: as it was written, or with hooks on the paths that it opens. */
    public List<Path> classPath(boolean hooked) throws IOException {
        Path jar = jarStem.resolveSibling(jarStem.getFileName() + (hooked ? "-hooked.jar" : ".jar"));
        if (!Files.exists(jar)) {
            Jars.write(jar, hooked ? withHooks(own.entries()) : own.entries());
        }
        List<Path> classPath = new ArrayList<>(List.of(jar));
        classPath.addAll(libraries);
        return classPath;
    }

    private static Map<String, Jars.Content> withHooks(Map<String, Jars.Content> entries) {
        Map<String, Jars.Content> hooked = new LinkedHashMap<>();
        entries.forEach((name, content) ->
                hooked.put(name, name.endsWith(".class") ? () -> PathHooks.addTo(content.bytes()) : content));
        hooked.put(PathHooks.HOOKS + ".class", Jars.own(PathHooks.HOOKS + ".class"));
        return hooked;
    }
}
