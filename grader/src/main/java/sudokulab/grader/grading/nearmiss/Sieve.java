package sudokulab.grader.grading.nearmiss;

import java.io.IOException;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import sudokulab.grader.execution.child.EditRunner.Try;
import sudokulab.grader.execution.child.edit.Editor.Switched;

/**
 * Narrows a program's edits down to those that pass every public board. All edits meet the easiest board that the
 * program fails, with few steps each; those that pass go on to the next. Only if none comes through do those that ran
 * out get more steps. Everything is counted in steps and nothing in time, so a busy machine finds the same edits.
 *
 * <p>A program that fails boards with a solution may have a second flaw, in how it says that there is none. So an edit
 * need not pass a board without a solution that the program did not pass either, though one that does comes first.
 */
final class Sieve {
    /** For one program: about 6 s on the machine that the rubrics' limits were set on. */
    private static final long ALL_STEPS = 700_000_000;

    /** What it costs to start a JVM and warm it up. */
    private static final long START_STEPS = 40_000_000;

    /** What a try costs beside its own steps, mostly for its files. */
    private static final long TRY_STEPS = 100_000;

    private static final long STEPS_AS_WRITTEN = 25_000_000;
    private static final long FEWEST_STEPS = 200_000;
    private static final int DEEPER = 8;

    /** So few tries are made together, on all boards that are left. */
    private static final int LAST_TRIES = 120;

    /** How a try ended. */
    enum Ending {
        PASSED,
        FAILED,
        RAN_OUT
    }

    /** The outcome of a try. Only for the program as it was written are the sites known that it {@code reached}. */
    record Outcome(Ending ending, long steps, BitSet reached) {}

    /** Makes tries in order until they have taken {@code steps} in all, so there may be fewer outcomes than tries. */
    interface Tries {
        List<Outcome> run(List<Try> tries, long steps) throws IOException, InterruptedException;
    }

    private final Tries tries;
    private long left = ALL_STEPS;

    /** The boards that an edit need not pass. */
    private final Set<Integer> excused = new HashSet<>();

    /** Edits that failed on no board that they must pass, and how far each is from passing all. The ordinary runs have more time to tell. */
    private final Map<Switched, Long> unrefuted = new LinkedHashMap<>();

    Sieve(Tries tries) {
        this.tries = tries;
    }

    /** The survivors, the likeliest cause first. The boards are numbered from the easiest, and the edits by cost. */
    List<Switched> sift(List<Switched> edits, int boards, IntPredicate unsolvable)
            throws IOException, InterruptedException {
        List<Outcome> written = run(
                IntStream.range(0, boards)
                        .mapToObj(board -> new Try(0, 0, board, STEPS_AS_WRITTEN))
                        .toList(),
                2 * STEPS_AS_WRITTEN);
        IntFunction<Ending> asWritten = board -> board < written.size() ? written.get(board).ending : Ending.RAN_OUT;
        List<Integer> missed = IntStream.range(0, boards)
                .filter(board -> asWritten.apply(board) != Ending.PASSED)
                .boxed()
                .toList();
        if (!missed.stream().allMatch(unsolvable::test)) {
            missed.stream().filter(unsolvable::test).forEach(excused::add);
        }
        List<Integer> order = IntStream.range(0, boards)
                .boxed()
                .sorted(Comparator.comparing((Integer board) -> excused.contains(board))
                        .thenComparing(board -> rank(asWritten.apply(board))))
                .toList();
        if (order.get(0) >= written.size() || written.get(order.get(0)).ending == Ending.PASSED) {
            return List.of();
        }
        // An edit of code that a failing run never came to cannot put that run right.
        Outcome first = written.get(order.get(0));
        List<Outcome> failed = IntStream.range(0, written.size())
                .filter(board -> !excused.contains(board) && asWritten.apply(board) == Ending.FAILED)
                .mapToObj(written::get)
                .toList();
        List<Switched> reached = edits.stream()
                .filter(edit -> first.reached.get(edit.site()))
                .filter(edit -> failed.stream().allMatch(run -> run.reached.get(edit.site())))
                .toList();
        // A program that only ran out may be right but slow. An edit must then be far quicker to count as a cure.
        sift(reached, order, first.ending == Ending.FAILED ? ALL_STEPS : STEPS_AS_WRITTEN / 4);
        return unrefuted.keySet().stream()
                .sorted(Comparator.comparing((Switched edit) -> unrefuted.get(edit))
                        .thenComparingInt(Switched::cost))
                .toList();
    }

