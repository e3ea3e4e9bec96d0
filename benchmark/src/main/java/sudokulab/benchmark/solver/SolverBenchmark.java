package sudokulab.benchmark.solver;

import static sudokulab.benchmark.solver.Score.UNLIMITED;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import sudokulab.benchmark.solver.Sets.Named;
import sudokulab.formats.files.Scratch;
import sudokulab.kit.BadFile;
import sudokulab.kit.Grid;

/** Runs the fast solver and its peers on every set, checks each answer, and prints each target as met or missed. */
public final class SolverBenchmark {
    private static final String USAGE = """
            Usage, from the checkout: java -jar benchmark/target/benchmark.jar [FOLDER]
            Times the fast solver beside dancing links, Sat4j, Choco and cadical.
            It takes about eight minutes.
            FOLDER holds the public sets that docs/figures.md names. Without it, sets are generated.

            Example:
              java -jar benchmark/target/benchmark.jar puzzles/benchmark""";

    /** What Sat4j and Choco get for a set of large boards: the whole of it would take them far too long. */
    private static final double SAMPLE_SECONDS = 2;

    private static final double WARM_UP_SECONDS = 1.5;
    private static final int PASSES = 3;
    /** How many puzzles a large file has. */
    private static final int LINES = 500_000;

    private final Contender ours = new Ours(1);
    private final Contender oursOnTwo = new Ours(2);
    private final List<Contender> javaPeers = List.of(new Sat4j(), new Choco());
    private final Targets targets = new Targets();
    private final Cadical cadical;
    private final Path scratch;
    private final Path referenceJar =
            Path.of("reference", "target", "reference.jar").toAbsolutePath();

    private SolverBenchmark(Path scratch) throws IOException, InterruptedException {
        this.scratch = scratch;
        cadical = Cadical.find(scratch)
                .orElseThrow(() -> new IOException("cadical is not on the PATH. On Debian: apt install cadical"));
        if (!Files.exists(referenceJar)) {
            throw new BadFile(referenceJar, "no such file. Build the project, and run this from the checkout.");
        }
    }

    /**
     * Exits with 0 whether or not the targets are met, and with 2 if the run could not be made or an answer is wrong.
     */
    public static void main(String[] args) throws InterruptedException {
        if (args.length > 1 || (args.length == 1 && args[0].startsWith("-"))) {
            System.out.println(USAGE);
            System.exit(args[0].matches("-h|--help") ? 0 : 2);
        }
        try (Scratch scratch = Scratch.create()) {
            say(args.length == 0 ? "Generating the sets." : "Reading the sets.");
            new SolverBenchmark(scratch.path()).run(args.length == 0 ? OwnSets.all() : Sets.read(Path.of(args[0])));
        } catch (IOException failure) {
            System.err.println(failure.getMessage());
            System.exit(2);
        }
    }

    private void run(Sets sets) throws IOException, InterruptedException {
        say(
                "Java %s, %d cores. Times are by the wall clock.",
                Runtime.version(), Runtime.getRuntime().availableProcessors());
        say("Peers get the same presolve. A puzzle is capped at %.0f s, and counts as that.", Score.CAP_SECONDS);
        for (Named set : sets.small()) {
            small(set);
        }
        largeFile(sets.small().get(0));
        warmUp(ours, List.of(OwnSets.holes(25, 45, -1), OwnSets.holes(36, 45, -1)));
        large(sets.holes25(), 4);
        large(sets.hard25(), 1);
        Score hardest = score(oursOnTwo, sets.hard25().puzzles(), UNLIMITED, "");
        String verdict = hardest.solved() == hardest.tried() ? "met" : "MISSED";
        targets.add(sets.hard25().name(), "each within 10 s, on two threads", hardest.share(), verdict);
        for (Named set : sets.holes36()) {
            large(set, 2);
        }
        heading(sets.hard36().name());
        Score reach = score(oursOnTwo, sets.hard36().puzzles(), UNLIMITED, "");
        score(cadical, sets.hard36().puzzles().subList(0, 1), UNLIMITED, "  (the first only)");
        targets.add(sets.hard36().name(), "none; within the cap, on two threads", reach.share(), "");
        wholeProcess(sets.singleFiles());
        say("%nTargets%n%s", targets);
    }

    private void small(Named set) throws IOException, InterruptedException {
        heading(set.name() + ", median of " + PASSES + " or more warm passes");
        double rate = rate(ours, set.puzzles());
        Contender links = new TeachingLinks();
        targets.ratio(set.name(), links.name(), 4, rate / rate(links, set.puzzles()));
        for (Contender peer : javaPeers) {
            targets.ratio(set.name(), peer.name(), 20, rate / rate(peer, set.puzzles()));
        }
    }

    private static double rate(Contender contender, List<Grid> puzzles) throws IOException, InterruptedException {
        warmUp(contender, puzzles);
        List<Double> rates = new ArrayList<>();
        long start = System.nanoTime();
        while (rates.size() < PASSES || Contender.secondsSince(start) < WARM_UP_SECONDS) {
            rates.add(Score.of(contender, puzzles, UNLIMITED).perSecond());
        }
        rates.sort(Comparator.naturalOrder());
        say("  %-16s %,9.0f puzzles/s", contender.name(), rates.get(rates.size() / 2));
        return rates.get(rates.size() / 2);
    }

    private void largeFile(Named set) throws IOException, InterruptedException {
        heading("A large file as a whole process, median of " + PASSES + " runs");
        LargeFile file = LargeFile.write(set, LINES, scratch);
        double[] seconds = new double[PASSES];
        for (int run = 0; run < PASSES; run++) {
            seconds[run] = file.secondsFor(referenceJar, scratch);
        }
        say("  %-16s %,d puzzles in %.2f s", set.name(), LINES, WholeProcess.median(seconds));
    }

    private void large(Named set, double wanted) throws IOException, InterruptedException {
        heading(set.name());
        Score own = score(ours, set.puzzles(), UNLIMITED, "");
        targets.totalTime(set.name(), cadical.name(), wanted, score(cadical, set.puzzles(), UNLIMITED, ""), own);
        for (Contender peer : javaPeers) {
            String note =
                    String.format(Locale.ROOT, "  (a sample: capped at, and stopped after, %.0f s)", SAMPLE_SECONDS);
            score(peer, set.puzzles(), SAMPLE_SECONDS, note);
        }
    }

    private void wholeProcess(List<Named> files) throws IOException, InterruptedException {
        heading("Whole process, medians");
        for (Named file : files) {
            WholeProcess.Times times = new WholeProcess(referenceJar, cadical, scratch).measure(file);
            say("  %-24s %s, ratio %.2f", file.name(), times, times.ratio());
        }
    }

    private static void warmUp(Contender contender, List<Grid> puzzles) throws IOException, InterruptedException {
        long start = System.nanoTime();
        while (Contender.secondsSince(start) < WARM_UP_SECONDS) {
            Score.of(contender, puzzles, WARM_UP_SECONDS);
        }
    }

    /** Measures the contender, and prints its row. */
    private static Score score(Contender contender, List<Grid> puzzles, double allowance, String note)
            throws IOException, InterruptedException {
        Score score = Score.of(contender, puzzles, allowance);
        say("  %-16s %s%s", contender.name(), score, note);
        return score;
    }

    /** The load shows the reader whether the machine had other work. */
    private static void heading(String title) {
        double load = ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage();
        say(load < 0 ? "%n%s" : "%n%s (load average %.1f)", title, load);
    }

    private static void say(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
