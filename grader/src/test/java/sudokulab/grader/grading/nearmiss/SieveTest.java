package sudokulab.grader.grading.nearmiss;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.ToLongBiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sudokulab.grader.execution.child.EditRunner;
import sudokulab.grader.execution.child.edit.Editor;
import sudokulab.grader.execution.child.edit.Mutant;
import sudokulab.grader.execution.child.edit.Rule;

class SieveTest {
    private static final int BOARDS = 4;
    private static final long WRONG = -1;
    private static final long ENDLESS = Long.MAX_VALUE;
    private static final int UNREACHED = 7;

    private final List<EditRunner.Try> made = new ArrayList<>();
    private long spent;
    private int unsolvable = -1;

    @Test
    void theEditsThatPassEveryBoardSurviveWithTheCheapestFirst() throws Exception {
        List<Integer> survivors =
                sift(300, (site, board) -> site == 5 || site == 9 || (site == 3 && board < 3) ? 1000 : WRONG);
        assertThat(survivors).containsExactly(5, 9);
    }

    @Test
    void aSlowCureIsFoundAmongEditsThatLoopOrAreLuckyOnTheFirstBoards() throws Exception {
        assertThat(sift(
                        300,
                        (site, board) -> site == 200
                                ? 2_000_000
                                : site % 10 == 1 ? ENDLESS : site % 4 == 2 && board < 2 ? 1000 : WRONG))
                .containsExactly(200);
    }

    @Test
    void anEditThatOnlyRanOutComesAfterOneThatPassed() throws Exception {
        assertThat(sift(10, (site, board) -> site == 9 ? 1000 : site == 2 ? board == 3 ? ENDLESS : 1000 : WRONG))
                .containsExactly(9, 2);
    }

    @Test
    void aProgramThatPassesThePublicBoardsIsNotEdited() throws Exception {
        assertThat(sift(10, (site, board) -> 1000)).isEmpty();
        assertThat(made).allMatch(one -> one.site() == 0);
    }

    @Test
    void aProgramThatIsOnlySlowIsNotCuredByAnEditThatIsAsSlow() throws Exception {
        assertThat(sift(10, (site, board) -> board == 2 ? 30_000_000 : 1000)).isEmpty();
    }

    @Test
    void codeThatTheFailingRunNeverCameToIsNotEdited() throws Exception {
        sift(10, (site, board) -> WRONG);
        assertThat(made).map(EditRunner.Try::site).contains(UNREACHED - 1).doesNotContain(UNREACHED);
    }

    @Test
    void anEditMayStillMissABoardWithoutASolutionButComesAfterOneThatDoesNot() throws Exception {
        unsolvable = 0;

        assertThat(sift(10, (site, board) -> site == 9 || (site == 2 && board > 0) ? 1000 : WRONG))
                .containsExactly(9, 2);
    }

    @Test
    void anEditMustNotLoseABoardWithoutASolution() throws Exception {
        unsolvable = 0;

        assertThat(sift(10, (site, board) -> (site == 2) == (board > 0) ? 1000 : WRONG))
                .isEmpty();
    }

    @Test
    void aProgramThatMissesOnlyABoardWithoutASolutionNeedsAnEditThatPassesIt() throws Exception {
        unsolvable = 0;

        assertThat(sift(10, (site, board) -> site == 4 || board > 0 ? 1000 : WRONG))
                .containsExactly(4);
    }

    @Test
    void theStepsOfAllTriesAreBounded() throws Exception {
        assertThat(sift(6000, (site, board) -> site == 0 ? WRONG : ENDLESS)).isEmpty();
        assertThat(spent).isBetween(100_000_000L, 700_000_000L);
    }

    /** {@code needs} gives the steps that the edit at a site needs on a board; site 0 is the program as written. */
    private List<Integer> sift(int count, ToLongBiFunction<Integer, Integer> needs)
            throws IOException, InterruptedException {
        BitSet reached = new BitSet();
        reached.set(1, count + 1);
        reached.clear(UNREACHED);
        Sieve.Tries tries = (wanted, steps) -> {
            List<Sieve.Outcome> outcomes = new ArrayList<>();
            for (long end = spent + steps; spent < end && outcomes.size() < wanted.size(); ) {
                EditRunner.Try one = wanted.get(outcomes.size());
                long need = needs.applyAsLong(one.site(), one.board());
                Sieve.Ending ending = need == WRONG
                        ? Sieve.Ending.FAILED
                        : need > one.steps() ? Sieve.Ending.RAN_OUT : Sieve.Ending.PASSED;
                long taken = Math.min(Math.abs(need), one.steps());
                outcomes.add(new Sieve.Outcome(ending, taken, reached));
                made.add(one);
                spent += taken;
            }
            return outcomes;
        };

        List<Editor.Switched> edits = IntStream.rangeClosed(1, count)
                .mapToObj(site -> new Editor.Switched(new Mutant.Change(0, 0, 0, "", Rule.OPERATOR, site), site, 1))
                .toList();
        return new Sieve(tries)
                .sift(edits, BOARDS, board -> board == unsolvable).stream()
                        .map(Editor.Switched::site)
                        .toList();
    }
}
