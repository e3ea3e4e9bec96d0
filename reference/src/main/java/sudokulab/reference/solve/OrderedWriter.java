package sudokulab.reference.solve;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/**
 * Works out the lines of a file on several threads, and writes them in the order in which they were asked for. Only a
 * few batches wait at any time, so the file may be of any length.
 */
public final class OrderedWriter implements Closeable {
    private static final int BATCH = 64;
    private static final int WAITING_PER_THREAD = 16;

    private final DraftFile output;
    private final int mostWaiting;
    private final ExecutorService pool;
    private final Queue<CompletableFuture<List<byte[]>>> waiting = new ArrayDeque<>();
    private final List<Supplier<byte[]>> batch = new ArrayList<>();

    public OrderedWriter(DraftFile output, int threads) {
        this.output = output;
        mostWaiting = threads * WAITING_PER_THREAD;
        pool = Executors.newFixedThreadPool(threads);
    }

    /** Quick lines are sent in batches, since handing one to a thread costs more than computing it. */
    void add(Supplier<byte[]> line, boolean quick) throws IOException {
        batch.add(line);
        if (!quick || batch.size() == BATCH) {
            sendBatch();
            writeAllBut(mostWaiting);
        }
    }

    /** Waits for every line. What a line's supplier threw is thrown here, or by {@link #add}. */
    void finish() throws IOException {
        sendBatch();
        writeAllBut(0);
    }

    private void sendBatch() {
        List<Supplier<byte[]>> lines = List.copyOf(batch);
        batch.clear();
        waiting.add(CompletableFuture.supplyAsync(
                () -> lines.stream().map(Supplier::get).toList(), pool));
    }

    private void writeAllBut(int batches) throws IOException {
        try {
            while (waiting.size() > batches) {
                for (byte[] text : waiting.remove().join()) {
                    output.write(text);
                }
            }
        } catch (CompletionException wrapped) {
            if (wrapped.getCause() instanceof OutOfMemoryError error) {
                throw error;
            }
            throw wrapped.getCause() instanceof RuntimeException cause ? cause : wrapped;
        }
    }

    /** Interrupts the work that is still going on. */
    @Override
    public void close() {
        pool.shutdownNow();
    }
}
