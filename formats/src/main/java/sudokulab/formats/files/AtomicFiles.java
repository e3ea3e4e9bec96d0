package sudokulab.formats.files;

import java.io.File;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.CopyOption;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Replaces a file whole or not at all, so that neither a kill nor a full disk leaves half of one. */
public final class AtomicFiles {
    private static final int TRIES = File.separatorChar == '\\' ? 9 : 1;
    private static final int FIRST_PAUSE_MILLIS = 10;
    private static final int MAX_LINKS = 40;

    private AtomicFiles() {}

    /** Writes UTF-8. */
    public static void write(Path file, String text) throws IOException {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    /**
     * Makes the file's folder if need be, and leaves a file alone that already holds these bytes. A file that is
     * replaced keeps its mode and group, and a symbolic link stays a link to the new content.
     */
    public static void write(Path file, byte[] bytes) throws IOException {
        if (Files.isRegularFile(file)
                && Files.size(file) == bytes.length
                && Arrays.equals(Files.readAllBytes(file), bytes)) {
            return;
        }
        Shutdown.whole(() -> replace(file, bytes));
    }

    /**
     * Moves a file or folder. Windows refuses that while a virus scanner or the search index has it open, as they do
     * with new files, so there it is tried again for two and a half seconds.
     */
    public static Path move(Path from, Path to, CopyOption... options) throws IOException {
        return patiently(TRIES, () -> Files.move(from, to, options));
    }

    /** Can a file be written, or one be made in a folder? On Windows its permissions may say no where a try succeeds. */
    public static boolean isWritable(Path path) {
        if (Files.isWritable(path)) {
            return true;
        }
        try {
            if (Files.isDirectory(path)) {
                Files.delete(Files.createTempFile(path, ".", ".part"));
            } else {
                FileChannel.open(path, StandardOpenOption.WRITE).close();
            }
            return true;
        } catch (IOException refused) {
            return false;
        }
    }

    static Path patiently(int tries, Shutdown.Action<Path, IOException> move) throws IOException {
        for (int tried = 1; ; tried++) {
            try {
                return move.run();
            } catch (FileSystemException refused) {
                // A sharing violation has no class of its own. Waiting does not help with any that has.
                boolean held =
                        refused instanceof AccessDeniedException || refused.getClass() == FileSystemException.class;
                if (!held || tried == tries) {
                    throw refused;
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(FIRST_PAUSE_MILLIS) << (tried - 1));
            }
        }
    }

    private static Path replace(Path file, byte[] bytes) throws IOException {
        Path target = behindLinks(file.toAbsolutePath());
        Path draft = target.resolveSibling(
                "." + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part");
        Path folder = draft.resolveSibling("");
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        try {
            try (FileChannel out = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                copyRights(target, draft);
                Channels.newOutputStream(out).write(bytes);
                out.force(false);
            }
            return move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            throw new IOException("Cannot write " + file + ": " + Failures.explain(failure), failure);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** The file that a link stands for, which need not exist yet. */
    private static Path behindLinks(Path file) throws IOException {
        Path target = file;
        for (int followed = 0; Files.isSymbolicLink(target); followed++) {
            if (followed == MAX_LINKS) {
                throw new IOException("Cannot write " + file + ": its links go round in a circle.");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    private static void copyRights(Path old, Path draft) throws IOException {
        PosixFileAttributeView rights = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        if (rights != null && Files.isRegularFile(old)) {
            PosixFileAttributes kept = Files.readAttributes(old, PosixFileAttributes.class);
            try {
                rights.setPermissions(kept.permissions());
                rights.setGroup(kept.group());
            } catch (FileSystemException refused) {
                // A memory stick has no modes, and only a group's members can give it a file.
            }
        }
    }
}
