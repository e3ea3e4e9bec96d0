package sudokulab.grader.commands.student;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import sudokulab.grader.execution.compile.Compilers;
import sudokulab.grader.execution.sandbox.Jdk;
import sudokulab.kit.BadFile;

/** The grader's compiler, on a student's own JDK. */
final class OwnJdk {
    private OwnJdk() {}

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

    /** Compiles texts, given by their paths, for one release of Java. */
    static Compilers.Compiled compile(Map<String, String> sources, int release)
            throws IOException, InterruptedException {
        return new Compilers(jdk(), Duration.ofMinutes(2)).compile(sources, Optional.empty(), release);
    }
}
