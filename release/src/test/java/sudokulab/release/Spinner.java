package sudokulab.release;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A program that leaves a mark in its folder and then spins, though for no more than a minute. */
final class Spinner {
    private static final String MARK = "spinning";

    private Spinner() {}

    /** Saves it as the only source in a folder. */
    static void saveIn(Path folder) throws IOException {
        Files.writeString(Files.createDirectories(folder).resolve("Main.java"), """
                public class Main {
                    public static void main(String[] args) throws Exception {
                        new java.io.File("%s").createNewFile();
                        long end = System.nanoTime() + 60_000_000_000L;
                        while (System.nanoTime() < end) {}
                    }
                }
                """.formatted(MARK));
    }

    /** Has it started anywhere under a folder, whose files may come and go? */
    static boolean spinsUnder(File folder) {
        File[] entries = folder.listFiles();
        return folder.getName().equals(MARK)
                || (entries != null && Stream.of(entries).anyMatch(Spinner::spinsUnder));
    }

    /** Makes it the only source of a student's project. */
    static void replaceSourcesOf(Path project) throws IOException {
        for (Path source : Built.files(project.resolve("src"))) {
            Files.delete(source);
        }
        saveIn(project.resolve("src"));
    }
}
