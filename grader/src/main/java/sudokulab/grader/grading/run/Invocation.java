package sudokulab.grader.grading.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudokulab.grader.execution.Executable;
import sudokulab.grader.execution.Programs;
import sudokulab.grader.execution.Start;
import sudokulab.grader.execution.sandbox.Limits;
import sudokulab.grader.model.Input;
import sudokulab.grader.model.Ruling;
import sudokulab.kit.Grid;
import sudokulab.kit.SolutionFile;

/**
 * A program and how it is given a puzzle.
 *
 * @param hooked whether it gets a terminal, and the paths that it opens are led into its folder
 * @param replies the lines that the grader found to type at its prompts, with the placeholders below
 */
record Invocation(
        Executable program, Input input, boolean hooked, Ruling.HowToRun ruling, List<String> replies, Layout layout) {
    static final String PUZZLE = "{puzzle}";
    static final String SIZE = "{size}";
    static final String STEM = "{name}";
    static final String SOLUTION = "{solution}";
    static final String ROWS = "{rows}";

    private static final Pattern TYPED = Pattern.compile(", typed: \\[(.*)]");

    /** With no replies, and the puzzle as the handout describes it. */
    static Invocation of(Executable program, Input input, boolean hooked, Ruling.HowToRun ruling) {
        return new Invocation(program, input, hooked, ruling, List.of(), Layout.COURSE);
    }

    /** The one that a run was recorded under, found without running anything. */
    static Optional<Invocation> named(String name, Programs programs, Ruling.HowToRun ruling) {
        Matcher typed = TYPED.matcher(name);
        List<String> replies = typed.find() ? List.of(typed.group(1).split(", ", -1)) : List.of();
        return programs.candidates().stream()
                .flatMap(program -> Stream.of(Input.values()).map(input -> of(program, input, false, ruling)))
                .flatMap(plain -> Stream.of(plain, plain.replying(replies)))
                .flatMap(way -> Stream.of(way, way.with(Layout.ROWS_ONLY), way.with(Layout.FULL_PATH)))
                .filter(way -> way.toString().equals(name))
                .findFirst();
    }

    Invocation withHooks() {
        return new Invocation(program, input, true, ruling, replies, layout);
    }

    Invocation with(Executable variant) {
        return new Invocation(variant, input, hooked, ruling, replies, layout);
    }

    Invocation with(Layout other) {
        return new Invocation(program, input, hooked, ruling, replies, other);
    }

    Invocation replying(List<String> lines) {
        return new Invocation(program, input, true, ruling, List.copyOf(lines), layout);
    }

    /** The puzzle's path in the run's folder. */
    String puzzleFile(String stem) {
        return (input == Input.ARGUMENT_SRC ? "src/" : "") + stem + ".txt";
    }

    Start start(Path folder, String stem, Grid puzzle, Limits limits) {
        return new Start(
                folder,
                arguments(layout.path(stem), puzzle),
                stdin(layout.path(stem), puzzle),
                limits,
                Optional.of(puzzleFile(stem)).filter(file -> hooked),
                !replies.isEmpty());
    }

    /** Is the puzzle itself typed in, so that the program never learns a file's name? */
    boolean typesPuzzle() {
        return input == Input.STDIN_PUZZLE || input == Input.STDIN_ROWS || typesCells() || replies.contains(ROWS);
    }

    /**
     * The text of the puzzle's file. A typed puzzle has none there: else its first clue could choose from a menu by
     * chance, and the program seem to read the keyboard while it reads the file.
     */
    String fileText(Grid puzzle) {
        return typesPuzzle() ? "" : layout.text(puzzle);
    }

    /** Is it told the name of the puzzle's file? */
    boolean namesPuzzle() {
        return !typesPuzzle() && (input != Input.FIXED_PATH || usesStdin());
    }

    boolean typesCells() {
        return input == Input.STDIN_CELLS || input == Input.STDIN_SIZE_CELLS;
    }

    boolean usesStdin() {
        return !stdin("", new Grid(4)).isEmpty();
    }

    private List<String> arguments(String stem, Grid puzzle) {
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

    private String stdin(String stem, Grid puzzle) {
        List<String> typed = replies.isEmpty() ? ruling.typed() : replies;
        if (!typed.isEmpty()) {
            return String.join("\n", filledIn(typed, stem, puzzle)) + "\n";
        }
        return switch (input) {
            case STDIN_SIZE_PATH -> puzzle.size() + "\n" + puzzleFile(stem) + "\n";
            case STDIN_PATH -> puzzleFile(stem) + "\n";
            case STDIN_STEM -> stem + "\n";
            case STDIN_PUZZLE -> layout.text(puzzle);
            case STDIN_ROWS -> layout.rows(puzzle);
            case STDIN_CELLS -> layout.rows(puzzle).replaceAll("\\s+", "\n");
            case STDIN_SIZE_CELLS -> layout.text(puzzle).replaceAll("\\s+", "\n");
            default -> "";
        };
    }

    private List<String> filledIn(List<String> words, String stem, Grid puzzle) {
        return words.stream()
                .map(word -> word.replace(PUZZLE, puzzleFile(stem))
                        .replace(SIZE, Integer.toString(puzzle.size()))
                        .replace(STEM, stem)
                        .replace(SOLUTION, stem + SolutionFile.ENDING)
                        .replace(ROWS, layout.rows(puzzle).stripTrailing()))
                .toList();
    }

    /** Tells any two invocations of one submission apart. */
    @Override
    public String toString() {
        return program.name() + " in " + (program.origin().isEmpty() ? "." : program.origin()) + ", input: " + input
                + (hooked ? ", paths redirected" : "")
                + (replies.isEmpty() ? "" : ", typed: " + replies)
                + (layout.sizeLine() ? "" : ", no size line")
                + (layout.fullPath() ? ", with a full path" : "")
                + (layout.damaged() ? ", puzzle damaged on purpose" : "");
    }
}
