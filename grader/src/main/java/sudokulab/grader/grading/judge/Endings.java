package sudokulab.grader.grading.judge;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudokulab.grader.execution.Crash;
import sudokulab.grader.execution.sandbox.Facts;
import sudokulab.grader.model.Judgement;
import sudokulab.grader.model.JudgementCode;
import sudokulab.grader.model.Verdict;

/** Names the ways in which a run can end badly. */
final class Endings {
    /** A program that printed this much and gave no answer spent its time printing. */
    private static final long FLOOD_BYTES = 1 << 20;

    private static final Pattern NOT_STARTED = Pattern.compile("Task \\d+ \\([^)\\n]{0,80}\\) is not started\\.");

    private Endings() {}

    /** The limit that stopped the run, if one did. */
    static Optional<Judgement> limit(Facts facts) {
        Optional<Judgement> limit = switch (facts.ending()) {
            case EXITED, SETTLED -> Optional.empty();
            case CPU_LIMIT, WALL_LIMIT ->
                of(
                        Verdict.TIMEOUT,
                        JudgementCode.TOO_SLOW,
                        "Your program was still at work when its time ran out.",
                        "Look for a loop that never ends, or give up on a bad guess sooner.");
            case IDLE_LIMIT ->
                of(
                        Verdict.TIMEOUT,
                        JudgementCode.WAITING,
                        "Your program was sleeping or waiting when its time ran out.",
                        "Take out pauses, and do not wait for input.");
            case ELAPSED_LIMIT ->
                of(
                        Verdict.TIMEOUT,
                        JudgementCode.TOO_SLOW,
                        "Your program had not finished when its time ran out. This computer cannot measure"
                                + " CPU time, so it allowed twice the limit by the clock.",
                        "Look for a loop that never ends, a slow search, or a pause.");
            case MEMORY_LIMIT ->
                of(
                        Verdict.MEMORY,
                        JudgementCode.OUT_OF_MEMORY,
                        "Your program ran out of memory.",
                        "Do you keep every board that you try?");
            case TASK_LIMIT ->
                of(
                        Verdict.MEMORY,
                        JudgementCode.TOO_MANY_THREADS,
                        "Your program started too many threads or processes.",
                        "One thread is enough.");
            case FILE_LIMIT ->
                of(
                        Verdict.OUTPUT_LIMIT,
                        JudgementCode.TOO_MANY_FILES,
                        "Your program wrote more files, or larger ones, than the limit allows.",
                        "Write the solution file once, at the end.");
            case OUTPUT_LIMIT -> flood();
        };
        boolean outOfTime = limit.isPresent() && limit.get().verdict() == Verdict.TIMEOUT;
        return outOfTime && facts.outputBytes() > FLOOD_BYTES ? flood() : limit;
    }

    /** Why a program that ended by itself gave no answer, if it shows. */
    static Optional<Judgement> failure(Facts facts, Optional<Crash> crash) {
        Matcher task = NOT_STARTED.matcher(facts.stdout() + facts.stderr());

        if (task.find()) {
            return of(Verdict.NO_OUTPUT, JudgementCode.NOT_STARTED, task.group(), "Do the handout's tasks in order.");
        } else if (crash.isPresent()) {
            return crash.map(Endings::crash);
        } else if (facts.outputBytes() > FLOOD_BYTES) {
            return flood();
        } else if (facts.exitStatus() != 0) {
            String reason = "Your program ended with exit status " + facts.exitStatus() + " and gave no answer.";
            return of(
                    Verdict.CRASH,
                    JudgementCode.EXIT_STATUS,
                    reason,
                    "Run it on this puzzle, and read what it prints.");
        }
        return Optional.empty();
    }

    private static Judgement crash(Crash crash) {
        String reason = "Your program crashed" + crash.whereAndWhy().replaceFirst("\\.?$", ".");
        return switch (crash.kind()) {
            case STACK_OVERFLOW ->
                crash(JudgementCode.STACK_OVERFLOW, reason, "Does each call of your recursion get nearer its end?");
            case FORBIDDEN ->
                crash(
                        JudgementCode.FORBIDDEN,
                        reason,
                        "Use only your own folder: no other files, no network, no other programs.");
            case MISSING_FILE ->
                crash(
                        JudgementCode.MISSING_FILE,
                        reason,
                        "Read the file that the first argument names, and write beside it.");
            case END_OF_INPUT ->
                crash(
                        JudgementCode.NO_INPUT,
                        reason,
                        "Nobody types while your program is graded. Does it read past the end of the file?");
            case UNSUPPORTED ->
                crash(JudgementCode.UNSUPPORTED, reason, "The grader does not have that. Do without it, if you can.");
            case NO_SECOND_ITEM, OTHER ->
                crash(JudgementCode.EXCEPTION, reason, "Run it on this puzzle, and start at that line.");
        };
    }

    private static Judgement crash(JudgementCode code, String reason, String hint) {
        return Judgement.of(Verdict.CRASH, code, reason, hint);
    }

    private static Optional<Judgement> flood() {
        String reason = "Your program printed a flood of text, and did not get to an answer.";
        return of(Verdict.OUTPUT_LIMIT, JudgementCode.TOO_MUCH_OUTPUT, reason, "Take the printing out of your loops.");
    }

    private static Optional<Judgement> of(Verdict verdict, JudgementCode code, String reason, String hint) {
        return Optional.of(Judgement.of(verdict, code, reason, hint));
    }
}
