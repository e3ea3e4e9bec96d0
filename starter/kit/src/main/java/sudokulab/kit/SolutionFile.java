package sudokulab.kit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The file that holds an answer: the board without a size line, or just {@code -1} when there is no solution. */
public final class SolutionFile {
    /** What follows the puzzle's name in the name of its solution file. */
    public static final String ENDING = "Solution.txt";

    private SolutionFile() {}

    /** Where the answer to {@code X.txt} goes: {@code XSolution.txt}, in the same folder. */
    public static Path beside(Path puzzleFile) {
        String name = String.valueOf(puzzleFile.getFileName());
        int dot = name.lastIndexOf('.');
        return puzzleFile.resolveSibling((dot > 0 ? name.substring(0, dot) : name) + ENDING);
    }

    /** Writes the answer beside its puzzle, and returns the file written. */
    public static Path write(Path puzzleFile, Optional<Grid> answer) throws IOException {
        return Files.writeString(beside(puzzleFile), answer.isPresent() ? rows(answer.get()) : "-1\n");
    }

    /** A line for each row, with a space between values. */
    public static String rows(Grid grid) {
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < grid.size(); row++) {
            for (int column = 0; column < grid.size(); column++) {
                text.append(grid.get(row, column)).append(column + 1 < grid.size() ? ' ' : '\n');
            }
        }
        return text.toString();
    }
}
