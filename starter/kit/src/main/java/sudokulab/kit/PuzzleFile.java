package sudokulab.kit;

import java.io.IOException;
import java.nio.file.Path;

/**
 * Reads a puzzle in either of two forms, with 0 for a blank.
 *
 * <ul>
 *   <li>The course's: the size, then the rows, with any whitespace between numbers.
 *   <li>A MATLAB script with one matrix: {@code M = [5 3 0 ...; 0 0 2 ...]}.
 * </ul>
 */
public final class PuzzleFile {
    private PuzzleFile() {}

    /** Reads the puzzle, or throws a {@link BadFile} that says what is wrong with the file. */
    public static Grid read(Path file) throws IOException {
        String text = MatlabReader.withoutComments(TextFile.read(file, 1));
        return text.contains("[") ? MatlabReader.read(file, text) : CourseReader.read(file, text);
    }
}
