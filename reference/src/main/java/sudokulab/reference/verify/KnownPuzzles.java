package sudokulab.reference.verify;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import sudokulab.formats.PuzzleFiles;
import sudokulab.formats.assignment.Home;
import sudokulab.kit.Grid;
import sudokulab.reference.sections.Rubrics;

/** Puzzles by name, which it recognises also with their values relabelled. */
public final class KnownPuzzles {
    /** Where the build puts the puzzles of {@code testdata/public}. */
    private static final String SHIPPED = "sudokulab/reference/verify/public";

    private final Map<Grid, String> names = new HashMap<>();

    /** The puzzles of a set on disk. */
    public static KnownPuzzles in(Path set) throws IOException {
        KnownPuzzles known = new KnownPuzzles();
        for (SectionFolder folder : SectionFolder.under(set, new Rubrics(Optional.empty()))) {
            known.addFiles(folder.puzzles());
        }
        return known;
    }

    /** The public sets that come with the project. */
    static KnownPuzzles shipped() throws IOException {
        Path code = Home.codeOf(KnownPuzzles.class);
        try (FileSystem jar = Files.isDirectory(code) ? null : FileSystems.newFileSystem(code);
                Stream<Path> files = Files.walk(jar == null ? code.resolve(SHIPPED) : jar.getPath(SHIPPED))) {
            return new KnownPuzzles()
                    .addFiles(files.filter(Files::isRegularFile).sorted().toList());
        }
    }

    private KnownPuzzles addFiles(List<Path> files) throws IOException {
        for (Path file : files) {
            add(PuzzleFiles.read(file), String.valueOf(file.getFileName()));
        }
        return this;
    }

    /** Adds the others' puzzles to these. */
    KnownPuzzles and(KnownPuzzles others) {
        others.names.forEach(names::putIfAbsent);
        return this;
    }

    public void add(Grid puzzle, String name) {
        names.putIfAbsent(relabelled(puzzle), name);
    }

    /** The name of the known puzzle that this one is, if it is one. */
    public Optional<String> nameOf(Grid puzzle) {
        return Optional.ofNullable(names.get(relabelled(puzzle)));
    }

    /** Numbers the values in the order in which they first appear. */
    private static Grid relabelled(Grid puzzle) {
        int[] values = puzzle.toArray();
        int[] label = new int[puzzle.size() + 1];
        int used = 0;
        for (int cell = 0; cell < values.length; cell++) {
            if (values[cell] != Grid.BLANK && label[values[cell]] == 0) {
                label[values[cell]] = ++used;
            }
            values[cell] = label[values[cell]];
        }
        return Grid.of(values);
    }
}
