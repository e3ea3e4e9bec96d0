package sudokulab.grader.grading.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudokulab.formats.player.WorkedExample;
import sudokulab.grader.execution.child.search.Recording.Ending;
import sudokulab.grader.grading.search.StepRules.Goal;
import sudokulab.grader.model.Verdict;
import sudokulab.grader.model.WrongStep;

/** Records real solvers: a small share of what {@link WrongStepMeasurement} does, with small budgets. */
class RecordedSolversTest {
    private static final long FEW_STEPS = 4_000_000;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"starter", "objects", "prompt-and-loop", "characters", "copy-per-guess", "find-empty"})
    void plainBacktrackingHasTheHandoutsCountsWhateverItsBoard(String style) throws Exception {
        Trace trace = onTheExample(SolverCorpus.correct(style));
        Position end = trace.after(trace.writes().size());
        assertThat(List.of(end.written(), end.undone())).containsExactly(3588L, 3535L);
        assertThat(trace.solved()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "easy-lab",
                "bit-masks",
                "check-whole-board",
                "stack-of-boards",
                "singles-then-restore",
                "lifts-to-check",
                "one-based-with-exception",
                "squares-with-peers",
                "probes-by-writing",
                "counts-solutions"
            })
    void aCorrectStyleGetsNoStep(String style) throws Exception {
        assertThat(WrongStepMeasurement.falseSteps(SolverCorpus.correct(style), FEW_STEPS, folder))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1  | NOT_UNDONE       | board[row][col] = num;",
                "8  | RULE_BROKEN      | current.setValue(guess);",
                "14 | NO_PROGRESS      | grid[pos] = tryValue;",
                "17 | CLUE_CHANGED     | grid[pos] = tryValue;",
                "18 | NO_PROGRESS      | while (pos >= 0 && pos < 81)",
                "29 | OUT_OF_RANGE     | next[row][col] = last;",
                "32 | NO_PROGRESS      | while (value < board.size()) {",
                "38 | OUT_OF_RANGE     | board[i][j] = '0';",
                "53 | DEAD_END_IGNORED | next[r][c] = v;",
                "57 | GAVE_UP_EARLY    | vals[spot[0]][spot[1]] = v;",
            })
    void aFaultySolverIsShownItsLine(int number, WrongStep step, String line) throws Exception {
        SolverCorpus.Solver solver = SolverCorpus.faulty().get(number - 1);
        InProcessSolver program = new InProcessSolver(solver);
        FoundStep found = WrongStepMeasurement.firstStep(solver, program, FEW_STEPS, folder)
                .orElseThrow();
        assertThat(found.step()).isEqualTo(step);
        assertThat(program.quote(found.site()).text()).isEqualTo(line);
    }

    @Test
    void thePartOfACheckThatNeverRanIsNamed() throws Exception {
        SolverCorpus.Solver solver =
                SolverCorpus.correct("static-methods").with("int i = 0; i < box :: int i = box; i < box");
        assertThat(StepRules.neverRan(onTheExample(solver), WrongStep.RULE_BROKEN))
                .map(Site::line)
                .containsExactly(77, 78, 79);
    }

    @Test
    void anAnswerThatIsOnlyCopiedOntoTheBoardIsNoSearch() throws Exception {
        SolverCorpus.Solver solver = SolverCorpus.correct("constraint-graph")
                .with("Problem problem = new Problem(); :: Problem problem = new Problem(); int[] board = new int[81];")
                .with("tokens.nextInt(), width :: board[at] = tokens.nextInt(), width")
                .with("target.print(v.domain.first()); :: target.print(board[written] = v.domain.first());");
        InProcessSolver.Run run = new InProcessSolver(solver).run(WorkedExample.puzzle(), WatchedProgram.STEPS, folder);
        assertThat(run.answer()).startsWith("361524789");
        assertThat(run.trace()).isEmpty();
    }

    @Test
    void noCatchOrFinallyKeepsAStoppedRunGoing() throws Exception {
        String stubborn = "for (int i = 0; i < 1 << 28; i++) { try { synchronized (board) { size += 0; } }"
                + " catch (Throwable any) { size += 0; } finally { size += 0; } }";
        SolverCorpus.Solver solver = SolverCorpus.correct("static-methods").with("in.close(); :: " + stubborn);
        Trace trace = new InProcessSolver(solver)
                .run(WorkedExample.puzzle(), FEW_STEPS, folder)
                .trace()
                .orElseThrow();
        assertThat(trace.ending()).isEqualTo(Ending.STALLED);
        assertThat(StepRules.first(trace, Goal.SOLUTION, Verdict.TIMEOUT)
                        .map(found -> found.site().line()))
                .contains(19);
    }

    @Test
    void rewrittenSleepsAndExitsLeaveAProgramThatRuns() throws Exception {
        String pauses =
                "try { Thread.sleep(1); java.util.concurrent.TimeUnit.MILLISECONDS.sleep(1); } catch (InterruptedException e) {}";
        // The exit is never reached, but the JVM verifies the code that takes its place.
        String exits = "if (System.nanoTime() == 0) { Runtime.getRuntime().halt(0); }";
        Trace trace = onTheExample(SolverCorpus.correct("static-methods").with("in.close(); :: " + pauses + exits));
        assertThat(trace.solved()).isTrue();
    }

    private Trace onTheExample(SolverCorpus.Solver solver) throws Exception {
        return new InProcessSolver(solver)
                .run(WorkedExample.puzzle(), WatchedProgram.STEPS, folder)
                .trace()
                .orElseThrow();
    }
}
