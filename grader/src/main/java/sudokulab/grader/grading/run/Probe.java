package sudokulab.grader.grading.run;

import java.util.Comparator;
import java.util.regex.Pattern;
import sudokulab.formats.text.Printable;
import sudokulab.grader.execution.Crash;
import sudokulab.grader.execution.Event;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.JudgementCode;
import sudokulab.grader.model.Note;

/** One invocation of a program, tried on a public puzzle. */
record Probe(Invocation invocation, PuzzleRun.Outcome outcome, CaseRun run) {
    /** The most promising first. Of two that read the puzzle, one that got somewhere tells more. */
    static final Comparator<Probe> BEST_FIRST = Comparator.comparing(Probe::sign)
            .thenComparingLong(probe -> probe.solved() ? probe.slipKinds() : 0)
            .thenComparing(probe -> probe.sign() == Sign.READ && !probe.showsWork())
            .thenComparing(
                    probe -> probe.sign() == Sign.READ && probe.run.judgement().is(JudgementCode.NO_ANSWER));

    private static final int QUOTED_CHARACTERS = 300;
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

    /** A name that no program has hard-coded, or it could seem by chance to open the file that it is given. */
    static String stem(int size) {
        return "sudoku" + size + "Probe";
    }

    Sign sign() {
        if (solved()) {
            return Sign.SOLVED;
        } else if (showsWork() && outcome.finding().inFile()) {
            return Sign.ANSWERED;
        } else if (outcome.finding().forThisPuzzle() || outcome.openedPuzzle()) {
            return Sign.READ;
        }
        return stopped() ? Sign.BUSY : Sign.NOTHING;
    }

    boolean solved() {
        return run.passed();
    }

    /** Did it solve the puzzle, or write a wrong board for it? Either way, no other invocation can do better. */
    boolean answered() {
        return sign().compareTo(Sign.ANSWERED) <= 0;
    }

    /** Did it give a board for this puzzle that is more than the puzzle itself? */
    boolean showsWork() {
        return outcome.finding().showsWork();
    }

    boolean stopped() {
        return SectionRunner.stopped(run);
    }

    /** Did it ask for more than was typed? */
    boolean waits() {
        return outcome.logged(Event.Kind.END_OF_INPUT);
    }

    /** Once it has the puzzle, only running out of input shows that a prompt is what stopped it. */
    boolean asksQuestions() {
        return (sign() != Sign.READ || run.judgement().is(JudgementCode.NO_INPUT))
                && PROMPT.matcher(run.output().stdout()).find();
    }

    boolean wantsArguments() {
        return missesSecondArgument()
                || (sign() == Sign.NOTHING
                        && USAGE.matcher(run.output().stdout() + run.output().stderr())
                                .find());
    }

    boolean missesSecondArgument() {
        return outcome.seen()
                .crash()
                .filter(crash -> crash.kind() == Crash.Kind.NO_SECOND_ITEM)
                .isPresent();
    }

    long slipKinds() {
        return Note.slipKinds(run.notes());
    }

    /** Did it add .txt to the name again, or cut off its start? The hooks let that work, but another input fits better. */
    boolean mangledName() {
        return outcome.events().stream()
                .filter(event -> event.kind() == Event.Kind.SUPPLIED)
                .map(Event::asked)
                .anyMatch(asked ->
                        asked.endsWith(".txt.txt") || stem(size()).substring(1).endsWith(asked.replace(".txt", "")));
    }

    /** A sentence that quotes what it printed, for a person who must judge the program. */
    String quoteOutput() {
        String errors = outcome.seen()
                .crash()
                .map(thrown -> thrown.error() + (thrown.place().isEmpty() ? "" : " (" + thrown.place() + ")"))
                .orElse(run.output().stderr());
        String printed = (Printable.line(run.output().stdout(), QUOTED_CHARACTERS) + " "
                        + Printable.line(errors, QUOTED_CHARACTERS))
                .strip()
                .replace(stem(size()), run.name());
        return "On the public puzzle " + run.name() + ".txt, "
                + invocation.program().name()
                + (printed.isEmpty() ? " printed nothing." : " printed: \"" + printed + "\".");
    }

    int size() {
        return (int) Math.sqrt(run.puzzle().size());
    }
}
