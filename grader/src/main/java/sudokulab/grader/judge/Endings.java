package sudokulab.grader.judge;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudokulab.grader.result.Judgement;
import sudokulab.grader.result.Verdict;
import sudokulab.grader.sandbox.Facts;
import sudokulab.grader.text.Printable;

/** Names the ways in which a run can end badly. */
final class Endings {
    /** A program that printed this much and gave no answer spent its time printing. */
    private static final long FLOOD_BYTES = 1 << 20;

    private static final Pattern THROWN = Pattern.compile(
            "(?m)^(?:Exception in thread \"[^\"\\n]*+\" |Caused by: )?([\\w.$]++(?<=Exception|Error))(:.*)?\\R\\s+at ");
    private static final Pattern OWN_FRAME =
            Pattern.compile("(?m)^\\s+at (?!java\\.|jdk\\.|sun\\.|sudokulab\\.(?:kit|grader)\\.)"
                    + "(?:app//)?[\\p{L}\\w.$<>]++\\(([^:()\\n]++):(\\d++)\\)");
    private static final Pattern NOT_STARTED = Pattern.compile("Task \\d+ \\([^)\\n]{0,80}\\) is not started\\.");

    private Endings() {}

    /** The limit that stopped the run, if one did. */
    static Optional<Judgement> limit(Facts facts) {
        Optional<Judgement> limit = switch (facts.ending()) {
            case EXITED, SETTLED -> Optional.empty();
            case CPU_LIMIT, WALL_LIMIT ->
                of(
                        Verdict.TIMEOUT,
                        "too-slow",
                        "Your program was still at work when its time ran out.",
                        "Look for a loop that never ends, or give up on a bad guess sooner.");
            case IDLE_LIMIT ->
                of(
                        Verdict.TIMEOUT,
                        "waiting",
                        "Your program was sleeping or waiting when its time ran out.",
                        "Take out pauses, and do not wait for input.");
            case MEMORY_LIMIT ->
                of(
                        Verdict.MEMORY,
                        "out-of-memory",
                        "Your program ran out of memory.",
                        "Do you keep every board that you try?");
            case TASK_LIMIT ->
                of(
                        Verdict.MEMORY,
                        "too-many-threads",
                        "Your program started too many threads or processes.",
                        "One thread is enough.");
            case FILE_LIMIT ->
                of(
                        Verdict.OUTPUT_LIMIT,
                        "too-many-files",
                        "Your program wrote more files, or larger ones, than the limit allows.",
                        "Write the solution file once, at the end.");
            case OUTPUT_LIMIT -> flood();
        };
        boolean outOfTime = limit.isPresent() && limit.get().verdict() == Verdict.TIMEOUT;
        return outOfTime && facts.outputBytes() > FLOOD_BYTES ? flood() : limit;
    }

    /** Why a program that ended by itself gave no answer, if it shows. */
    static Optional<Judgement> failure(Facts facts) {
        Matcher task = NOT_STARTED.matcher(facts.stdout() + facts.stderr());
        Matcher thrown = THROWN.matcher(facts.stderr());
        if (task.find()) {
            return of(Verdict.NO_OUTPUT, "not-started", task.group(), "Do the handout's tasks in order.");
        } else if (thrown.find()) {
            return Optional.of(crash(thrown, facts.stderr()));
        } else if (facts.outputBytes() > FLOOD_BYTES) {
            return flood();
        } else if (facts.exitStatus() != 0) {
            String reason = "Your program ended with exit status " + facts.exitStatus() + " and gave no answer.";
            return of(Verdict.CRASH, "exit-status", reason, "Run it on this puzzle, and read what it prints.");
        }
        return Optional.empty();
    }

    /** Is there a stack trace among its errors? */
    static boolean threw(Facts facts) {
        return THROWN.matcher(facts.stderr()).find();
    }

    /** Gives the first exception, which a long trace would bury, and the first line of the student's own in it. */
    private static Judgement crash(Matcher thrown, String stderr) {
        String type = thrown.group(1).substring(thrown.group(1).lastIndexOf('.') + 1);
        String detail = thrown.group(2) == null ? "" : Printable.line(thrown.group(2), 160);
        Matcher frame = OWN_FRAME.matcher(stderr);
        String place = frame.find(thrown.start()) ? " in " + frame.group(1) + ", line " + frame.group(2) : "";
        String reason = "Your program crashed" + place + ", with " + type + detail + ".";
        return switch (type) {
            case "StackOverflowError" ->
                crash("stack-overflow", reason, "Does each call of your recursion get nearer its end?");
            case "AccessControlException", "SecurityException" ->
                crash("forbidden", reason, "Use only your own folder: no other files, no network, no other programs.");
            case "FileNotFoundException", "NoSuchFileException" ->
                crash("missing-file", reason, "Read the file that the first argument names, and write beside it.");
            case "NoSuchElementException" ->
                crash(
                        "no-input",
                        reason,
                        "Nobody types while your program is graded. Does it read past the end of the file?");
            default -> crash("exception", reason, "Run it on this puzzle, and start at that line.");
        };
    }

    private static Judgement crash(String code, String reason, String hint) {
        return Judgement.of(Verdict.CRASH, code, reason, hint);
    }

    private static Optional<Judgement> flood() {
        String reason = "Your program printed a flood of text, and did not get to an answer.";
        return of(Verdict.OUTPUT_LIMIT, "too-much-output", reason, "Take the printing out of your loops.");
    }

    private static Optional<Judgement> of(Verdict verdict, String code, String reason, String hint) {
        return Optional.of(Judgement.of(verdict, code, reason, hint));
    }
}
