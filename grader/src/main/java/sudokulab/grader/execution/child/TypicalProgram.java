package sudokulab.grader.execution.child;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.File;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.Scanner;
import java.util.StringTokenizer;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Uses the parts of the JDK that students' programs and the workers use, so that a JVM can list the classes which that loads. */
public final class TypicalProgram {
    private TypicalProgram() {}

    private record Cell(int row, int column) {}

    /** Writes a file in the working folder, and reads it in the usual ways. */
    public static void main(String[] args) throws IOException {
        File file = new File("board.txt");
        try (PrintWriter out = new PrintWriter(new BufferedWriter(new FileWriter(file, StandardCharsets.UTF_8)))) {
            out.printf("%d%n%2d %s%n", 2, 1, 0);
        }
        List<Cell> cells = new LinkedList<>();
        try (Scanner in = new Scanner(file, StandardCharsets.UTF_8);
                BufferedReader lines = new BufferedReader(new FileReader(file, StandardCharsets.UTF_8))) {
            while (in.hasNextInt()) {
                cells.add(new Cell(in.nextInt(), 0));
            }
            cells.add(new Cell(new StringTokenizer(lines.readLine()).countTokens(), 1));
        }
        Path copy = Files.writeString(Path.of("copy.txt"), Files.readString(file.toPath()));
        int[] values = Files.readAllLines(copy).stream()
                .flatMap(line -> Arrays.stream(line.trim().split("\\s+")))
                .filter(word -> word.matches("-?\\d+"))
                .mapToInt(Integer::parseInt)
                .toArray();
        Queue<Cell> queue = new PriorityQueue<>(Comparator.comparingInt(Cell::row));
        queue.addAll(new ArrayDeque<>(new HashSet<>(cells)));
        String row = IntStream.range(0, values.length).mapToObj(String::valueOf).collect(Collectors.joining(" "));
        System.out.printf("%s %s %s %.2f%n", row, queue, new TreeSet<>(List.of(1, 2)), Math.sqrt(values.length));
        System.out.println(new BitSet().cardinality() + " " + new Random(1).nextInt(9) + Arrays.toString(values));
        // The grader's own workers encode and seal their answers.
        Harness.seal(new byte[0], 0, Wire.encode(Wire.decode(Wire.encode(cells.get(0)), Cell.class)));
    }
}
