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
    private static final String PUZZLE = "{puzzle}";

    /** The puzzle's path in the run's folder. */
    String puzzleFile(String stem) {
        return (input == Input.ARGUMENT_SRC ? "src/" : "") + stem + ".txt";
    }

    List<String> arguments(String stem, Grid puzzle) {
        List<String> arguments = new ArrayList<>(filledIn(ruling.arguments(), stem, puzzle));
        if (ruling.arguments().stream().anyMatch(argument -> argument.contains(PUZZLE))) {
            return arguments;
        }
        switch (input) {
            case ARGUMENT_AND_OUTPUT -> arguments.addAll(List.of(puzzleFile(stem), stem + SolutionFile.ENDING));
            case ARGUMENT, ARGUMENT_SRC -> arguments.add(puzzleFile(stem));
            case ARGUMENT_STEM -> arguments.add(stem);
            default -> {}
        }
        return arguments;
    }

    String stdin(String stem, Grid puzzle) {
        if (!ruling.typed().isEmpty()) {
            return String.join("\n", filledIn(ruling.typed(), stem, puzzle)) + "\n";
        }
        return switch (input) {
            case STDIN_SIZE_PATH -> puzzle.size() + "\n" + puzzleFile(stem) + "\n";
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

    private List<String> filledIn(List<String> words, String stem, Grid puzzle) {
        return words.stream()
                .map(word -> word.replace(PUZZLE, puzzleFile(stem)).replace("{size}", Integer.toString(puzzle.size())))
                .toList();
    }

    /** Tells any two ways of one submission apart. */
    @Override
    public String toString() {
        return program.mainClass() + " in " + (program.origin().isEmpty() ? "." : program.origin()) + ", input: "
                + input + (hooked ? ", paths redirected" : "");
    }
}
