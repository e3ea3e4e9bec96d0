package sudokulab.grader.student;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudokulab.grader.files.Scratch;
import sudokulab.grader.sandbox.Jdk;
import sudokulab.kit.BadFile;

/** The JDK's javac, for a student's own sources. It sees no library and runs no annotation processor. */
final class Javac {
    private Javac() {}

    /** The JDK that runs this, unless it is only a runtime. A student has no --java-home to be told of. */
    static Jdk jdk() throws IOException {
        Jdk jdk = Jdk.current();
        try {
            return jdk.requireCompiler();
        } catch (BadFile runtimeOnly) {
            throw new BadFile(
                    jdk.home(),
                    "this Java has no compiler. Install a JDK, 17 or newer, and set JAVA_HOME to its folder.");
        }
    }

    /** Compiles texts, given by their paths, for one release of Java. Returns what the compiler said if it failed. */
    static Optional<String> errors(Map<String, String> sources, int release, Path classes)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                jdk().java().resolveSibling("javac").toString(),
                "-J-XX:TieredStopAtLevel=1",
                "-J-Dfile.encoding=UTF-8",
                "-J-Dstderr.encoding=UTF-8",
                "--release=" + release));
        command.addAll(List.of("-encoding", "UTF-8", "-proc:none", "-g", "-nowarn", "-Xmaxerrs", "10"));
        command.addAll(List.of("-cp", classes.toString(), "-d", classes.toString()));
        // Copies, because editors save in several encodings and javac reads only one.
        try (Scratch copies = Scratch.create()) {
            for (Map.Entry<String, String> source : sources.entrySet()) {
                String name = source.getKey().replaceAll("^[-@/]|\\.\\./", "_");
                Files.createDirectories(copies.path().resolve(name).resolveSibling(""));
                Files.write(copies.path().resolve(name), source.getValue().getBytes(StandardCharsets.UTF_8));
                command.add(name);
            }
            Process javac = new ProcessBuilder(command)
                    .directory(copies.path().toFile())
                    .redirectErrorStream(true)
                    .start();
            String said = new String(javac.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return javac.waitFor() == 0 ? Optional.empty() : Optional.of(said);
        }
    }
}
