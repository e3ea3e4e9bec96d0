package sudokulab.grader.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import sudokulab.grader.assignment.Home;
import sudokulab.grader.text.Printable;
import sudokulab.kit.BadFile;

/** The installation's reference.jar. The grader holds no solver, so it runs that jar for what needs one. */
record ReferenceJar(Path jar) {
    /** Finds it where a release or a clone has it. */
    static ReferenceJar in(Home home) throws BadFile {
        return Stream.of("lib/reference.jar", "reference/target/reference.jar")
                .map(home.folder()::resolve)
                .filter(Files::isRegularFile)
                .findFirst()
                .map(ReferenceJar::new)
                .orElseThrow(
                        () -> new BadFile(
                                home.folder(),
                                "reference.jar is missing here, and it makes the puzzles. Run this command through the launcher, \"sudokulab\"."));
    }

    /**
     * Runs one of its commands, passes on each line that it prints, and returns its exit status.
     *
     * @param cleanUp what to do if this JVM is ended meanwhile, as by Ctrl+C, once the command has stopped
     */
    int run(List<String> arguments, Consumer<String> out, Consumer<String> err, Runnable cleanUp)
            throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(java, "-jar", jar.toString()));
        command.addAll(arguments);
        Process process = new ProcessBuilder(command).start();
        Thread stop = new Thread(() -> {
            process.destroyForcibly().onExit().join();
            cleanUp.run();
        });
        Runtime.getRuntime().addShutdownHook(stop);
        Thread errors = new Thread(() -> relay(process.errorReader(), err));
        errors.start();
        relay(process.inputReader(), out);
        errors.join();
        return process.waitFor();
    }

    private static void relay(BufferedReader lines, Consumer<String> to) {
        try (lines) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                to.accept(Printable.lines(line));
            }
        } catch (IOException stopped) {
            // The command was ended from outside, which its exit status shows.
        }
    }
}
