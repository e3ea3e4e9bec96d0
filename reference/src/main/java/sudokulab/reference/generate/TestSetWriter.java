package sudokulab.reference.generate;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sudokulab.formats.PuzzleFiles;
import sudokulab.kit.BadFile;
import sudokulab.kit.SolutionFile;

/** Puts a test set on disk. It neither overwrites another set nor mixes with one. */
public final class TestSetWriter {
    private TestSetWriter() {}

    /** Writes {@code folder/<section>/X.txt} and {@code XSolution.txt}, or nothing at all if other data is in the way. */
    public static void write(List<MadePuzzle> cases, Path folder) throws IOException {
        Map<Path, String> files = new LinkedHashMap<>();
        for (MadePuzzle made : cases) {
            Path file = made.fileIn(folder);
            files.put(file, PuzzleFiles.courseFormat(made.puzzle()));
            files.put(
                    SolutionFile.beside(file),
                    made.expected().map(SolutionFile::rows).orElse("-1\n"));
        }
        for (Map.Entry<Path, String> file : files.entrySet()) {
            byte[] bytes = file.getValue().getBytes(StandardCharsets.UTF_8);
            if (Files.exists(file.getKey()) && !Arrays.equals(Files.readAllBytes(file.getKey()), bytes)) {
                throw inTheWay(file.getKey());
            }
        }
        for (Path section : files.keySet().stream()
                .map(file -> file.resolveSibling(""))
                .distinct()
                .toList()) {
            for (Path present : Files.exists(section) ? PuzzleFiles.list(section) : List.<Path>of()) {
                if (!files.containsKey(present)) {
                    throw inTheWay(present);
                }
            }
        }
        for (Map.Entry<Path, String> file : files.entrySet()) {
            Files.createDirectories(file.getKey().resolveSibling(""));
            Files.writeString(file.getKey(), file.getValue());
        }
    }

    private static BadFile inTheWay(Path file) {
        return new BadFile(file, "belongs to another set, so nothing was written. Choose an empty folder.");
    }
}
