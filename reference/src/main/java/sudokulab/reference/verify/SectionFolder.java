package sudokulab.reference.verify;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudokulab.formats.PuzzleFiles;
import sudokulab.kit.BadFile;
import sudokulab.kit.SolutionFile;
import sudokulab.reference.measure.Section;

/** A folder of puzzles, with its puzzle files. */
public record SectionFolder(Path path, List<Path> puzzles) {
    /** From {@code testdata} down to {@code testdata/hidden/csse413/9x9}. */
    private static final int DEPTH = 3;

    /**
     * The folders of puzzles in a section's folder, an assignment's folder or a whole tree: those named for a default
     * section, and their neighbours. Where none is so named: the folder itself, and those directly in it.
     */
    public static List<SectionFolder> under(Path root) throws IOException {
        List<Path> loose = PuzzleFiles.list(root);
        List<Path> folders = sectionOf(root).isPresent() ? List.of(root) : named(root, DEPTH);
        List<SectionFolder> found = new ArrayList<>();
        if (folders.isEmpty()) {
            found.add(new SectionFolder(root, loose));
            folders = subfolders(root);
        }
        for (Path folder : folders) {
            found.add(new SectionFolder(folder, PuzzleFiles.list(folder)));
        }
        found.removeIf(folder -> folder.puzzles.isEmpty() && folder.section().isEmpty());
        if (found.stream().allMatch(folder -> folder.puzzles.isEmpty())) {
            throw new BadFile(root, "no puzzle files here. They belong in a folder for each section, such as 9x9.");
        }
        return found;
    }

    /** The default section that the folder is named for, if any. */
    public Optional<Section> section() {
        return sectionOf(path);
    }

    boolean isEasyLab() {
        return section().filter(Section::isEasyLab).isPresent();
    }

    /** The file for a puzzle's expected output, which must be that puzzle's alone. */
    Path expectedFile(Path puzzle) throws BadFile {
        Path expected = SolutionFile.beside(puzzle);
        for (Path other : puzzles) {
            if (!other.equals(puzzle) && SolutionFile.beside(other).equals(expected)) {
                throw new BadFile(
                        puzzle, "shares " + expected.getFileName() + " with " + other.getFileName() + ". Rename one.");
            }
        }
        return expected;
    }

    private static Optional<Section> sectionOf(Path folder) {
        return Section.inFolder(
                String.valueOf(folder.toAbsolutePath().normalize().getFileName()));
    }

    private static List<Path> named(Path folder, int depth) throws IOException {
        List<Path> subfolders = subfolders(folder);
        if (subfolders.stream().anyMatch(subfolder -> sectionOf(subfolder).isPresent())) {
            return subfolders;
        }
        List<Path> found = new ArrayList<>();
        for (int i = 0; depth > 1 && i < subfolders.size(); i++) {
            found.addAll(named(subfolders.get(i), depth - 1));
        }
        return found;
    }

    private static List<Path> subfolders(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(Files::isDirectory)
                    .filter(entry -> !String.valueOf(entry.getFileName()).matches("\\..*|__MACOSX"))
                    .sorted()
                    .toList();
        }
    }
}
