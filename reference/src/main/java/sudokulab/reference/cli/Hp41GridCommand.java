package sudokulab.reference.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import sudokulab.formats.PuzzleFiles;
import sudokulab.kit.SolutionFile;
import sudokulab.reference.hp41.GridProgram;
import sudokulab.reference.hp41.UnusableSeed;
import sudokulab.reference.measure.Solutions;
import sudokulab.reference.verify.Census;

@Command(
        name = "hp41-grid",
        description = {
            "Prints the puzzle that the HP-41's program GRID makes.",
            "The kept solution, and whether it is the only one, go to standard error."
        },
        footer = "  reference hp41-grid --clues 28 --seed 1")
final class Hp41GridCommand extends Subcommand {
    private static final int MOST_SOLUTIONS = 10_000;

    @Option(names = "--clues", required = true, paramLabel = "N", description = "1 to 81.")
    private int clues;

    @Option(names = "--seed", required = true, paramLabel = "R", description = "A positive number, such as 1 or 0.25.")
    private String seed;

    @Option(names = "--out", paramLabel = "FILE", description = "Write it here, with the kept solution beside it.")
    private @Nullable Path file;

    @Override
    public Integer call() throws IOException {
        GridProgram made = make();
        PrintWriter notes = file == null ? err() : out();
        if (file == null) {
            out().print(PuzzleFiles.courseFormat(made.puzzle()));
            out().flush();
            notes.print("The kept solution:\n" + made.solution());
        } else {
            Files.writeString(file, PuzzleFiles.courseFormat(made.puzzle()));
            notes.println("Wrote " + file + " and " + SolutionFile.write(file, Optional.of(made.solution())));
        }
        Solutions solutions = Census.of(made.puzzle(), MOST_SOLUTIONS, effort -> true);
        notes.println("The puzzle is " + (solutions.areExactly(1) ? "unique" : "not unique") + ": it has "
                + Census.inWords(solutions) + ".");
        return ExitCode.OK;
    }

    private GridProgram make() {
        if (clues < 1 || clues > 81) {
            throw badUsage("--clues is 1 to 81, not " + clues + ".");
        }
        try {
            return GridProgram.run(clues, new BigDecimal(seed));
        } catch (NumberFormatException notANumber) {
            throw badUsage("--seed is a number such as 0.25, not " + seed + ".");
        } catch (UnusableSeed unusable) {
            throw badUsage("--seed " + seed + " cannot be used: " + unusable.getMessage() + ".");
        }
    }
}
