package sudokulab.reference.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sudokulab.formats.Format;
import sudokulab.formats.PuzzleReader;
import sudokulab.kit.BadFile;
import sudokulab.kit.Grid;
import sudokulab.reference.solve.DraftFile;

@Command(
        name = "convert",
        description = "Prints the puzzles of a file in another form.",
        footer = "  reference convert --to matlab --out easy1.m easy1.txt")
final class ConvertCommand extends Subcommand {
    @Option(names = "--to", paramLabel = "FORM", description = "${COMPLETION-CANDIDATES}. Default: ${DEFAULT-VALUE}.")
    private Format format = Format.COURSE;

    @Option(names = "--out", paramLabel = "FILE", description = "Write them here instead.")
    private @Nullable Path target;

    @Parameters(paramLabel = "FILE", description = "One puzzle or many, in any form that is read.")
    private Path file;

    private interface Sink {
        void write(String text) throws IOException;
    }

    @Override
    public Integer call() throws IOException {
        if (target == null) {
            convert(out()::print);
        } else {
            try (DraftFile output = new DraftFile(target)) {
                convert(output::write);
                output.finish();
            }
            out().println("Wrote " + target);
        }
        return ExitCode.OK;
    }

    private void convert(Sink sink) throws IOException {
        try (PuzzleReader reader = new PuzzleReader(file)) {
            Optional<Grid> next = reader.next();
            if (next.isEmpty()) {
                throw new BadFile(file, "there is no board in it.");
            }
            while (next.isPresent()) {
                if (!format.holds(next.get().size())) {
                    throw new BadFile(file, reader.line(), "--to " + format + " holds only 9x9 boards.");
                }
                sink.write(format.write(next.get()));
                next = reader.next();
                sink.write(next.isPresent() && format != Format.LINE ? "\n" : "");
            }
        }
    }
}
