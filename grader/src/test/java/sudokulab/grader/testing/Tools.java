package sudokulab.grader.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** What some tests need beyond a JDK. Without it they skip, unless SUDOKULAB_REQUIRE_TOOLS is set. */
public final class Tools {
    private Tools() {}

    /** Goes on only if the need is met. */
    public static void need(boolean met, String what) {
        if (System.getenv("SUDOKULAB_REQUIRE_TOOLS") != null) {
            assertThat(met).as("This test needs " + what).isTrue();
        }
        assumeTrue(met, "This test needs " + what);
    }

    /** A program on the PATH. */
    public static Path program(String name) {
        Optional<Path> found = Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder, name))
                .filter(Files::isExecutable)
                .findFirst();
        need(found.isPresent(), name + " on the PATH");
        return found.orElseThrow();
    }

    /** A JDK 25, named by JAVA25_HOME. */
    public static Path jdk25() {
        String home = System.getenv("JAVA25_HOME");
        need(home != null && Files.isDirectory(Path.of(home)), "a JDK 25 in JAVA25_HOME");
        return Path.of(home);
    }
}
