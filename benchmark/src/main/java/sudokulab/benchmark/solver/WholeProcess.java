package sudokulab.benchmark.solver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import sudokulab.benchmark.solver.Contender.Attempt;
import sudokulab.benchmark.solver.Sets.Named;
import sudokulab.formats.PuzzleFiles;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;

/** Times {@code java -jar reference.jar X.txt} against CaDiCaL's process plus a JVM that runs an empty jar. */
record WholeProcess(Path referenceJar, Cadical cadical, Path scratch) {
    private static final int RUNS = 5;

    /** The main class of the empty jar. */
    static final class Idle {
        private Idle() {}

        public static void main(String[] args) {}
    }

    /** Medians, in seconds. */
    record Times(double ours, double cadical, double jvm) {
        double ratio() {
            return (cadical + jvm) / ours;
        }

        @Override
        public String toString() {
            return String.format(
                    Locale.ROOT, "fast %5.0f ms, CaDiCaL %5.0f ms, JVM %3.0f ms", ours * 1e3, cadical * 1e3, jvm * 1e3);
        }
    }

    /** The three take turns, so that a busy moment weighs on all alike. */
    Times measure(Named file) throws IOException, InterruptedException {
        Grid puzzle = file.puzzles().get(0);
        Files.writeString(scratch.resolve("puzzle.txt"), PuzzleFiles.courseFormat(puzzle));
        Path solution = scratch.resolve("puzzleSolution.txt");
        writeIdleJar();
        double[] ours = new double[RUNS];
        double[] theirs = new double[RUNS];
        double[] idle = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            Files.deleteIfExists(solution);
            ours[run] = Launch.ofJar(scratch, referenceJar, "puzzle.txt").seconds();
            idle[run] = Launch.ofJar(scratch, Path.of("idle.jar"), "puzzle.txt").seconds();
            Attempt peer = cadical.attempt(puzzle, Score.CAP_SECONDS);
            theirs[run] = peer.seconds() + cadical.startSeconds;
            Optional<Grid> answer = PuzzleFiles.readSolution(solution);
            if (!answer.stream().allMatch(grid -> Rules.solves(puzzle, grid))
                    || !peer.answer().stream().allMatch(grid -> Rules.solves(puzzle, grid))
                    || (peer.finished() && peer.answer().isPresent() != answer.isPresent())) {
                throw new IOException("The reference or CaDiCaL gave a wrong answer for " + file.name() + ".");
            }
        }
        return new Times(median(ours), median(theirs), median(idle));
    }

    private void writeIdleJar() throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, Idle.class.getName());
        String entry = Idle.class.getName().replace('.', '/') + ".class";
        try (var jar = new JarOutputStream(Files.newOutputStream(scratch.resolve("idle.jar")), manifest);
                var bytes = Idle.class.getResourceAsStream("/" + entry)) {
            jar.putNextEntry(new JarEntry(entry));
            bytes.transferTo(jar);
        }
    }

    static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
