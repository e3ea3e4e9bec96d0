package sudokulab.benchmark.grading;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/** Prints the grader's speed and repeatability against their targets. Run it from the root of a built checkout. */
public final class GradingBenchmark {
    private static final int CLASS_SIZE = 120;

    /** The shell loop needs nearly two minutes for a plain backtracker, so it gets only the start of the class. */
    private static final int LOOP_SIZE = 4;

    private static final int REPEAT_SIZE = 7;
    private static final int CORES = Runtime.getRuntime().availableProcessors();
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Path checkout = Path.of("").toAbsolutePath();
    private final MadeUpClass classes = new MadeUpClass(checkout);
    private final Path work;

    private GradingBenchmark(Path work) {
        this.work = work;
    }

    /** Takes a new folder to work in, then any of {@code class}, {@code loop}, {@code scale} and {@code repeat}. */
    public static void main(String[] args) throws IOException, InterruptedException {
        List<String> all = List.of("class", "loop", "scale", "repeat");
        List<String> parts = args.length > 1 ? List.of(args).subList(1, args.length) : all;
        if (args.length == 0 || Files.exists(Path.of(args[0])) || !all.containsAll(parts)) {
            System.err.println("Usage: GradingBenchmark NEW_FOLDER [class] [loop] [scale] [repeat]");
            System.exit(2);
        }
        GradingBenchmark benchmark =
                new GradingBenchmark(Files.createDirectories(Path.of(args[0]).toAbsolutePath()));
        for (String part : parts) {
            switch (part) {
                case "class" -> benchmark.wholeClass();
                case "loop" -> benchmark.againstShellLoop();
                case "scale" -> benchmark.scale();
                default -> benchmark.repeat();
            }
        }
    }

    private void wholeClass() throws IOException, InterruptedException {
        Path submissions = classes.realistic(work.resolve("class"), CLASS_SIZE);
        Path out = work.resolve("class-out");
        double first = grade(submissions, out);
        double cpu = 0;
        try (Stream<Path> files = Files.list(out.resolve("state/evidence"))) {
            for (Path file : files.toList()) {
                cpu += JSON.readTree(file.toFile()).findValues("millis").stream()
                                .mapToDouble(JsonNode::asDouble)
                                .sum()
                        / 1000;
            }
        }
        double overhead = first / (cpu / CORES);
        report(
                overhead <= 1.2,
                "wall time over (programs' CPU time / cores): %.0f s over (%.0f s / %d) = %.2f; target 1.2",
                first,
                cpu,
                CORES,
                overhead);
        double again = grade(submissions, out);
        report(
                again < 0.03 * first,
                "unchanged regrade of %d: %.1f s = %.1f%% of the first run; target 3%%",
                CLASS_SIZE,
                again,
                100 * again / first);
    }

    private void againstShellLoop() throws IOException, InterruptedException {
        Path submissions = classes.realistic(work.resolve("loop"), LOOP_SIZE);
        double ours = grade(submissions, work.resolve("loop-out"));
        Path script = Files.writeString(work.resolve("loop.sh"), MadeUpClass.resource("loop.sh"));
        List<Object> command = new ArrayList<>(List.of(
                "sh", script, submissions, checkout.resolve("testdata/hidden/csse413"), work.resolve("loop-work")));
        for (JsonNode section : JSON.readTree(
                        checkout.resolve("assignments/csse413/rubric.json").toFile())
                .get("sections")) {
            if (section.has("seconds")) {
                command.add(
                        section.get("id").asText() + ":" + section.get("seconds") + ":" + section.get("heapMegabytes"));
            }
        }
        double loop = seconds(command);
        report(
                loop >= 8 * ours,
                "shell loop on the first %d: %.0f s against %.1f s = %.1fx; target 8x",
                LOOP_SIZE,
                loop,
                ours,
                loop / ours);
    }

    /** With one puzzle and no large boards, so that the grader's own work weighs as much as it can. */
    private void scale() throws IOException, InterruptedException {
        Path assignment = Files.createDirectories(work.resolve("quick"));
        JsonNode rubric = JSON.readTree(
                checkout.resolve("assignments/csse413/rubric.json").toFile());
        for (var sections = rubric.get("sections").iterator(); sections.hasNext(); ) {
            if (!Set.of("9x9", "format", "essay")
                    .contains(sections.next().get("id").asText())) {
                sections.remove();
            }
        }
        JSON.writeValue(assignment.resolve("rubric.json").toFile(), rubric);
        Path hidden = Files.createDirectories(assignment.resolve("hidden/9x9"));
        for (String name : List.of("sudoku9Medium.txt", "sudoku9MediumSolution.txt")) {
            Files.copy(checkout.resolve("testdata/public/csse413/9x9").resolve(name), hidden.resolve(name));
        }
        double small = grade(
                classes.quick(work.resolve("small"), CLASS_SIZE),
                work.resolve("small-out"),
                "--assignment",
                assignment);
        double large = grade(
                classes.quick(work.resolve("large"), 10 * CLASS_SIZE),
                work.resolve("large-out"),
                "--assignment",
                assignment);
        report(
                large <= 11 * small,
                "%d submissions against %d, in a 512 MB heap: %.0f s against %.0f s = %.1fx; target 11x",
                10 * CLASS_SIZE,
                CLASS_SIZE,
                large,
                small,
                large / small);
    }

    private void repeat() throws IOException, InterruptedException {
        Path submissions = classes.realistic(work.resolve("repeat"), REPEAT_SIZE);
        Set<List<Object>> outcomes = new HashSet<>();
        AtomicBoolean busy = new AtomicBoolean(true);
        try {
            for (int round = 0; round < 10; round++) {
                for (int core = 0; core < CORES && round == 5; core++) {
                    new Thread(() -> {
                                while (busy.get()) {
                                    Thread.onSpinWait();
                                }
                            })
                            .start();
                }
                Path out = work.resolve("repeat-out-" + round);
                grade(submissions, out);
                JsonNode results = JSON.readTree(out.resolve("results.json").toFile());
                outcomes.add(List.of(
                        results.findValues("score"), results.findValues("earned"), results.findValues("verdict")));
            }
        } finally {
            busy.set(false);
        }
        report(
                outcomes.size() == 1,
                "ten gradings of %d, five with every core busy: %d distinct set of scores and verdicts; target 1",
                REPEAT_SIZE,
                outcomes.size());
    }

    private double grade(Path submissions, Path out, Object... options) throws IOException, InterruptedException {
        List<Object> command = new ArrayList<>(List.of(
                "java",
                "-Xmx512m",
                "-XX:TieredStopAtLevel=1",
                "-jar",
                checkout.resolve("grader/target/grader.jar"),
                "grade",
                submissions,
                "--no-near-misses",
                "--out",
                out));
        command.addAll(List.of(options));
        return seconds(command);
    }

    private double seconds(List<Object> command) throws IOException, InterruptedException {
        Path log = work.resolve("log.txt");
        long start = System.nanoTime();
        Process process = new ProcessBuilder(
                        command.stream().map(String::valueOf).toList())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
                .start();
        if (process.waitFor() != 0) {
            throw new IOException(command + " failed; see " + log);
        }
        return (System.nanoTime() - start) / 1e9;
    }

    private static void report(boolean met, String format, Object... values) {
        System.out.println((met ? "met     " : "MISSED  ") + String.format(Locale.ROOT, format, values));
    }
}
