package sudokulab.benchmark.solver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import sudokulab.reference.fast.Candidates;

/** The program {@code cadical} with its default settings. Writing its input and reading its output are not timed. */
final class Cadical extends Peer {
    private static final int SATISFIABLE = 10;
    private static final int UNSATISFIABLE = 20;

    private final Path scratch;

    /** The least time that the program takes to start and end, which a warm measure must not hold against it. */
    final double startSeconds;

    private Cadical(Path scratch, double startSeconds) {
        this.scratch = scratch;
        this.startSeconds = startSeconds;
    }

    /** Nothing if the program is not on the PATH. */
    static Optional<Cadical> find(Path scratch) throws InterruptedException {
        double least = Double.MAX_VALUE;
        try {
            for (int i = 0; i < 10; i++) {
                least = Math.min(
                        least, Launch.of(scratch, 10, "cadical", "--version").seconds());
            }
        } catch (IOException missing) {
            return Optional.empty();
        }
        return Optional.of(new Cadical(scratch, least));
    }

    @Override
    public String name() {
        return "CaDiCaL";
    }

    @Override
    Attempt search(Candidates candidates, double capSeconds) throws IOException, InterruptedException {
        Formula formula = new Formula(candidates);
        Files.writeString(scratch.resolve("puzzle.cnf"), formula.dimacs());
        // Its own limit ends it even if the benchmark is killed.
        String ownLimit = Long.toString((long) capSeconds + 5);
        Launch run = Launch.of(scratch, capSeconds + startSeconds, "cadical", "-q", "-t", ownLimit, "puzzle.cnf");
        double seconds = Math.max(0, run.seconds() - startSeconds);
        if (!run.finished() || run.status() == UNSATISFIABLE) {
            return new Attempt(run.finished(), Optional.empty(), seconds);
        }
        if (run.status() != SATISFIABLE) {
            throw new IOException("cadical ended with status " + run.status() + ": " + run.output());
        }
        Set<String> literals = run.output().stream()
                .filter(line -> line.startsWith("v "))
                .flatMap(line -> Arrays.stream(line.split(" ")))
                .collect(Collectors.toSet());
        return new Attempt(true, Optional.of(formula.grid(v -> literals.contains(Integer.toString(v)))), seconds);
    }
}
