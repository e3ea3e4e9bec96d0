package sudokulab.grader.grading.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.formats.assignment.Expected;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.Section;
import sudokulab.formats.assignment.TestCase;
import sudokulab.formats.assignment.TestData;
import sudokulab.formats.files.Scratch;
import sudokulab.grader.execution.Programs;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Ruling;
import sudokulab.grader.model.Verdict;
import sudokulab.grader.testing.Rubrics;
import sudokulab.kit.Grid;

/** The cases of an endless loop share the machine's jobs, and get the verdicts that they would get one by one. */
class SideBySideTest {
    @TempDir
    Path temp;

    private final AtomicInteger running = new AtomicInteger();
    private final AtomicInteger mostAtOnce = new AtomicInteger();
    private final AtomicInteger hiddenRuns = new AtomicInteger();

    @Test
    void theFirstThreeCasesRunOnceEachAndNoMoreAtOnceThanThereAreJobs() throws Exception {
        List<CaseRun> inTurn = examine(1);
        assertThat(mostAtOnce).hasValue(1);

        assertThat(examine(2))
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("millis")
                .isEqualTo(inTurn)
                .extracting(CaseRun::verdict)
                .containsExactly(Verdict.TIMEOUT, Verdict.TIMEOUT, Verdict.TIMEOUT, Verdict.SKIPPED);
        assertThat(mostAtOnce).hasValue(2);
        assertThat(hiddenRuns).hasValue(2 * 3);
    }

    @Test
    void aFailureOfTheMachineReachesTheCaller() {
        Scheduler.Run<String> failing = () -> {
            throw new IOException("the disk is full");
        };
        assertThatIOException()
                .isThrownBy(() -> Scheduler.sideBySide(List.of(() -> "done", failing)))
                .withMessage("the disk is full");
    }

    private List<CaseRun> examine(int jobs) throws IOException, InterruptedException {
        CountDownLatch together = new CountDownLatch(jobs);
        FakeProgram endless = new FakeProgram("Main", terminal -> {
            if (terminal.argument(0).matches("sudoku4[A-P][a-p]{3}\\.txt")) {
                hiddenRuns.incrementAndGet();
                mostAtOnce.accumulateAndGet(running.incrementAndGet(), Math::max);
                together.countDown();
                await(together);
                running.decrementAndGet();
            }
            throw new FakeProgram.Stopped();
        });
        Section section = Rubrics.puzzles("base", 2, 4, 10, 64, false, false, Optional.empty());
        Rubric rubric = Rubrics.of("t", false, new Rubric.Limits(1, 32, 1, 1, 3), List.of(section));
        Plan plan = new Plan(rubric, data(true), data(false), false);
        Programs programs = new Programs(List.of(endless), Optional.empty(), List.of(), List.of(), "");
        CaseRunner runner = new CaseRunner(plan, new Scheduler(1, jobs, 1.5), new Scratch(temp));
        return new Examination(plan, programs, Ruling.NONE.howToRun(), runner)
                .run(true)
                .cases();
    }

    private static void await(CountDownLatch latch) throws IOException {
        try {
            assertThat(latch.await(30, TimeUnit.SECONDS)).isTrue();
        } catch (InterruptedException stopped) {
            throw new IOException(stopped);
        }
    }

    private static TestData data(boolean hidden) {
        return new TestData(
                Path.of(""),
                IntStream.rangeClosed(1, 4)
                        .mapToObj(clue -> new TestCase(
                                "base",
                                "case" + clue,
                                hidden,
                                Grid.of(clue, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
                                new Expected.Solvable()))
                        .toList());
    }
}
