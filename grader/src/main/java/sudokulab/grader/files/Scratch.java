package sudokulab.grader.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A temporary folder that is deleted when closed, whatever a program left in it. */
public record Scratch(Path path) implements AutoCloseable {
    private static final String PREFIX = "sudokulab-scratch-";
    private static final Pattern NAME = Pattern.compile(PREFIX + "(\\d{1,18})-\\d+");
    private static final Duration ABANDONED = Duration.ofHours(6);

    /** A folder in the system's temporary folder. It also clears away those that a killed grader left there. */
    public static Scratch create() throws IOException {
        Path folder = Files.createTempDirectory(PREFIX + ProcessHandle.current().pid() + "-");
        try (DirectoryStream<Path> others = Files.newDirectoryStream(folder.resolveSibling(""), PREFIX + "*")) {
            others.forEach(Scratch::deleteIfAbandoned);
        }
        return new Scratch(folder.toRealPath());
    }

    /** A fresh folder inside this one. Its name tells nothing of what it is for. */
    public Scratch child() throws IOException {
        return new Scratch(Files.createTempDirectory(path, ""));
    }

    /** Deletes it now, for a JVM that is ending before it could be closed. */
    public void abandon() {
        delete(path);
    }

    @Override
    public void close() {
        delete(path);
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

    /** Never follows a link, and gives back to a folder the rights that a program took away. */
    private static void delete(Path path) {
        try {
            if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                File folder = path.toFile();
                folder.setReadable(true);
                folder.setWritable(true);
                folder.setExecutable(true);
                try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
                    entries.forEach(Scratch::delete);
                }
            }
            Files.deleteIfExists(path);
        } catch (IOException | RuntimeException stubborn) {
            // Litter in the temporary folder is no reason to fail a grading.
            path.toFile().deleteOnExit();
        }
    }
}
