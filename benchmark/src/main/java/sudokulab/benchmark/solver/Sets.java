package sudokulab.benchmark.solver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudokulab.formats.PuzzleFiles;
import sudokulab.formats.PuzzleReader;
import sudokulab.kit.BadFile;
import sudokulab.kit.Grid;

/**
 * The puzzles of one run, by the part that they play.
 *
 * @param holes25 25x25 with random holes and 45% clues
 * @param hard25 25x25 with hardly a clue to spare
 * @param holes36 36x36 with 40% and with 45% clues
 * @param hard36 36x36 with 50% clues
 * @param singleFiles sets of one puzzle each, to be solved by a whole process
 */
record Sets(
        List<Named> small, Named holes25, Named hard25, List<Named> holes36, Named hard36, List<Named> singleFiles) {
    /** Puzzles and what to call them. */
    record Named(String name, List<Grid> puzzles) {}

    /**
     * Reads the public sets. The single files are those of the folder {@code course} beside theirs, if there is one.
     */
    static Sets read(Path folder) throws IOException {
        List<Named> singleFiles = new ArrayList<>();
        Path course = folder.toAbsolutePath().normalize().resolveSibling("course");
        for (Path file : Files.isDirectory(course) ? PuzzleFiles.list(course) : List.<Path>of()) {
            singleFiles.add(new Named(String.valueOf(file.getFileName()), List.of(PuzzleFiles.read(file))));
        }
        return new Sets(
                List.of(read(folder, "17-clue-9"), read(folder, "top1465-9"), read(folder, "forum-hardest-9")),
                read(folder, "lloyd-amos-25-at-45"),
                read(folder, "gecode-25"),
                List.of(read(folder, "random-36-at-40"), read(folder, "random-36-at-45")),
                read(folder, "random-36-at-50"),
                singleFiles.isEmpty() ? OwnSets.singleFiles() : singleFiles);
    }

    private static Named read(Path folder, String name) throws IOException {
        Path file = folder.resolve(name + ".txt");
        List<Grid> puzzles = new ArrayList<>();
        try (PuzzleReader reader = new PuzzleReader(file)) {
            for (Optional<Grid> next = reader.next(); next.isPresent(); next = reader.next()) {
                puzzles.add(next.get());
            }
        }
        if (puzzles.isEmpty()) {
            throw new BadFile(file, "there is no board in it.");
        }
        return new Named(name, puzzles);
    }
}
