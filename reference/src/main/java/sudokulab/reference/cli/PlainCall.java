package sudokulab.reference.cli;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;
import sudokulab.kit.SolutionFile;
import sudokulab.kit.Violation;

/**
 * The short way through {@code reference X.txt}, as a grader calls it. Most puzzles take less time than a JVM needs to
 * set up an option parser, a regular expression or its first lambda, so this class uses none of them. It takes only a
 * clean file in the course's form, and leaves all else, every complaint included, to {@link SolveCommand}.
 */
final class PlainCall {
    private static final int MOST_BYTES = 1 << 16;
    private static final int LARGEST_SIZE = 64;

    /** More searches than this gain little, and each needs memory of its own. */
    private static final int MOST_THREADS = 8;

    private static final long BYTES_PER_THREAD = 128L << 20;

    private PlainCall() {}

    /** Returns false if it has printed nothing and the call is still to be answered. */
    static boolean answered(String name, PrintWriter out, PrintWriter err) {
        File file = new File(name);
        if (name.startsWith("-") || !name.endsWith(".txt") || !file.isFile() || file.length() > MOST_BYTES) {
            return false;
        }
        try (InputStream in = new FileInputStream(file)) {
            Optional<Grid> puzzle = parse(in.readAllBytes());
            if (puzzle.isEmpty()) {
                return false;
            }
            Stopwatch stopwatch = new Stopwatch(file.getPath(), Stopwatch.NO_LIMIT, err);
            Optional<Grid> answer =
                    Algorithm.fast(puzzle.get(), defaultThreads(), stopwatch).answer();
            Path solutionFile = SolutionFile.beside(file.toPath());
            try (OutputStream solution = new FileOutputStream(solutionFile.toFile())) {
                solution.write(fileText(answer).getBytes(StandardCharsets.UTF_8));
            }
            show(file.toPath(), puzzle.get(), answer, out);
            out.println("Wrote " + solutionFile);
            return true;
        } catch (IOException toBeExplained) {
            return false;
        }
    }

    static int defaultThreads() {
        Runtime runtime = Runtime.getRuntime();
        long roomFor = Math.max(1, Math.min(MOST_THREADS, runtime.maxMemory() / BYTES_PER_THREAD));
        return (int) Math.min(runtime.availableProcessors(), roomFor);
    }

    static String fileText(Optional<Grid> answer) {
        return answer.isPresent() ? SolutionFile.rows(answer.get()) : "-1\n";
    }

    /** Prints the answer to a file of one puzzle. */
    static void show(Path file, Grid puzzle, Optional<Grid> answer, PrintWriter out) {
        if (answer.isPresent()) {
            int blanks = answer.get().blanks();
            out.print(answer.get());
            out.println(file + (blanks == 0 ? ": solved." : ": stuck, with " + blanks + " blanks left."));
            return;
        }
        List<Violation> repeats = Rules.repeats(puzzle);
        String why = repeats.isEmpty()
                ? "."
                : ", as the clues break the rules. " + repeats.get(0).message();
        out.println(file + ": no solution" + why);
    }

    /** The size alone on a line, then a line of numbers for each row, and nothing else but white space. */
    static Optional<Grid> parse(byte[] text) {
        int[] numbers = new int[text.length + 1];
        int count = 0;
        int lineStart = 0;
        int digits = 0;
        for (int i = 0; i <= text.length; i++) {
            int symbol = i < text.length ? text[i] : '\n';
            if (symbol >= '0' && symbol <= '9') {
                numbers[count] = 10 * numbers[count] + symbol - '0';
                if (++digits > 2 || numbers[count] > (count == 0 ? LARGEST_SIZE : numbers[0])) {
                    return Optional.empty();
                }
                continue;
            }
            count += digits > 0 ? 1 : 0;
            digits = 0;
            if (symbol == '\n' || symbol == '\r') {
                if (count != lineStart && count - lineStart != (lineStart == 0 ? 1 : numbers[0])) {
                    return Optional.empty();
                }
                lineStart = count;
            } else if (symbol != ' ' && symbol != '\t') {
                return Optional.empty();
            }
        }
        return Grid.isSize(numbers[0]) && count == 1 + numbers[0] * numbers[0]
                ? Optional.of(Grid.of(Arrays.copyOfRange(numbers, 1, count)))
                : Optional.empty();
    }
}