    private static int rank(Ending asWritten) {
        return List.of(Ending.FAILED, Ending.RAN_OUT, Ending.PASSED).indexOf(asWritten);
    }

    private void sift(List<Switched> edits, List<Integer> boards, long mostSteps)
            throws IOException, InterruptedException {
        List<Switched> waiting = edits;
        long steps = Math.max(FEWEST_STEPS, Math.min(STEPS_AS_WRITTEN / DEEPER, left / 6 / Math.max(1, edits.size())));
        for (;
                !waiting.isEmpty() && steps <= mostSteps && left > START_STEPS && !unrefuted.containsValue(0L);
                steps *= DEEPER) {
            List<Outcome> outcomes = run(tries(waiting, boards.subList(0, 1), steps), left / 2);
            List<Switched> passed = those(waiting, outcomes, Ending.PASSED);
            List<Integer> rest = boards.subList(1, boards.size());
            if (passed.size() * rest.size() > LAST_TRIES && !excused.contains(rest.get(0))) {
                sift(passed, rest, ALL_STEPS);
            } else {
                finish(passed, rest);
            }
            waiting = those(waiting, outcomes, Ending.RAN_OUT);
        }
    }

    private void finish(List<Switched> edits, List<Integer> boards) throws IOException, InterruptedException {
        long steps = Math.max(FEWEST_STEPS, left / 2 / Math.max(1, edits.size() + boards.size()));
        List<Outcome> outcomes = run(tries(edits, boards, steps), left * 2 / 3);
        for (int i = 0; i < edits.size(); i++) {
            List<Ending> own = outcomes.stream()
                    .skip((long) i * boards.size())
                    .limit(boards.size())
                    .map(Outcome::ending)
                    .toList();
            List<Integer> failed = IntStream.range(0, own.size())
                    .filter(at -> own.get(at) == Ending.FAILED)
                    .mapToObj(boards::get)
                    .toList();
            if (excused.containsAll(failed)) {
                // One failure weighs more than running out on every board.
                long notPassed = boards.size() - Collections.frequency(own, Ending.PASSED);
                unrefuted.put(edits.get(i), notPassed + (long) failed.size() * boards.size());
            }
        }
    }

    private List<Outcome> run(List<Try> wanted, long steps) throws IOException, InterruptedException {
        List<Try> affordable =
                wanted.stream().limit(Math.max(0, steps) / TRY_STEPS).toList();
        if (affordable.isEmpty()) {
            return List.of();
        }
        List<Outcome> outcomes = tries.run(affordable, steps);
        left -= START_STEPS
                + outcomes.stream()
                        .mapToLong(outcome -> TRY_STEPS + outcome.steps)
                        .sum();
        return outcomes;
    }

    private static List<Try> tries(List<Switched> edits, List<Integer> boards, long steps) {
        return edits.stream()
                .flatMap(edit -> boards.stream().map(board -> new Try(edit.site(), edit.choice(), board, steps)))
                .toList();
    }

    private static List<Switched> those(List<Switched> edits, List<Outcome> outcomes, Ending ending) {
        return IntStream.range(0, outcomes.size())
                .filter(i -> outcomes.get(i).ending == ending)
                .mapToObj(edits::get)
                .toList();
    }
}
