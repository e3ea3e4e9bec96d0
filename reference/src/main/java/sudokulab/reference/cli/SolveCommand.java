package sudokulab.reference.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudokulab.formats.Format;
import sudokulab.formats.PuzzleReader;
import sudokulab.kit.BadFile;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;
import sudokulab.kit.SolutionFile;
import sudokulab.reference.hp41.Sdk;
import sudokulab.reference.trace.Work;

@Command(
        name = "solve",
        description = {
            "Solves X.txt, and writes the solution or -1 to XSolution.txt.",
            "A file of many puzzles gets a line for each."
        },
        footer = "  reference solve --algorithm backtracking --stats sudoku9Hard.txt")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class SolveCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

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

    @Option(names = "--stats", description = "Print placements, backtracks and time.")
    private boolean stats;

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Puzzle files, in any form that is read.")
    private List<Path> files;

    @Override
    public Integer call() {
        if (algorithm != Algorithm.HP41 && spec.commandLine().getParseResult().hasMatchedOption("--by")) {
            throw new ParameterException(spec.commandLine(), "--by goes only with --algorithm hp41.");
        }
        return solve(files, spec.commandLine().getOut(), spec.commandLine().getErr());
    }

    /** A bad file does not stop the others. */
    int solve(List<Path> puzzleFiles, PrintWriter out, PrintWriter err) {
        // *.txt also names the solution files of an earlier run.
        List<Path> outputs = puzzleFiles.stream().map(SolutionFile::beside).toList();
        int status = ExitCode.OK;
        for (Path file : puzzleFiles) {
            try {
                if (!outputs.contains(file)) {
                    solveFile(file, out);
                }
            } catch (IOException failure) {
                status = Failures.badFile(failure, err);
            }
        }
        return status;
    }

    private void solveFile(Path file, PrintWriter out) throws IOException {
        Totals totals = new Totals();
        try (PuzzleReader reader = new PuzzleReader(file)) {
            Grid first = reader.next().orElseThrow(() -> new BadFile(file, "there is no board in it."));
            Optional<Grid> next = reader.next();
            try (Draft output = new Draft(SolutionFile.beside(file))) {
                Optional<Grid> answer = totals.solve(first);
                if (next.isEmpty()) {
                    output.write(answer.map(SolutionFile::rows).orElse("-1\n"));
                    out.print(answer.map(Grid::toString).orElse(""));
                    out.println(file + ": " + outcome(first, answer));
                } else {
                    output.write(line(answer));
                    for (; next.isPresent(); next = reader.next()) {
                        output.write(line(totals.solve(next.get())));
                    }
                    out.println(file + ": " + totals.outcomes());
                }
                output.finish();
            }
        }
        if (stats) {
            out.println(totals.work());
        }
        out.println("Wrote " + SolutionFile.beside(file));
    }

    private static String line(Optional<Grid> answer) {
        return answer.map(Format.LINE::write).orElse("-1\n");
    }

    private static String outcome(Grid puzzle, Optional<Grid> answer) {
        if (answer.isPresent()) {
            int blanks = answer.get().blanks();
            return blanks == 0 ? "solved." : "stuck, with " + blanks + " blanks left.";
        }
        return Rules.repeats(puzzle).stream()
                .findFirst()
                .map(repeat -> "no solution, as the clues break the rules. " + repeat.message())
                .orElse("no solution.");
    }

    /** Sums over the puzzles of one file. */
    private final class Totals {
        private long solved;
        private long stuck;
        private long unsolvable;
        private long placements;
        private long backtracks;
        private long nanos;

        Optional<Grid> solve(Grid puzzle) {
            long start = System.nanoTime();
            Work work = algorithm.run(puzzle, storage);
            nanos += System.nanoTime() - start;
            placements += work.placements();
            backtracks += work.backtracks();
            if (work.answer().isEmpty()) {
                unsolvable++;
            } else if (work.answer().get().blanks() > 0) {
                stuck++;
            } else {
                solved++;
            }
            return work.answer();
        }

        String outcomes() {
            return String.format(
                    Locale.ROOT, "%,d solved, %,d stuck, %,d with no solution.", solved, stuck, unsolvable);
        }

        String work() {
            return String.format(
                    Locale.ROOT,
                    "%s: %,d placements, %,d backtracks, %,.1f ms",
                    algorithm,
                    placements,
                    backtracks,
                    nanos / 1e6);
        }
    }
}
