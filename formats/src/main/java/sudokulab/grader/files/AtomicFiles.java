package sudokulab.grader.files;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/** Replaces a file whole or not at all, so that neither a kill nor a full disk leaves half of one. */
public final class AtomicFiles {
    private AtomicFiles() {}

    /** Writes UTF-8. */
    public static void write(Path file, String text) throws IOException {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Makes the file's folder if need be, and leaves a file alone that already holds these bytes. */
    public static void write(Path file, byte[] bytes) throws IOException {
        if (Files.isRegularFile(file)
                && Files.size(file) == bytes.length
                && Arrays.equals(Files.readAllBytes(file), bytes)) {
            return;
        }
        Path draft = file.toAbsolutePath()
                .resolveSibling(
                        "." + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part");
        Path folder = draft.resolveSibling("");
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        try {
            try (FileChannel out = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                ByteBuffer rest = ByteBuffer.wrap(bytes);
                while (rest.hasRemaining()) {
                    out.write(rest);
                }
                out.force(false);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            throw new IOException("Cannot write " + file + ": " + Failures.explain(failure), failure);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
