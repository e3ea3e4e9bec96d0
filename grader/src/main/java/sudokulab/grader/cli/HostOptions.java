package sudokulab.grader.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Option;
import sudokulab.grader.sandbox.Isolation;
import sudokulab.grader.sandbox.Jdk;

/** The options that choose how programs are run. */
final class HostOptions {
    @Option(
            names = "--isolation",
            paramLabel = "LEVEL",
            description = "auto (the default: the best that works here), bwrap, jvm, or none.")
    private Isolation isolation = Isolation.AUTO;

    @Option(
            names = "--java-home",
            paramLabel = "DIR",
            description = "The JDK that compiles and runs submissions. Default: the one that runs the grader.")
    private Optional<Path> javaHome = Optional.empty();

    Isolation isolation() {
        return isolation;
    }

    Jdk jdk() throws IOException {
        return javaHome.isPresent() ? Jdk.at(javaHome.get()) : Jdk.current();
    }
}
