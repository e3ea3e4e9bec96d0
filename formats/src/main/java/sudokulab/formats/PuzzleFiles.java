package sudokulab.formats;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudokulab.kit.BadFile;
import sudokulab.kit.Grid;

/** Puzzles and expected outputs as people save them. Whatever is wrong or ambiguous is a {@link BadFile}. */
public final class PuzzleFiles {
    private static final Pattern NOT_A_PUZZLE = Pattern.compile(
            String.join(
                    "|",
                    ".*solution(\\.[^.]*)?",
                    "[.~#].*|.*(~|\\.bak|\\.swp|\\.tmp|\\.orig|\\.asv)",
                    "thumbs\\.db|desktop\\.ini|icon\\r",
                    "readme.*|licen[cs]e.*|.*\\.md"),
            Pattern.CASE_INSENSITIVE);

    private PuzzleFiles() {}

    /** Reads a file that holds exactly one puzzle. {@link PuzzleReader} reads a file of many. */
    public static Grid read(Path file) throws IOException {
        try (PuzzleReader reader = openSmall(file)) {
            Grid puzzle = reader.next().orElseThrow(() -> new BadFile(file, "there is no board in it."));
            expectEnd(reader, file, "the board");
            return puzzle;
        }
    }

    /** Reads an expected output: nothing for {@code -1}, or else a board, which may have blanks. */
    public static Optional<Grid> readSolution(Path file) throws IOException {
        try (PuzzleReader reader = openSmall(file)) {
            if (reader.takeNoSolution()) {
                expectEnd(reader, file, "the -1");
                return Optional.empty();
            }
            Grid board = reader.next().orElseThrow(() -> new BadFile(file, "there is neither a board nor -1 in it."));
            expectEnd(reader, file, "the board");
            return Optional.of(board);
        }
    }

    /**
     * The puzzle files directly in a folder, sorted by name. That is every file but solution files, READMEs, hidden
     * files, and what editors and file browsers leave behind.
     */
    public static List<Path> list(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new BadFile(folder, Files.exists(folder) ? "this is a file, not a folder." : "no such folder.");
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !Files.isDirectory(entry))
                    .filter(file -> !NOT_A_PUZZLE.matcher(name(file)).matches())
                    .sorted(Comparator.comparing(PuzzleFiles::name))
                    .toList();
        }
    }

    /** The size on a line of its own, then the rows: what a submission is given. */
    public static String courseFormat(Grid puzzle) {
        return Format.COURSE.write(puzzle);
    }

    private static PuzzleReader openSmall(Path file) throws IOException {
        if (Files.isRegularFile(file) && Files.size(file) > TextLines.MEGABYTE) {
            throw new BadFile(file, "larger than the limit of 1 MB for a file of one board.");
        }
        return new PuzzleReader(file);
    }

    private static void expectEnd(PuzzleReader reader, Path file, String what) throws IOException {
        Optional<Line> more = reader.nextData();
        if (more.isPresent()) {
            throw new BadFile(file, more.get().number(), "more numbers follow " + what + ", which must stand alone.");
        }
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName());
    }
}
