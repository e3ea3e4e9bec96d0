package sudokulab.grader.execution;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import sudokulab.formats.assignment.Language;
import sudokulab.grader.execution.sandbox.Facts;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Note;

/** One program of a submission, ready to run in the sandbox. */
public interface Executable {
    /**
     * How one run ended.
     *
     * @param suspect whether the machine, and not the program, may have ended it
     * @param held what its variables held at the end, in a language where that can be an answer
     */
    record Exit(Facts facts, boolean suspect, List<Held> held) {}

    /** Its entry point, such as a main class. */
    String name();

    default Language language() {
        return Language.JAVA;
    }

    /** The source, archive or folder of the submission that its entry point is in. */
    String origin();

    /** Runs it. Once it has gone idle, it is stopped early if {@code done} says that its work is done. */
    Exit run(Start start, Predicate<Facts> done) throws IOException, InterruptedException;

    /**
     * This program in a runtime that starts sooner, and would be slower in a long run. Whatever it can do there
     * within the limits, it can also do in the usual runtime.
     */
    default Optional<Executable> forShortRuns() {
        return Optional.empty();
    }

    /** This program in a runtime whose {@link #crash} is a refusal that it caught. Nothing, if it catches no errors. */
    default Optional<Executable> showingCaughtErrors() {
        return Optional.empty();
    }

    /** The first crash that its error output tells of. */
    Optional<Crash> crash(String stderr);

    boolean uses(Use use);

    /** May several of its runs be under way at once? */
    default boolean mayRunSideBySide() {
        return true;
    }

    /** Is it given the puzzle as a value, with no file? It may then give its answer in any place and form. */
    default boolean takesBoard() {
        return false;
    }

    /** Does its assignment ask for no solution file, so that an answer on the screen is no slip? */
    default boolean mayShowAnswer() {
        return false;
    }

    /**
     * Why a person must look, if its interpreter or a missing library may be to blame for a miss in a required section.
     *
     * @param passedAny whether it passed some other run there
     */
    default Optional<Note> reviewReason(CaseRun miss, boolean passedAny) {
        return Optional.empty();
    }

    /** Did the grader make it from the student's code, to be used only where their own programs fail? */
    default boolean fallback() {
        return false;
    }

    /** Is it worth a try on an extra-credit section, which costs a whole time limit if it fails? */
    default boolean mayEarnExtraCredit(int boardSize) {
        return true;
    }

    /** What was done to get this program, to be told if it is the one that is graded. */
    default List<Note> repairs() {
        return List.of();
    }

    /** Notes for staff on what the grader itself failed to do for this program, in the runs so far. */
    default List<Note> failures() {
        return List.of();
    }
}
