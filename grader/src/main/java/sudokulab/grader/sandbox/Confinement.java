package sudokulab.grader.sandbox;

import java.nio.file.Path;
import java.util.List;

/** One level of isolation: how it starts a JVM. */
interface Confinement {
    /** The command, up to the JVM's general options. It sets the class path. */
    List<String> command(Job job);

    /** A file of the JDK or of the sandbox's own, or the job's folder, as the program sees it. */
    default String seen(Job job, Path path) {
        return path.toString();
    }

    /** How many processes the command makes. */
    default int processes() {
        return 1;
    }
}
