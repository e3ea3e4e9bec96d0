package sudokulab.grader.execution.matlab;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudokulab.formats.text.Printable;
import sudokulab.grader.execution.Crash;

/**
 * The error that ended a run. It is kept as a line of the error output, so that a stored run still tells it.
 *
 * @param file the student's own, or empty
 * @param inLibrary whether it arose in a function of Octave's that this line called
 */
record OctaveError(String file, int line, boolean inLibrary, String message) {
    private static final Pattern TOLD = Pattern.compile(
            "(?m)^Octave stopped(?: in (.{1,300}?), line (\\d{1,9}))?(, inside a function of its own)?: (.*)$");
    private static final Pattern UNDEFINED = Pattern.compile("'(\\w+)' undefined");
    private static final Pattern NO_FILE =
            Pattern.compile("invalid stream number|unable to (find|open) file|cannot open");

    /** The errors of the language itself, which MATLAB raises for the same code. */
    private static final Pattern SAME_IN_MATLAB =
            Pattern.compile("out of bound|subscripts must be|index \\(|nonconformant"
                    + "|dimensions mismatch|called with too many|undefined in return list"
                    + "|cannot be indexed with \\{|'\\{' undefined for|(not implemented for|wrong type argument).*'cell"
                    + "|conversion to cell|resize: Invalid|can't reshape|null assignment|out of memory|is not started");

    /** The last one in an error output. */
    static Optional<OctaveError> in(String stderr) {
        return TOLD.matcher(stderr)
                .results()
                .reduce((earlier, later) -> later)
                .map(told -> told.group(1) == null
                        ? new OctaveError("", 0, false, told.group(4))
                        : new OctaveError(
                                told.group(1), Integer.parseInt(told.group(2)), told.group(3) != null, told.group(4)));
    }

    Crash crash(List<MFile> files) {
        String place = file.isEmpty() ? "" : Printable.line(file, 80) + ", line " + line;
        boolean lacking = UNDEFINED.matcher(message).lookingAt() && !isOwnFault(files);
        return new Crash(
                lacking ? Crash.Kind.UNSUPPORTED : kind(), "the error \"" + Printable.line(message, 200) + "\"", place);
    }

    boolean isOutOfMemory() {
        return message.startsWith("out of memory");
    }

    /** Would the program surely have ended here in MATLAB too? */
    boolean isOwnFault(List<MFile> files) {
        Matcher undefined = UNDEFINED.matcher(message);
        Optional<MFile> source =
                files.stream().filter(own -> own.name().equals(file)).findFirst();
        if (message.startsWith("parse error")) {
            return source.filter(own -> !own.isClass() && !own.outline().balanced())
                    .isPresent();
        } else if (undefined.lookingAt()) {
            return !inLibrary && Identifiers.isMistake(undefined.group(1), files);
        } else if (kind() != Crash.Kind.OTHER) {
            return true;
        } else if (source.filter(this::raisesHere).isPresent()) {
            // "all: DIM must be an integer" comes from a function on that line, and not from the student's own words.
            return !message.matches("[a-z]\\w*: .*");
        }
        return !inLibrary && SAME_IN_MATLAB.matcher(message).find();
    }

    private boolean raisesHere(MFile source) {
        return source.text()
                .lines()
                .skip(Math.max(0, line - 1))
                .limit(1)
                .anyMatch(text -> text.matches(".*\\b(error|assert)\\h*\\(.*"));
    }

    private Crash.Kind kind() {
        if (message.matches("max_(recursion|stack)_depth.*")) {
            return Crash.Kind.STACK_OVERFLOW;
        } else if (message.equals("input: nothing was typed")) {
            return Crash.Kind.END_OF_INPUT;
        }
        return NO_FILE.matcher(message).find() ? Crash.Kind.MISSING_FILE : Crash.Kind.OTHER;
    }

    @Override
    public String toString() {
        return "Octave stopped" + (file.isEmpty() ? "" : " in " + file + ", line " + line)
                + (inLibrary ? ", inside a function of its own" : "") + ": " + message;
    }
}
