package sudokulab.grader.execution.compile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sudokulab.formats.files.Jars;
import sudokulab.grader.execution.Use;
import sudokulab.grader.execution.source.SourceFile;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.Note;

/** A main class and the classes that it runs with. Its jars are written when they are first needed. */
public final class Program {
    private final String mainClass;
    private final String origin;
    private final ClassBundle own;
    private final Path jarStem;
    private final List<Path> libraries;
    private final List<Note> repairs;
    private final List<SourceFile> compiled;
    private final List<Throwable> hookFailures = new ArrayList<>();

    Program(
            String mainClass,
            String origin,
            ClassBundle own,
            Path jarStem,
            List<Path> libraries,
            List<Note> repairs,
            List<SourceFile> compiled) {
        this.mainClass = mainClass;
        this.origin = origin;
        this.own = own;
        this.jarStem = jarStem;
        this.libraries = libraries;
        this.repairs = repairs;
        this.compiled = compiled;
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

    /** This program with one more class, a main class that the grader made. */
    public Program withMain(String className, byte[] classFile) {
        ClassBundle bundle = new ClassBundle();
        bundle.addAll(own, any -> true);
        bundle.addResource(className.replace('.', '/') + ".class", () -> classFile);
        Path stem = jarStem.resolveSibling(jarStem.getFileName() + "-" + className);
        return new Program(className, origin, bundle, stem, libraries, repairs, List.of());
    }

    /** Why some of its classes run without their hooks. */
    public List<Throwable> hookFailures() {
        return hookFailures;
    }

    /** Its class path: as it was written, or with hooks on its keyboard and on the paths that it opens. */
    public List<Path> classPath(boolean hooked) throws IOException {
        Path jar = jarStem.resolveSibling(jarStem.getFileName() + (hooked ? "-hooked.jar" : ".jar"));
        if (!Files.exists(jar)) {
            boolean asItIs = !hooked && !uses(Use.STARTS_PROCESSES);
            Jars.write(jar, asItIs ? own.entries() : with(hooked ? Hooks.ALL : Hooks.SCREEN));
        }
        List<Path> classPath = new ArrayList<>(List.of(jar));
        classPath.addAll(libraries);
        return classPath;
    }

    /** The sources that its main class needs, as they were compiled; none if it was handed in as classes. */
    public List<Evidence.Source> sources() {
        List<SourceFile> main =
                compiled.stream().filter(file -> file.path().equals(origin)).toList();
        return Builder.shown(new SourceGroup(compiled).neededBy(main));
    }

    /** The jars of the handed-in classes that it runs with. */
    public List<Path> libraries() {
        return libraries;
    }

    /** Another version of its classes, with the hooks that its own would get, and the classes that those call. */
    public Map<String, byte[]> withHooks(Map<String, byte[]> classes, boolean hooked) throws IOException {
        Map<String, byte[]> all = new LinkedHashMap<>();
        classes.forEach((name, type) -> all.put(name, with(hooked ? Hooks.ALL : Hooks.SCREEN, type)));
        for (Map.Entry<String, Jars.Content> hook : Hooks.classes().entrySet()) {
            all.put(hook.getKey(), hook.getValue().bytes());
        }
        return all;
    }

    public boolean uses(Use use) {
        return own.classes().stream().anyMatch(type -> type.uses().contains(use));
    }

    private Map<String, Jars.Content> with(Hooks hooks) throws IOException {
        Map<String, Jars.Content> hooked = new LinkedHashMap<>();
        own.entries()
                .forEach((name, content) ->
                        hooked.put(name, name.endsWith(".class") ? () -> with(hooks, content.bytes()) : content));
        hooked.putAll(Hooks.classes());
        return hooked;
    }

    private byte[] with(Hooks hooks, byte[] type) {
        try {
            return hooks.addTo(type);
        } catch (RuntimeException | StackOverflowError failure) {
            hookFailures.add(failure);
            return type;
        }
    }
}
