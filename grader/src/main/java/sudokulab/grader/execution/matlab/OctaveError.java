package sudokulab.grader.execution.matlab;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import sudokulab.formats.text.Printable;
import sudokulab.grader.execution.Crash;

/**
 * The error that ended a run. It is kept as a line of the error output, so that a stored run still tells it.
 *
 * @param file the student's own, or empty
 */
record OctaveError(String file, int line, String message) {
    private static final Pattern TOLD =
            Pattern.compile("(?m)^Octave stopped(?: in (.{1,300}?), line (\\d{1,9}))?: (.*)$");
    private static final Pattern NO_FILE =
            Pattern.compile("invalid stream number|unable to (find|open) file|cannot open");

    /** The last one in an error output. */
    static Optional<OctaveError> in(String stderr) {
        return TOLD.matcher(stderr)
                .results()
                .reduce((earlier, later) -> later)
                .map(told -> told.group(1) == null
                        ? new OctaveError("", 0, told.group(3))
                        : new OctaveError(told.group(1), Integer.parseInt(told.group(2)), told.group(3)));
    }

    Crash crash() {
        String place = file.isEmpty() ? "" : Printable.line(file, 80) + ", line " + line;
        return new Crash(kind(), "the error \"" + Printable.line(message, 200) + "\"", place);
    }

    boolean isOutOfMemory() {
        return message.startsWith("out of memory");
    }

    /** Octave may refuse good MATLAB, so its word counts only where a bracket or a block is seen to be left open. */
    boolean isSyntaxError(List<MFile> files) {
        return message.startsWith("parse error")
                && files.stream().anyMatch(own -> own.name().equals(file) && own.isUnbalanced());
    }

    private Crash.Kind kind() {
        if (message.matches("'\\w+' undefined.*")) {
            return Crash.Kind.UNSUPPORTED;
        } else if (message.matches("max_(recursion|stack)_depth.*")) {
            return Crash.Kind.STACK_OVERFLOW;
        } else if (message.equals("input: nothing was typed")) {
            return Crash.Kind.END_OF_INPUT;
        }
        return NO_FILE.matcher(message).find() ? Crash.Kind.MISSING_FILE : Crash.Kind.OTHER;
    }

    @Override
    public String toString() {
        return "Octave stopped" + (file.isEmpty() ? "" : " in " + file + ", line " + line) + ": " + message;
    }
}
