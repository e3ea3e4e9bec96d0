package sudokulab.grader.grading.judge;

import java.util.Map;
import sudokulab.formats.assignment.Section;
import sudokulab.formats.text.Words;
import sudokulab.grader.model.Judgement;
import sudokulab.grader.model.JudgementCode;

/** Fits a judgement's words to the section that it was made in. */
public final class Hints {
    /** The usual hints speak of guesses and recursion, which a program that only eliminates does not have. */
    private static final Map<JudgementCode, String> FOR_ELIMINATION = Map.of(
            JudgementCode.TOO_SLOW,
                    "Does your loop stop after a pass that fills no cell? Does each inner loop count on?",
            JudgementCode.REPEATED_VALUE, "Do you rule out the values of the row, the column and the box?",
            JudgementCode.ECHOED_PUZZLE, "Do you fill a cell that has one candidate, and write the board after that?",
            JudgementCode.FALSE_UNSOLVABLE, "Write -1 only when a blank cell has no candidate left.");

    private Hints() {}

    /** For a program whose assignment asks for no solution file. */
    public static Judgement withoutFiles(Judgement judgement) {
        return judgement.is(JudgementCode.NO_ANSWER)
                ? judgement.worded(
                        "Your program showed no answer, and filled in no board.", "Show or return the board, or -1.")
                : judgement;
    }

    /** Adds the time limit where it was met. {@code elimination} is whether the section asks for no search. */
    public static Judgement fit(Judgement judgement, Section.Puzzles section, boolean elimination) {
        String limit = judgement.is(JudgementCode.TOO_SLOW)
                ? " The limit is " + Words.number(section.seconds()) + " s of CPU time."
                : judgement.is(JudgementCode.WAITING)
                        ? " It may wait for " + Words.number(2 * section.seconds()) + " s in all."
                        : "";
        String hint = elimination ? FOR_ELIMINATION.getOrDefault(judgement.code(), judgement.hint()) : judgement.hint();
        return judgement.worded(judgement.reason() + limit, hint);
    }
}
