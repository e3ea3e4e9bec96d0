package sudokulab.reference.cli;

import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sudokulab.formats.PuzzleFiles;
import sudokulab.kit.BadFile;
import sudokulab.kit.Grid;
import sudokulab.reference.explain.Explanation;
import sudokulab.reference.solve.DraftFile;

/** Writes the lecture page for one puzzle. */
@Command(
        name = "explain",
        description = "Writes one offline page that plays each teaching solver on a puzzle, step by step.",
        footer = "  reference explain sudoku9Hard.txt --out hard.html")
final class ExplainCommand extends Subcommand {
    private static final int MOST_STEPS = 50_000;

    @Parameters(paramLabel = "FILE", description = "A file with one puzzle.")
    private Path file;

    @Option(names = "--out", required = true, paramLabel = "FILE.html", description = "The page to write.")
    private Path target;

    @Option(
            names = "--max-steps",
            paramLabel = "N",
            defaultValue = "10000",
            description = "Cut each solver's steps after the first N, at most " + MOST_STEPS
                    + " (default: ${DEFAULT-VALUE}).")
    private int maxSteps;

    @Override
    public Integer call() throws IOException {
        if (maxSteps < 1 || maxSteps > MOST_STEPS) {
            throw badUsage("--max-steps must be from 1 to " + MOST_STEPS + ", not " + maxSteps + ".");
        }
        Grid puzzle = PuzzleFiles.read(file);
        // A slip of tab completion must not replace a puzzle or its solution with a page.
        if (!String.valueOf(target.getFileName()).matches("(?i).+\\.html?")) {
            throw new BadFile(target, "--out names the page to write, so it must end in .html.");
        }
        String title = String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
        try (DraftFile page = new DraftFile(target)) {
            page.write(Explanation.page(title, puzzle, maxSteps));
            page.finish();
        }
        out().println("Wrote " + target + ". Open it in a browser; it needs no network.");
        return ExitCode.OK;
    }
}
