package sudokulab.grader.execution.java;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudokulab.formats.text.Printable;
import sudokulab.grader.execution.Crash;

/** Reads a Java stack trace, or the JVM's log of exceptions. */
public final class StackTraces {
    /** The JVM's option that writes that log to the error output. */
    static final String LOG_EXCEPTIONS = "-Xlog:exceptions=info:stderr:none";

    /** An exception is logged in each method that it passes, so one that the JDK handles is never in the student's. */
    private static final Pattern LOGGED = Pattern.compile("Exception <a '([\\w/$]++)'\\{\\w++}"
            // A message may run over several lines.
            + "((?s:(?!Exception <a ).){0,500}?)>\\R\\s*thrown in [^'\\n]*+'([^']++)' '[^']*+'"
            + " in '(?!java/|javax/|jdk/|sun/|sudokulab/(?:kit|grader)/)([^']++)'>");

    private static final Pattern THROWN = Pattern.compile(
            "(?m)^(?:Exception in thread \"[^\"\\n]*+\" |Caused by: )?([\\w.$]++(?<=Exception|Error))(:.*)?"
                    // A message may run over several lines.
                    + "(?:\\R(?!\\s+at ).*){0,3}?\\R\\s+at ");

    /** What the student's computer may have: a screen, a loudspeaker, a library, a newer JDK. */
    private static final Pattern UNSUPPORTED = Pattern.compile("\\b(HeadlessException|AWTError|UnsatisfiedLinkError"
            + "|ClassNotFoundException|NoSuchMethodError|LineUnavailableException|MidiUnavailableException)\\b");

    private static final Pattern FORBIDDEN =
            Pattern.compile("\\b(AccessControl|Security|AccessDenied|FileSystem)Exception\\b"
                    + "|java\\.net\\.(Connect|Socket|UnknownHost)Exception|Cannot run program|\\(Read-only file system\\)"
                    + "|return value of \"java\\.lang\\.System\\.(getenv|getProperty|console)\\(");

    private static final Pattern OWN_FRAME =
            Pattern.compile("(?m)^\\s+at (?!java\\.|jdk\\.|sun\\.|sudokulab\\.(?:kit|grader)\\.)"
                    + "(?:app//)?[\\p{L}\\w.$<>]++\\(([^:()\\n]++):(\\d++)\\)");

    private StackTraces() {}

    /** The first exception, which a long trace would bury, with the first line of the student's own in it. */
    public static Optional<Crash> first(String stderr) {
        Matcher thrown = THROWN.matcher(stderr);
        if (!thrown.find()) {
            return Optional.empty();
        }
        String type = thrown.group(1).substring(thrown.group(1).lastIndexOf('.') + 1);
        String error = type + (thrown.group(2) == null ? "" : Printable.line(thrown.group(2), 160));
        Matcher frame = OWN_FRAME.matcher(stderr);
        String place = frame.find(thrown.start()) ? frame.group(1) + ", line " + frame.group(2) : "";
        return Optional.of(new Crash(kind(type, error, stderr.substring(thrown.start())), error, place));
    }

    /** In the log, the first exception that reached the student's code because something is not there or not allowed. */
    static Optional<Crash> firstRefusal(String log) {
        return LOGGED.matcher(log)
                .results()
                .map(logged -> {
                    String type = logged.group(1).replaceFirst(".*/", "");
                    String error = type + Printable.line(logged.group(2), 160);
                    String thrown = logged.group(1).replace('/', '.') + logged.group(2);
                    String method = logged.group(4).replaceFirst(".*/", "") + "." + logged.group(3);
                    return new Crash(kind(type, error, thrown), error, Printable.line(method, 120));
                })
                .filter(crash -> crash.kind().isRefusal())
                .findFirst();
    }

    /** A program may wrap what the sandbox did to it in an exception of its own, so the whole trace counts. */
    private static Crash.Kind kind(String type, String error, String trace) {
        if (UNSUPPORTED.matcher(trace).find()) {
            return Crash.Kind.UNSUPPORTED;
        } else if (FORBIDDEN.matcher(trace).find()) {
            return Crash.Kind.FORBIDDEN;
        } else if (trace.contains("FileNotFoundException") || trace.contains("NoSuchFileException")) {
            return Crash.Kind.MISSING_FILE;
        }
        return switch (type) {
            case "StackOverflowError" -> Crash.Kind.STACK_OVERFLOW;
            case "NoSuchElementException" -> Crash.Kind.END_OF_INPUT;
            default ->
                error.equals("ArrayIndexOutOfBoundsException: Index 1 out of bounds for length 1")
                        ? Crash.Kind.NO_SECOND_ITEM
                        : Crash.Kind.OTHER;
        };
    }
}
