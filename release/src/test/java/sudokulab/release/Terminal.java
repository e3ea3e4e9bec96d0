package sudokulab.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Someone at a shell in one folder, with one JDK and the plain C locale. */
record Terminal(Path folder, Path jdk, List<String> prefix) {
    static final boolean ROOT = System.getProperty("user.name").equals("root");

    record Ran(int status, String output) {
        /** The output, once the status is known to be this one. */
        String exits(int expected) {
            assertThat(status).as(output).isEqualTo(expected);
            return output;
        }
    }

    static Terminal in(Path folder) {
        return new Terminal(folder, Path.of(System.getProperty("java.home")), List.of());
    }

    /** Skips the test where the need is not met, or fails it if SUDOKULAB_REQUIRE_TOOLS is set. */
    static void need(boolean met, String what) {
        assertThat(met || System.getenv("SUDOKULAB_REQUIRE_TOOLS") == null)
                .as("This test needs " + what)
                .isTrue();
        assumeTrue(met, "This test needs " + what);
    }

    Terminal onJdk25() {
        String home = System.getenv("JAVA25_HOME");
        need(home != null && Files.isDirectory(Path.of(home)), "a JDK 25 in JAVA25_HOME");
        return new Terminal(folder, Path.of(home), prefix);
    }

    Terminal asOrdinaryUser() throws IOException, InterruptedException {
        if (!ROOT) {
            return this;
        }
        Terminal nobody =
                new Terminal(folder, jdk, List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"));
        need(
                has("setpriv")
                        && nobody.run("test", "-x", jdk.resolve("bin/java")).status() == 0,
                "setpriv, and a JDK that any user can run");
        return nobody;
    }

    boolean has(String program) throws IOException, InterruptedException {
        return run("sh", "-c", "command -v \"$0\"", program).status() == 0;
    }

    /** The command, not yet started. */
    ProcessBuilder prepare(Object... words) {
        List<String> command = new ArrayList<>(prefix);
        Arrays.stream(words).map(String::valueOf).forEach(command::add);
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().putAll(Map.of("LC_ALL", "C", "JAVA_HOME", jdk.toString()));
        return builder;
    }

    Ran run(Object... words) throws IOException, InterruptedException {
        Path log = Files.createTempFile("terminal", ".log");
        ProcessBuilder builder = prepare(words).redirectOutput(log.toFile());
        Process process = builder.start();
        try {
            process.getOutputStream().close();
            assertThat(process.waitFor(15, TimeUnit.MINUTES))
                    .as("%s ends", builder.command())
                    .isTrue();
            // Windows may not write UTF-8.
            String output = new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
            return new Ran(process.exitValue(), output.replaceAll("Picked up JAVA_TOOL.*\\n", ""));
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
            Files.delete(log);
        }
    }
}
