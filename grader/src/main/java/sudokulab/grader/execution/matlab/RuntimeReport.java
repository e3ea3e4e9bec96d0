package sudokulab.grader.execution.matlab;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudokulab.grader.execution.Held;

/**
 * What the runtime tells of a run, in marked lines of the error output. A program could print such lines too, which
 * gains it no more than printing a board.
 *
 * @param stderr the error output without those lines, and with the error in the student's own terms
 */
record RuntimeReport(String stderr, List<Held> held) {
    private static final Pattern MARKED = Pattern.compile("(?m)^@sudokulab (\\S+) (.*)\\n?");
    private static final Pattern FRAME = Pattern.compile("(\\d{1,9}) .*?([^/]*)");
    private static final Pattern PARSE_ERROR =
            Pattern.compile("parse error near line (\\d{1,9}) of file \\S*?([^/\\s]*) (.*?)(?: >>>.*)?");

    /** Octave 7 may say this at the end of any run. */
    private static final String NOISE = "error: ignoring const execution_exception& while preparing to exit\n";

    static RuntimeReport of(String raw, OctaveFolder tree) {
        List<Held> held = new ArrayList<>();
        List<String> frames = new ArrayList<>();
        Optional<String> message = Optional.empty();
        for (MatchResult line : MARKED.matcher(raw).results().toList()) {
            String rest = line.group(2);
            switch (line.group(1)) {
                case "board" -> held.add(new Held(Held.Kind.BOARD, numbers(rest)));
                case "candidates" -> held.add(new Held(Held.Kind.CANDIDATES, numbers(rest)));
                case "minus-one" ->
                    held.addAll(tree.holdsBoard(rest) ? List.of(new Held(Held.Kind.MINUS_ONE, List.of())) : List.of());
                case "error" -> message = Optional.of(rest);
                default -> frames.add(rest);
            }
        }
        String own = MARKED.matcher(raw).replaceAll("").replace(NOISE, "").strip();
        String error = message.map(text -> failure(text, frames, tree) + "\n").orElse("");
        return new RuntimeReport((own.isEmpty() ? "" : own + "\n") + error, held);
    }

    private static OctaveError failure(String message, List<String> frames, OctaveFolder tree) {
        Matcher parse = PARSE_ERROR.matcher(message);
        if (parse.matches()) {
            String file = tree.origin(parse.group(2)).map(MFile::name).orElse("");
            return new OctaveError(file, Integer.parseInt(parse.group(1)), false, "parse error: " + parse.group(3));
        }
        String plain = message.replaceFirst(" near line \\d+, column \\d+.*| Correct usage is.*", "");
        boolean inLibrary = false;
        // A call that was refused for its depth has the line -1.
        for (String text :
                frames.stream().filter(frame -> !frame.startsWith("-")).toList()) {
            Matcher frame = FRAME.matcher(text);
            Optional<MFile> own = frame.matches() && !text.contains("/share/octave/")
                    ? tree.origin(frame.group(2))
                    : Optional.empty();
            if (own.isPresent()) {
                return new OctaveError(own.get().name(), Integer.parseInt(frame.group(1)), inLibrary, plain);
            }
            inLibrary = true;
        }
        return new OctaveError("", 0, false, plain);
    }

    private static List<Integer> numbers(String text) {
        return Arrays.stream(text.split(" "))
                .filter(word -> word.matches("\\d{1,2}"))
                .map(Integer::valueOf)
                .toList();
    }
}
