package sudokulab.benchmark.solver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * One timed run of a program.
 *
 * @param finished false if the cap ended it
 */
record Launch(boolean finished, int status, List<String> output, double seconds) {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    /** Runs a jar, which must succeed. */
    static Launch ofJar(Path folder, Path jar, String... arguments) throws IOException, InterruptedException {
        String[] command = Stream.concat(Stream.of(JAVA, "-jar", jar.toString()), Stream.of(arguments))
                .toArray(String[]::new);
        Launch run = of(folder, 6 * Score.CAP_SECONDS, command);
        if (run.status() != 0) {
            throw new IOException(jar + (run.finished() ? " failed: " + run.output() : " did not finish."));
        }
        return run;
    }

    /** Runs the command in a scratch folder, where it also keeps the output. */
    static Launch of(Path folder, double capSeconds, String... command) throws IOException, InterruptedException {
        Path output = folder.resolve("output");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        long start = System.nanoTime();
        Process process = builder.start();
        try {
            boolean finished = process.waitFor((long) (capSeconds * 1e9), TimeUnit.NANOSECONDS);
            double seconds = Contender.secondsSince(start);
            return finished
                    ? new Launch(true, process.exitValue(), Files.readAllLines(output), seconds)
                    : new Launch(false, -1, List.of(), seconds);
        } finally {
            process.destroyForcibly().waitFor();
        }
    }
}
