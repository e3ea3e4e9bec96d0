package sudokulab.release;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * In a clone, has Maven build the jars that a command needs, if they are missing or older than a source. sudokulab.cmd
 * runs this very file before anything is built, so it can use only the JDK.
 */
final class Rebuild {
    private Rebuild() {}

    /** Runs in the clone's folder, and finds the user's arguments in the environment. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Path home = Path.of("").toAbsolutePath();
        for (String name : needed(System.getenv().getOrDefault("SUDOKULAB_ARGUMENTS", ""))) {
            if (isStale(home, name)) {
                System.err.println("Building " + name + ".jar ...");
                if (!build(name) || !Files.exists(jar(home, name))) {
                    System.err.println("Maven could not build " + name + ".jar. Is mvn on the PATH?");
                    System.exit(2);
                }
                Files.setLastModifiedTime(jar(home, name), FileTime.from(Instant.now()));
            }
        }
    }

    /** The launcher's second half is in grader.jar, and "new" has the reference make the puzzles. */
    static List<String> needed(String arguments) {
        return arguments.matches("\\s*(--%\\s+)?\"?(reference|new)\"?(\\s.*)?")
                ? List.of("grader", "reference")
                : List.of("grader");
    }

    static boolean isStale(Path home, String name) throws IOException {
        // It is 0 for a missing jar.
        long built = jar(home, name).toFile().lastModified();
        List<String> sources = new ArrayList<>(List.of("pom.xml"));
        for (String module : List.of("starter/kit", "formats", name)) {
            sources.addAll(List.of(module + "/pom.xml", module + "/src/main"));
        }
        if (name.equals("reference")) {
            sources.add("testdata/public");
        }
        for (String source : sources) {
            // Solving a public puzzle rewrites the solution file beside it, which is in no jar.
            try (Stream<Path> tree = Files.walk(home.resolve(source))) {
                if (tree.map(Path::toFile)
                        .filter(file -> !source.startsWith("testdata") || isPuzzle(file))
                        .anyMatch(file -> file.lastModified() > built)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isPuzzle(File file) {
        return file.isFile() && !file.getName().endsWith("Solution.txt");
    }

    private static Path jar(Path home, String name) {
        return home.resolve(name + "/target/" + name + ".jar");
    }

    private static boolean build(String name) throws IOException, InterruptedException {
        String maven = "cmd /c mvn -B -q -Dstyle.color=never -Dmaven.test.skip=true -pl " + name + " -am package";
        return new ProcessBuilder(maven.split(" ")).inheritIO().start().waitFor() == 0;
    }
}
