package sudokulab.grader.execution.java;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import sudokulab.formats.assignment.Starter;
import sudokulab.formats.files.Traces;
import sudokulab.grader.execution.Programs;
import sudokulab.grader.execution.compile.Builder;
import sudokulab.grader.execution.compile.Compilers;
import sudokulab.grader.execution.compile.GivenFiles;
import sudokulab.grader.execution.sandbox.Sandbox;
import sudokulab.grader.model.HandedFile;

/** Compiles Java submissions with warm compilers, and runs them in a JVM each. */
public record JavaToolchain(Sandbox sandbox, Compilers compilers, GivenFiles starter, Traces traces) {
    private static final int COMPILE_SECONDS = 60;

    /** For one assignment. The time for compiling is multiplied by {@code speedFactor}. */
    public static JavaToolchain open(Sandbox sandbox, double speedFactor, Starter starter, Traces traces) {
        Duration limit = Duration.ofMillis(Math.round(COMPILE_SECONDS * 1000 * speedFactor));
        return new JavaToolchain(sandbox, new Compilers(sandbox.jdk(), limit), new GivenFiles(starter), traces);
    }

    /**
     * Builds a submission. Any number of threads may do so.
     *
     * @param entryPoint the only program to keep, if the instructor named one
     * @param scratch a folder for what is built, which lasts as long as the programs are run
     */
    public Programs build(List<HandedFile> files, Optional<String> entryPoint, Path scratch)
            throws IOException, InterruptedException {
        return new Builder(compilers, starter, scratch, program -> new JavaProgram(program, sandbox, traces))
                .build(files, entryPoint);
    }
}
