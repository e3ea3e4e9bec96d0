package sudokulab.reference.solve;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import sudokulab.formats.Format;
import sudokulab.formats.PuzzleReader;
import sudokulab.kit.Grid;

/** Answers a file of many puzzles with a line for each. Each puzzle gets one thread, which wastes no work. */
public final class ManyPuzzles implements DigitLines.Fallback {
    /** Solves one puzzle on the caller's thread, and adds it to the totals. The subject names it in messages. */
    public interface Solve {
        Optional<Grid> answer(Grid puzzle, String subject);
    }

    private final Path file;
    private final OrderedWriter output;
    private final SolveTotals totals;
    private final boolean fast;
    private final Solve solve;
    private DigitLines batch;

    public ManyPuzzles(Path file, OrderedWriter output, SolveTotals totals, Algorithm algorithm, Solve solve) {
        this.file = file;
        this.output = output;
        this.totals = totals;
        this.fast = algorithm == Algorithm.FAST;
        this.solve = solve;
        batch = new DigitLines(totals, this);
    }

    /** Takes a puzzle that has been read already, from that line. */
    public void add(Grid puzzle, int line) throws IOException {
        if (fast && puzzle.size() == 9) {
            batch.add(puzzle, line);
            if (batch.isFull()) {
                sendBatch();
            }
        } else {
            sendBatch();
            output.add(() -> answer(puzzle, line), fast && puzzle.size() == 4);
        }
    }

    /** Takes the rest of the file, and waits until every line is written. */
    public void finish(PuzzleReader reader, PrintWriter err) throws IOException {
        while (true) {
            totals.showProgress(file, err);
            if (fast) {
                batch.fill(reader);
            }
            if (batch.isFull()) {
                sendBatch();
                continue;
            }
            Optional<Grid> next = reader.next();
            if (next.isEmpty()) {
                sendBatch();
                output.finish();
                return;
            }
            add(next.get(), reader.line());
        }
    }

    @Override
    public byte[] answer(Grid puzzle, int line) {
        Optional<Grid> answer = solve.answer(puzzle, file + ", line " + line);
        return answer.map(Format.LINE::write).orElse("-1\n").getBytes(StandardCharsets.UTF_8);
    }

    private void sendBatch() throws IOException {
        if (!batch.isEmpty()) {
            output.add(batch, false);
            batch = new DigitLines(totals, this);
        }
    }
}
