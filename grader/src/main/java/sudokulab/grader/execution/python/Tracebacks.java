package sudokulab.grader.execution.python;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudokulab.formats.text.Printable;
import sudokulab.grader.execution.Crash;
import sudokulab.grader.execution.sandbox.Facts;

/** Reads a Python traceback. */
final class Tracebacks {
    private static final String HEADING = "Traceback (most recent call last):";
    private static final Pattern FRAME = Pattern.compile(" {2}File \"(.*)\", line (\\d+).*");

    /** What may work on the student's computer: with its modules, its version of Python, a notebook or a screen. */
    private static final Pattern UNSUPPORTED = Pattern.compile("ModuleNotFoundError|TclError|UnclearAnswer"
            + "|ImportError: (?!cannot import name .*\\([^/].*\\.py\\))"
            + "|NameError: name '(raw_input|xrange|unicode|long|basestring|get_ipython|display)'"
            + "|AttributeError: .*'(has_key|iter(items|keys|values))'"
            + "|AttributeError: module '(os|sys|time|math|itertools|typing|copy|ctypes|string)' has no");

    /** Python 2 has more names, has lists where Python 3 has iterators, compares any two values, and takes bytes for text. */
    private static final Pattern NOT_IN_PYTHON_2 =
            Pattern.compile("NameError: name '(raw_input|xrange|unicode|unichr|long|basestring|reduce|cmp|execfile)'"
                    + "|AttributeError: .*'(has_key|iter(items|keys|values)|next|maxint)'"
                    + "|(Type|Attribute)Error: .*('(range|map|filter|zip|dict_(keys|values|items)|bytes|cmp)'|bytes-like"
                    + "|not supported between|sort\\(\\) takes no|must be a sequence)"
                    + "|RuntimeError: dictionary changed size");

    /** The system refused something. A missing file has a kind of its own. */
    private static final Pattern FORBIDDEN = Pattern.compile(
            "(Permission|Connection\\w+|URL|OS|ZoneInfoNotFound)Error|gaierror|error: (\\(\\d+, |setupterm)");

    /** The parts of the library that ask the system about its user, its terminal, its settings or its programs. */
    private static final Pattern SYSTEM_MODULE = Pattern.compile(
            "<frozen os>|/.*/python3[.\\d]*/(os|subprocess|getpass|locale|socket|webbrowser|curses/\\w+|ctypes/\\w+)\\.py");

    private Tracebacks() {}

    /** The error that ended the program, with the last line in it that is the student's own: one with a relative path. */
    static Optional<Crash> last(String stderr) {
        int start = stderr.lastIndexOf(HEADING);
        List<String> lines =
                start < 0 ? List.of() : stderr.substring(start).lines().toList();
        String place = "";
        String code = "";
        String innermost = "";
        for (int i = 1; i < lines.size(); i++) {
            Matcher frame = FRAME.matcher(lines.get(i));
            if (frame.matches()) {
                innermost = frame.group(1);
                if (!innermost.startsWith("/") && !innermost.startsWith("<")) {
                    place = Printable.line(innermost.substring(innermost.lastIndexOf('/') + 1), 80) + ", line "
                            + frame.group(2);
                    code = i + 1 < lines.size() ? lines.get(i + 1) : "";
                }
            } else if (!lines.get(i).startsWith(" ")) {
                String error = lines.get(i).replaceFirst("^[\\w.]*\\.(?=\\w+(:|$))", "");
                return Optional.of(new Crash(kind(error, code, innermost), Printable.line(error, 180), place));
            }
        }
        return Optional.empty();
    }

    static boolean mayNotCrashPython2(Crash crash) {
        return NOT_IN_PYTHON_2.matcher(crash.error()).lookingAt();
    }

    /** Did the interpreter meet the limit on memory before the watch saw it? */
    static boolean outOfMemory(Facts facts) {
        return facts.ending() == Facts.Ending.EXITED
                && facts.exitStatus() != 0
                && facts.stderr().stripTrailing().endsWith("MemoryError");
    }

    private static Crash.Kind kind(String error, String code, String innermostFile) {
        // The sandbox has no shared memory, which multiprocessing's locks need.
        if (UNSUPPORTED.matcher(error).lookingAt() || innermostFile.endsWith("/multiprocessing/synchronize.py")) {
            return Crash.Kind.UNSUPPORTED;
        } else if (FORBIDDEN.matcher(error).lookingAt()
                || SYSTEM_MODULE.matcher(innermostFile).matches()) {
            return Crash.Kind.FORBIDDEN;
        }
        return switch (error.replaceFirst(":.*", "")) {
            case "RecursionError" -> Crash.Kind.STACK_OVERFLOW;
            case "FileNotFoundError" -> Crash.Kind.MISSING_FILE;
            case "EOFError", "StopIteration" -> Crash.Kind.END_OF_INPUT;
            case "IndexError", "ValueError" ->
                code.matches(".*(argv\\[2]|,.*= *(sys\\.)?argv).*") ? Crash.Kind.NO_SECOND_ITEM : Crash.Kind.OTHER;
            default -> Crash.Kind.OTHER;
        };
    }
}
