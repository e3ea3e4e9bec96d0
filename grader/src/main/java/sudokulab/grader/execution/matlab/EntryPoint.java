package sudokulab.grader.execution.matlab;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import sudokulab.grader.execution.matlab.Outline.Function;

/**
 * One way to start a submission.
 *
 * @param function the function to call; nothing, to run the file as a script
 * @param files all that it may call, its own file first
 */
record EntryPoint(MFile file, Optional<Function> function, Argument argument, List<MFile> files) {
    /** What the function is given. */
    enum Argument {
        NONE,
        MATRIX,
        FILE_NAME
    }

    String name() {
        return function.filter(called -> file.main().isEmpty())
                .map(Function::name)
                .orElse(MFile.cleaned(file.path()));
    }

    /** Does an override name it: by its own name, or by the end of its file's path? */
    boolean isNamed(String wanted) {
        String end = "/" + wanted.strip().replace('\\', '/');
        boolean whole = function.isEmpty() || file.main().isPresent();
        return name().equals(wanted.strip()) || (whole && ("/" + file.path()).endsWith(end));
    }

    /** Is it given the puzzle as a matrix, so that it never learns a file's name? */
    boolean takesMatrix() {
        return argument == Argument.MATRIX
                || (argument == Argument.NONE && (!puzzles().isEmpty() || asksForMatrix()));
    }

    /** The typed-in boards in whose place the puzzle goes. One that is empty or small may be something else. */
    List<TypedBoard> puzzles() {
        List<TypedBoard> all = files.stream()
                .flatMap(source -> source.boards().stream())
                .filter(TypedBoard::isPuzzle)
                .toList();
        List<TypedBoard> sure = all.stream()
                .filter(board -> !board.isEmpty() && board.grid().size() >= TypedBoard.USUAL_SIZE)
                .toList();
        return sure.isEmpty() && argument == Argument.NONE && !uses(ReplacedFunctions.READING) && !prompts()
                ? all
                : sure;
    }

    boolean asksForMatrix() {
        return argument == Argument.NONE && prompts() && puzzles().isEmpty();
    }

    /** Does it mark a blank with NaN? With no typed puzzle to tell, it does if it looks for NaN and never for 0. */
    boolean blanksAreNan() {
        return puzzles().isEmpty()
                ? uses(Set.of("isnan"))
                        && find(Pattern.compile("[=~]=\\h*0\\b")).isEmpty()
                : puzzles().stream().anyMatch(TypedBoard::nan);
    }

    /** Does it assign to an element of an array, as any solver must? */
    boolean fillsCells() {
        return find(Pattern.compile("[)}]\\h*=(?!=)")).isPresent();
    }

    private boolean prompts() {
        return files.stream().anyMatch(source -> !Rewrite.prompts(source).isEmpty());
    }

    boolean uses(Set<String> names) {
        return files.stream().anyMatch(source -> source.uses(names));
    }

    /** The first place in its code that fits, as "lab.m, line 12". */
    Optional<String> find(Pattern pattern) {
        return files.stream()
                .flatMap(source -> pattern.matcher(source.code()).results().map(found -> source.place(found.start())))
                .findFirst();
    }
}
