package sudokulab.reference.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import sudokulab.formats.Format;
import sudokulab.kit.Grid;
import sudokulab.kit.SolutionFile;
import sudokulab.reference.fast.FastSolver;
import sudokulab.reference.generate.SinglePuzzle;
import sudokulab.reference.measure.Technique;

@Command(
        name = "puzzle",
        description = "Prints one new puzzle that has one solution and needs a given technique.",
        footer = "  reference puzzle --size 16 --technique hidden-singles --seed exam --out q3.txt")
final class PuzzleCommand extends Subcommand {
    @Option(names = "--size", paramLabel = "N", description = Grid.SIZES + ". Default: ${DEFAULT-VALUE}.")
    private int size = 9;

    @Option(names = "--technique", required = true, paramLabel = "NAME", description = "${COMPLETION-CANDIDATES}.")
    private Technique technique;

    @Option(names = "--seed", required = true, paramLabel = "TEXT", description = "Any text. It fixes the puzzle.")
    private String seed;

    @Option(names = "--to", paramLabel = "FORM", description = "${COMPLETION-CANDIDATES}. Default: ${DEFAULT-VALUE}.")
    private Format format = Format.COURSE;

    @Option(names = "--out", paramLabel = "FILE", description = "Write it here, with its solution file beside it.")
    private @Nullable Path file;

    @Override
    public Integer call() throws IOException {
        if (!Grid.isSize(size)) {
            throw badUsage("--size is " + Grid.SIZES + ", not " + size + ".");
        }
        if (!format.holds(size)) {
            throw badUsage("--to " + format + " holds only 9x9 boards.");
        }
        Grid puzzle = SinglePuzzle.make(size, technique, seed)
                .orElseThrow(() -> badUsage(
                        "Found no " + size + "x" + size + " puzzle that needs " + technique + ". Try a larger size."));
        if (file == null) {
            out().print(format.write(puzzle));
        } else {
            Files.writeString(file, format.write(puzzle));
            out().println("Wrote " + file + " and " + SolutionFile.write(file, new FastSolver().solve(puzzle)));
        }
        return ExitCode.OK;
    }
}
