package sudokulab.grader.execution.matlab;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudokulab.grader.execution.matlab.Outline.Function;

/**
 * One MATLAB source.
 *
 * @param path as the student would name it
 * @param code the text after {@link Mask}
 * @param words the names that it uses. A name in a string counts, since {@code run} and {@code feval} take those.
 */
record MFile(String path, String text, String code, Outline outline, List<TypedBoard> boards, Set<String> words) {
    static final Pattern NAME = Pattern.compile("(?<![\\w.])[A-Za-z]\\w*+");
    static final Pattern STRING = Pattern.compile("(?<![\\w)\\]}.'])' *+'|\" *+\"");

    static MFile of(String path, String saved) {
        // Code that was pasted from a handout has no-break spaces.
        String text = saved.replaceAll("\r\n?", "\n").replace('\u00a0', ' ');
        String code = Mask.of(text);
        Stream<String> quoted = STRING.matcher(code)
                .results()
                .map(string -> cleaned(text.substring(string.start() + 1, string.end() - 1)));
        Set<String> words = Stream.concat(NAME.matcher(code).results().map(MatchResult::group), quoted)
                .collect(Collectors.toUnmodifiableSet());
        return new MFile(path, text, code, Outline.of(code), TypedBoard.in(code), words);
    }

    /** The name that a file had before an LMS or a second download added to it: {@code solve} for "solve (1).m". */
    static String cleaned(String path) {
        return path.replaceFirst(".*[/\\\\]", "").replaceFirst("(?i)( ?\\(\\d+\\)|-\\d+| - Copy)*(\\.m|\\.mlx)+$", "");
    }

    String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    String folder() {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    /** The function that the file starts with; nothing for a script. */
    Optional<Function> main() {
        return outline.functions().stream()
                .findFirst()
                .filter(first -> code.substring(0, first.whole().start()).isBlank());
    }

    /** The names by which other files may call it. MATLAB goes by the file's name, so that is first. */
    List<String> callNames() {
        return Stream.concat(Stream.of(cleaned(path)), main().map(Function::name).stream())
                .filter(name -> NAME.matcher(name).matches())
                .distinct()
                .toList();
    }

    boolean isClass() {
        return code.stripLeading().startsWith("classdef");
    }

    boolean hasPuzzle() {
        return boards.stream().anyMatch(TypedBoard::isPuzzle);
    }

    boolean uses(Set<String> names) {
        return NAME.matcher(code).results().anyMatch(name -> names.contains(name.group()));
    }

    /** The number of the line that this place is in, from 1. */
    int line(int place) {
        return 1 + (int) text.chars().limit(place).filter(c -> c == '\n').count();
    }

    /** As "lab.m, line 12". */
    String place(int place) {
        return name() + ", line " + line(place);
    }
}
