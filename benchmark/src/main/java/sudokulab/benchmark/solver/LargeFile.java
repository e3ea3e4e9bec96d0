package sudokulab.benchmark.solver;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import sudokulab.benchmark.solver.Sets.Named;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;
import sudokulab.kit.SolutionFile;
import sudokulab.reference.fast.FastSolver;

/**
 * A file of many 9x9 puzzles, made from a smaller set by seeded symmetries. No two lines are the same, so that nothing
 * can be cached.
 *
 * @param expected what the solution file must hold: the set's solutions under the same symmetries
 */
record LargeFile(Path puzzles, Path expected) {
    /** Goes round the set until there are that many lines. */
    static LargeFile write(Named set, int lines, Path folder) throws IOException {
        List<int[]> solutions = uniqueSolutions(set);
        LargeFile file = new LargeFile(folder.resolve(set.name() + ".txt"), folder.resolve(set.name() + ".expected"));
        Random random = new Random(1);
        Set<Integer> hashes = new HashSet<>();
        try (Writer puzzles = Files.newBufferedWriter(file.puzzles);
                Writer expected = Files.newBufferedWriter(file.expected)) {
            while (hashes.size() < lines) {
                int index = hashes.size() % solutions.size();
                Symmetry symmetry = Symmetry.random(random);
                String line = symmetry.line(set.puzzles().get(index).toArray());
                if (hashes.add(line.hashCode())) {
                    puzzles.write(line);
                    expected.write(symmetry.line(solutions.get(index)));
                }
            }
        }
        return file;
    }

    private static List<int[]> uniqueSolutions(Named set) throws IOException {
        List<int[]> solutions = new ArrayList<>();
        for (Grid puzzle : set.puzzles()) {
            List<Grid> found = puzzle.size() == 9 ? new FastSolver().solutions(puzzle, 2) : List.of();
            if (found.size() != 1 || !Rules.solves(puzzle, found.get(0))) {
                throw new IOException(set.name() + ": puzzle " + (solutions.size() + 1)
                        + " is not a 9x9 board with exactly one solution.");
            }
            solutions.add(found.get(0).toArray());
        }
        return solutions;
    }

    /** The wall time of {@code java -jar JAR solve FILE}, whose output must be right byte for byte. */
    double secondsFor(Path jar, Path scratch) throws IOException, InterruptedException {
        Path written = SolutionFile.beside(puzzles);
        Files.deleteIfExists(written);
        double seconds = Launch.ofJar(
                        scratch, jar, "solve", puzzles.toAbsolutePath().toString())
                .seconds();
        if (!Files.exists(written) || Files.mismatch(written, expected) >= 0) {
            throw new IOException(jar + " gave a wrong answer for " + puzzles.getFileName() + ".");
        }
        return seconds;
    }

    /** Where each row, column and value comes from. */
    private record Symmetry(int[] rows, int[] columns, int[] values, boolean transposed) {
        static Symmetry random(Random random) {
            return new Symmetry(lines(random), lines(random), permutation(9, random), random.nextBoolean());
        }

        private static int[] lines(Random random) {
            int[] lines = new int[9];
            int next = 0;
            for (int band : permutation(3, random)) {
                for (int line : permutation(3, random)) {
                    lines[next++] = 3 * band + line;
                }
            }
            return lines;
        }

        private static int[] permutation(int length, Random random) {
            int[] order = new int[length];
            for (int i = 0; i < length; i++) {
                int other = random.nextInt(i + 1);
                order[i] = order[other];
                order[other] = i;
            }
            return order;
        }

        String line(int[] board) {
            StringBuilder line = new StringBuilder(82);
            for (int row : rows) {
                for (int column : columns) {
                    int value = board[transposed ? 9 * column + row : 9 * row + column];
                    line.append(value == Grid.BLANK ? '.' : (char) ('1' + values[value - 1]));
                }
            }
            return line.append('\n').toString();
        }
    }
}
