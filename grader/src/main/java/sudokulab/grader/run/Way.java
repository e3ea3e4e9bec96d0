package sudokulab.grader.run;

import java.util.ArrayList;
import java.util.List;
import sudokulab.formats.PuzzleFiles;
import sudokulab.grader.build.Program;
import sudokulab.grader.result.Input;
import sudokulab.grader.result.Ruling;
import sudokulab.kit.Grid;
import sudokulab.kit.SolutionFile;

/**
 * A program and how it is given a puzzle.
 *
 * @param hooked whether the paths that it opens are led into its folder
 */
record Way(Program program, Input input, boolean hooked, Ruling.HowToRun ruling) {
    /** The puzzle's path in the run's folder. */
    String puzzleFile(String stem) {
        return (input == Input.ARGUMENT_SRC ? "src/" : "") + stem + ".txt";
    }

    List<String> arguments(String stem) {
        List<String> arguments = new ArrayList<>(ruling.arguments());
        switch (input) {
            case ARGUMENT, ARGUMENT_SRC -> arguments.add(puzzleFile(stem));
            case ARGUMENT_STEM -> arguments.add(stem);
            default -> {}
        }
        return arguments;
    }

    String stdin(String stem, Grid puzzle) {
        return switch (input) {
            case STDIN_PATH -> puzzleFile(stem) + "\n";
            case STDIN_STEM -> stem + "\n";
            case STDIN_PUZZLE -> PuzzleFiles.courseFormat(puzzle);
            case STDIN_ROWS -> SolutionFile.rows(puzzle);
            default -> "";
        };
    }

    boolean usesStdin() {
        return !stdin("", new Grid(4)).isEmpty();
    }

    /** Tells any two ways of one submission apart. */
    @Override
    public String toString() {
        return program.mainClass() + " in " + (program.origin().isEmpty() ? "." : program.origin()) + ", input: "
                + input + (hooked ? ", paths redirected" : "");
    }
}
