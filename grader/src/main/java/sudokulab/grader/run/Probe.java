package sudokulab.grader.run;

import java.util.Comparator;
import java.util.regex.Pattern;
import sudokulab.grader.result.CaseRun;
import sudokulab.grader.result.Note;

/** One way of running a program, tried on a public puzzle. */
record Probe(Way way, Sign sign, CaseRun run) {
    /** The most promising first. */
    static final Comparator<Probe> BEST_FIRST = Comparator.comparing(Probe::sign)
            .thenComparingLong(probe -> probe.sign() == Sign.SOLVED ? probe.slipKinds() : 0);

    private static final Pattern PROMPT =
            Pattern.compile("(?im)\\b(enter|choose|choice|select|type|which|press)\\b|[?:>]\\s*\\z");
    private static final Pattern USAGE = Pattern.compile("(?i)\\busage\\b|\\b(two|2|three|3) (arguments|args)\\b");

    /** What the run showed, best first. */
    enum Sign {
        SOLVED,
        /** It wrote a wrong answer to this puzzle in a file, so its input and output work. */
        ANSWERED,
        /** It opened or printed this puzzle. */
        READ,
        /** It was busy until its time ran out. */
        BUSY,
        NOTHING
    }

    /** Once it has the puzzle, only running out of input shows that a prompt is what stopped it. */
    boolean asksQuestions() {
        return (sign != Sign.READ || run.judgement().code().equals("no-input"))
                && PROMPT.matcher(run.output().stdout()).find();
    }

    boolean wantsArguments() {
        return missesSecondArgument()
                || (sign == Sign.NOTHING
                        && USAGE.matcher(run.output().stdout() + run.output().stderr())
                                .find());
    }

    boolean missesSecondArgument() {
        return run.output().stderr().contains("ArrayIndexOutOfBoundsException: Index 1 out of bounds for length 1");
    }

    long slipKinds() {
        return run.notes().stream()
                .map(Note::kind)
                .filter(Note.Kind::slip)
                .distinct()
                .count();
    }
}
