package sudokulab.reference.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import sudokulab.kit.Grid;
import sudokulab.reference.explain.Scene.Kind;
import sudokulab.reference.explain.Story.Outcome;
import sudokulab.reference.explain.Story.Step;
import sudokulab.reference.trace.Examples;
import sudokulab.reference.trace.Tally;

class StoryRecorderTest {
    private static final int UNCUT = 20_000;

    @ParameterizedTest
    @EnumSource(names = "HP41_HARD", mode = EnumSource.Mode.EXCLUDE)
    void theStepsLeadToTheSolversAnswerAndAgreeWithTheirCounts(Examples example) {
        Grid puzzle = example.puzzle();
        for (SolverTab lesson : SolverTab.values()) {
            Story story = StoryRecorder.record(lesson, puzzle, UNCUT);
            int[] board = puzzle.toArray();
            Deque<Integer> guesses = new ArrayDeque<>();
            for (Step step : story.steps().subList(0, story.steps().size() - 1)) {
                step.changes().forEach(change -> board[change.cell()] = change.value());
                if (step.kind() == Kind.GUESS) {
                    guesses.push(step.focus().get(0));
                } else if (step.kind() == Kind.UNDO
                        && guesses.contains(step.focus().get(0))) {
                    assertThat(guesses.pop())
                            .as("guesses are taken back last first")
                            .isEqualTo(step.focus().get(0));
                }
                if (step.kind() != Kind.DEAD_END) {
                    assertThat(puzzle.blanks() - Grid.of(board).blanks())
                            .as("%s: %s", lesson, step.text())
                            .isEqualTo(step.placements() - step.backtracks());
                }
            }
            if (story.steps().stream().noneMatch(step -> step.kind() == Kind.CUT)) {
                lesson.method
                        .watchedBy(new Tally())
                        .solve(puzzle)
                        .ifPresent(answer -> assertThat(Grid.of(board)).isEqualTo(answer));
            }
        }
    }

    @Test
    void eliminationIsToldPassByPass() {
        assertThat(texts(SolverTab.ELIMINATION, Examples.EASY_LAB_1.puzzle()))
                .endsWith(
                        "Pass 1 lists the candidates of 14 blanks. 12 have exactly one.",
                        "Pass 1 fills 12 blanks. A new value is no longer a candidate of its peers.",
                        "Pass 2 lists the candidates of 2 blanks. 2 have exactly one.",
                        "Pass 2 fills 2 blanks.",
                        "Solved, with 14 placements and 0 backtracks.");
    }

    @Test
    void backtrackingIsToldAsInTheHandout() {
        assertThat(texts(SolverTab.BACKTRACKING, Examples.CSSE413.puzzle()).subList(7, 11))
                .containsExactly(
                        "The first blank is r2c3. The smallest value that fits is 5.",
                        "No value fits r2c7: its peers hold them all.",
                        "Take back the latest guess: the 5 in r2c3.",
                        "The next value that fits r2c3 is 8.");
    }

    @Test
    void onlyTheTabWithHiddenSinglesPlaysThem() {
        Grid puzzle = Examples.HP41_HARD.puzzle();
        assertThat(StoryRecorder.record(SolverTab.AC3, puzzle, UNCUT).steps())
                .noneMatch(step -> step.kind() == Kind.HIDDEN);
        assertThat(StoryRecorder.record(SolverTab.HIDDEN_SINGLES, puzzle, UNCUT).steps())
                .anyMatch(step -> step.kind() == Kind.HIDDEN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ELIMINATION    | 0123 0000 4000 0000 | Pass 1 finds no candidate left for r1c1.
            ELIMINATION    | 0012 0000 3000 0300 | Pass 1 finds that r1c1 and r1c2 must both be 4, but they share row 1.
            ELIMINATION    | 1000 0000 0000 0000 | Stuck, with 15 blanks left. Elimination alone can go no further.
            AC3            | 0123 0000 4000 0000 | r1c1 shares column 1 with the 4 in r3c1, so it loses that candidate. It has none left.
            AC3            | 1000 0000 0000 0000 | Nothing more follows. No open cell has fewer candidates than r1c2, which has 3. Try 2.
            HIDDEN_SINGLES | 0000 0010 0100 0000 | In row 1, only r1c1 can take 1.
            HIDDEN_SINGLES | 2000 0010 0100 0000 | No cell of row 1 can take 1.
            DANCING_LINKS  | 0000 0010 0100 0000 | There is only one way to give row 1 its 1: 1 in r1c1.
            DANCING_LINKS  | 2000 0010 0100 0000 | There is no way left to give row 1 its 1.
            DANCING_LINKS  | 0000 0000 0000 0000 | The tightest constraint has 4 ways to fill r1c1. Try way 1: 1.
            ELIMINATION    | 0123 0000 4000 0000 | The clues alone lead to a dead end, so the puzzle has no solution.
            BACKTRACKING   | 0000 0000 0001 0230 | r1c2 has no value left to try, so take back the guess before: the 1 in r1c1.
            BACKTRACKING   | 1100 0000 0000 0000 | The clues allow no solution. Row 1 has two 1s (columns 1 and 2).
            """)
    void saysWhy(SolverTab lesson, String rows, String sentence) {
        assertThat(texts(lesson, Examples.grid(rows.replace(" ", "")))).anyMatch(text -> text.startsWith(sentence));
    }

    @Test
    void aLongSearchIsCutButStillCountedToItsEnd() {
        Story story = StoryRecorder.record(SolverTab.BACKTRACKING, Examples.HP41_HARD.puzzle(), 100);
        assertThat(story.steps().subList(101, story.steps().size()))
                .extracting(Step::text)
                .containsExactly(
                        "This page keeps the first 100 steps. The next step skips to the end.",
                        "Solved, with 41,840 placements and 41,784 backtracks.");
    }

    @Test
    void aSearchThatJustFitsIsNotCut() {
        List<Step> steps = StoryRecorder.record(SolverTab.BACKTRACKING, Examples.grid("0034341221434321"), 2)
                .steps();
        assertThat(steps).extracting(Step::kind).containsExactly(Kind.START, Kind.GUESS, Kind.GUESS, Kind.END);
    }

    @Test
    void aHopelessSearchIsStopped() {
        // The last cell has no candidate, which backtracking learns only when it gets there.
        int[] values = new int[625];
        Arrays.setAll(values, i -> i >= 600 && i < 624 ? i - 599 : i == 599 ? 25 : 0);
        Story story = StoryRecorder.record(SolverTab.BACKTRACKING, Grid.of(values), 10);
        assertThat(story.outcome()).isEqualTo(Outcome.STOPPED);
        assertThat(story.placements()).isEqualTo(10_000);
    }

    private static List<String> texts(SolverTab lesson, Grid puzzle) {
        return StoryRecorder.record(lesson, puzzle, UNCUT).steps().stream()
                .map(Step::text)
                .toList();
    }
}
