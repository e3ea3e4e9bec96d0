package sudokulab.benchmark.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Prints the grader's speed and repeatability. Run it from the root of a built checkout. */
public final class GradingBenchmark {
    private static final List<String> PARTS = List.of("class", "quick", "check", "scale", "loop", "repeat");

    private GradingBenchmark() {}

    /** Takes a new folder to work in, then the parts to run, or none for all. */
    public static void main(String[] args) throws IOException, InterruptedException {
        List<String> parts = args.length > 1 ? List.of(args).subList(1, args.length) : PARTS;
        if (args.length == 0 || Files.exists(Path.of(args[0])) || !PARTS.containsAll(parts)) {
            System.err.println("Usage: GradingBenchmark NEW_FOLDER [" + String.join("] [", PARTS) + "]");
            System.exit(2);
        }
        Workbench bench = new Workbench(
                Path.of("").toAbsolutePath(),
                Files.createDirectories(Path.of(args[0]).toAbsolutePath()));
        for (String part : parts) {
            switch (part) {
                case "class" -> new UsualClass(bench).againstBaseline();
                case "quick" -> new QuickClass(bench).againstBareRuns();
                case "check" -> new StudentCheck(bench).againstBaseline();
                case "scale" -> new Scale(bench).run();
                case "loop" -> new UsualClass(bench).againstShellLoop();
                default -> new UsualClass(bench).repeat();
            }
        }
    }
}
