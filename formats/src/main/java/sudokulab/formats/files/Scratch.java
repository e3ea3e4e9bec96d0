package sudokulab.formats.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;

/** A temporary folder that is deleted when closed or when the JVM ends, whatever a program left in it. */
public record Scratch(Path path) implements AutoCloseable {
    private static final String PREFIX = "sudokulab-scratch-";
    private static final Pattern NAME = Pattern.compile(PREFIX + "(\\d{1,18})-\\d+");
    private static final Duration ABANDONED = Duration.ofHours(6);
    private static final int LAST_TRIES = 40;
    private static final Duration PAUSE = Duration.ofMillis(50);
    private static final Set<Path> OPEN = ConcurrentHashMap.newKeySet();

    static {
        Shutdown.last(Scratch::deleteAllOpen);
    }

    /** A folder in the system's temporary folder. It also clears away those that a killed grader left there. */
    public static Scratch create() throws IOException {
        String prefix = PREFIX + ProcessHandle.current().pid() + "-";
        Scratch scratch = open(() -> Files.createTempDirectory(prefix).toRealPath());
        try (DirectoryStream<Path> others = Files.newDirectoryStream(scratch.path.resolveSibling(""), PREFIX + "*")) {
            others.forEach(Scratch::deleteIfAbandoned);
        }
        return scratch;
    }

    /** One that a JVM which works in this folder can be told of, even if no command line can carry the user's name. */
    public static Scratch withinReachOf(Path workingFolder) throws IOException {
        Scratch usual = create();
        if (ChildPaths.plain(usual.path, workingFolder).isPresent() || !AtomicFiles.isWritable(workingFolder)) {
            return usual;
        }
        usual.close();
        return hiddenIn(workingFolder);
    }

    /** A hidden folder inside a folder of the user's, for what cannot be done in the temporary folder. */
    public static Scratch hiddenIn(Path folder) throws IOException {
        String name =
                "." + PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong());
        return open(() -> Files.createDirectory(folder.resolve(name)));
    }

    /** A fresh folder inside this one. Its name tells nothing of what it is for. */
    public Scratch child() throws IOException {
        return new Scratch(Shutdown.whole(() -> Files.createTempDirectory(path, "")));
    }

    /** Deletes it now, for a JVM that is ending before it could be closed. */
    public void abandon() {
        delete(path);
    }

    @Override
    public void close() {
        Shutdown.whole(() -> {
            delete(path);
            // Windows keeps a file that a process still has open. That is tried again when the JVM ends.
            return !Files.exists(path) && OPEN.remove(path);
        });
    }

    private static Scratch open(Shutdown.Action<Path, IOException> make) throws IOException {
        return Shutdown.whole(() -> {
            Path folder = make.run();
            OPEN.add(folder);
            return new Scratch(folder);
        });
    }

    /** A thread that was unpacking may write on for a moment, and a killed process may take one to let go. */
    private static void deleteAllOpen() {
        for (int tried = 0; tried < LAST_TRIES && OPEN.stream().anyMatch(Files::exists); tried++) {
            OPEN.forEach(Scratch::delete);
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }

    private static void deleteIfAbandoned(Path folder) {
        Matcher name = NAME.matcher(String.valueOf(folder.getFileName()));
        Instant touched = Instant.ofEpochMilli(folder.toFile().lastModified());
        if (name.matches()
                && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()
                && touched.plus(ABANDONED).isBefore(Instant.now())) {
            delete(folder);
        }
    }

    /** Never follows a link. */
    private static void delete(Path folder) {
        try {
            unlock(folder);
            PathUtils.deleteDirectory(folder);
        } catch (IOException | RuntimeException stubborn) {
            // Litter in the temporary folder is no reason to fail a grading.
        }
    }

    /** Gives back to each folder the rights that a program took away. */
    private static void unlock(Path path) throws IOException {
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            File folder = path.toFile();
            folder.setReadable(true);
            folder.setWritable(true);
            folder.setExecutable(true);
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
                for (Path entry : entries) {
                    unlock(entry);
                }
            }
        }
    }
}
