package sudokulab.reference.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sudokulab.formats.PuzzleReader;
import sudokulab.kit.BadFile;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;
import sudokulab.kit.SolutionFile;
import sudokulab.kit.Violation;
import sudokulab.reference.hp41.Sdk;
import sudokulab.reference.solve.Algorithm;
import sudokulab.reference.solve.DraftFile;
import sudokulab.reference.solve.ManyPuzzles;
import sudokulab.reference.solve.OrderedWriter;
import sudokulab.reference.solve.OutOfTime;
import sudokulab.reference.solve.SolveTotals;
import sudokulab.reference.solve.Stopwatch;
import sudokulab.reference.trace.SolverWork;

@Command(
        name = "solve",
        description = {
            "Solves X.txt, and writes the solution or -1 to XSolution.txt.",
            "A file of many puzzles gets a line for each."
        },
        footer = "  reference solve --algorithm backtracking --stats sudoku9Hard.txt")
final class SolveCommand extends Subcommand {
    private static final int MOST_JOBS = 64;

    /** More searches than this gain little, and each needs memory of its own. */
    private static final int MOST_THREADS = 8;

    private static final long BYTES_PER_THREAD = 128L << 20;

    @Option(
            names = "--algorithm",
            paramLabel = "NAME",
            description = "${COMPLETION-CANDIDATES}. Default: ${DEFAULT-VALUE}.")
    private Algorithm algorithm = Algorithm.DEFAULT;

    @Option(
            names = "--by",
            paramLabel = "columns|rows",
            description = "How hp41 stores the board. Default: ${DEFAULT-VALUE}.")
    private Sdk.Storage storage = Sdk.Storage.COLUMNS;

    @Option(names = "--stats", description = "Print how much the solver searched, and for how long.")
    private boolean stats;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            converter = Seconds.class,
            description = "Give up on a puzzle after this long: say \"unknown\", write no file and exit with 1.")
    private double timeLimit = Stopwatch.NO_LIMIT;

    @Option(names = "--jobs", paramLabel = "N", description = "Threads to use. Default: the cores, up to 8.")
    private int jobs = defaultThreads();

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Puzzle files, in any form that is read.")
    private List<Path> files;

    @Override
    public Integer call() {
        if (algorithm != Algorithm.HP41 && spec.commandLine().getParseResult().hasMatchedOption("--by")) {
            throw badUsage("--by goes only with --algorithm hp41.");
        }
        if (jobs < 1 || jobs > MOST_JOBS) {
            throw badUsage("--jobs is 1 to " + MOST_JOBS + ", not " + jobs + ".");
        }
        return solve(files, out(), err());
    }

    /** A bad file does not stop the others. */
    int solve(List<Path> puzzleFiles, PrintWriter out, PrintWriter err) {
        // *.txt also names the solution files of an earlier run.
        List<Path> outputs = puzzleFiles.stream().map(SolutionFile::beside).toList();
        int status = ExitCode.OK;
        for (Path file : puzzleFiles) {
            try {
                if (!outputs.contains(file)) {
                    solveFile(file, out, err);
                }
            } catch (IOException failure) {
                status = ExitStatus.badFile(failure, err);
            } catch (OutOfTime unknown) {
                status = Math.max(status, ExitStatus.outOfTime(unknown, out));
            }
        }
        return status;
    }

    private void solveFile(Path file, PrintWriter out, PrintWriter err) throws IOException {
        SolveTotals totals = new SolveTotals();
        try (PuzzleReader reader = new PuzzleReader(file)) {
            Grid first = reader.next().orElseThrow(() -> new BadFile(file, "there is no board in it."));
            int firstLine = reader.line();
            Optional<Grid> next = reader.next();
            try (DraftFile output = new DraftFile(SolutionFile.beside(file))) {
                if (next.isEmpty()) {
                    Optional<Grid> answer = answer(first, jobs, file.toString(), totals, err);
                    output.write(answer.map(SolutionFile::rows).orElse("-1\n"));
                    show(file, first, answer, out);
                } else {
                    try (OrderedWriter lines = new OrderedWriter(output, jobs)) {
                        ManyPuzzles many = new ManyPuzzles(
                                file,
                                lines,
                                totals,
                                algorithm,
                                (puzzle, subject) -> answer(puzzle, 1, subject, totals, err));
                        many.add(first, firstLine);
                        many.add(next.get(), reader.line());
                        many.finish(reader, err);
                    }
                    out.println(file + ": " + totals.outcomes());
                }
                output.finish();
            }
        }
        if (stats) {
            out.println(totals.work(algorithm));
        }
        out.println("Wrote " + SolutionFile.beside(file));
    }

    private Optional<Grid> answer(Grid puzzle, int threads, String subject, SolveTotals totals, PrintWriter err) {
        long start = System.nanoTime();
        SolverWork work = algorithm.run(puzzle, storage, threads, new Stopwatch(subject, timeLimit, err));
        totals.add(work, System.nanoTime() - start);
        return work.answer();
    }

    private static int defaultThreads() {
        Runtime runtime = Runtime.getRuntime();
        long roomFor = Math.max(1, Math.min(MOST_THREADS, runtime.maxMemory() / BYTES_PER_THREAD));
        return (int) Math.min(runtime.availableProcessors(), roomFor);
    }

    /** Prints the answer to a file of one puzzle. */
    private static void show(Path file, Grid puzzle, Optional<Grid> answer, PrintWriter out) {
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
}
