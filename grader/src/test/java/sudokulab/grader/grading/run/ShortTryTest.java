package sudokulab.grader.grading.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudokulab.formats.assignment.Expected;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.TestCase;
import sudokulab.formats.assignment.TestData;
import sudokulab.formats.files.Scratch;
import sudokulab.grader.execution.Crash;
import sudokulab.grader.execution.Executable;
import sudokulab.grader.execution.Programs;
import sudokulab.grader.execution.Start;
import sudokulab.grader.execution.Use;
import sudokulab.grader.execution.process.Starved;
import sudokulab.grader.execution.sandbox.Facts;
import sudokulab.grader.grading.run.FakeProgram.Body;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Ruling;
import sudokulab.grader.testing.Rubrics;
import sudokulab.kit.Grid;

/** A short try in a runtime that starts sooner may save time, and must never change a verdict. */
class ShortTryTest {
    private static final String SOLUTION = "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n";
    private static final Grid PUZZLE = Grid.of(1, 0, 0, 4, 0, 4, 1, 0, 2, 0, 0, 3, 0, 3, 2, 0);
    private static final Body RIGHT =
            terminal -> terminal.write(terminal.argument(0).replace(".txt", "Solution.txt"), SOLUTION);

    @TempDir
    Path temp;

    /** Each run's runtime, and its limit in milliseconds. */
    private final List<String> runs = new ArrayList<>();

    private final class Program implements Executable {
        private final String runtime;
        private final Body body;
        private final Optional<Executable> light;

        Program(String runtime, Body body, Optional<Executable> light) {
            this.runtime = runtime;
            this.body = body;
            this.light = light;
        }

        @Override
        public Exit run(Start start, Predicate<Facts> done) throws IOException {
            runs.add(runtime + " " + start.limits().cpuMillis());
            return new FakeProgram(name(), body).run(start, done);
        }

        @Override
        public Optional<Executable> forShortRuns() {
            return light;
        }

        @Override
        public String name() {
            return "Main";
        }

        @Override
        public String origin() {
            return "";
        }

        @Override
        public Optional<Crash> crash(String stderr) {
            return Optional.empty();
        }

        @Override
        public boolean uses(Use use) {
            return use == Use.READS_ARGUMENTS;
        }
    }

    @Test
    void aQuickProgramsRequiredCasesGetItAndItsProbeAndExtraCreditDoNot() throws Exception {
        assertThat(examine(10, RIGHT)).allMatch(CaseRun::passed);
        assertThat(runs).containsExactly("usual 10000", "light 500", "light 500", "usual 10000");
    }

    static Stream<Body> failures() {
        return Stream.of(
                terminal -> terminal.print("wrong"),
                terminal -> {
                    RIGHT.run(terminal);
                    throw new FakeProgram.Stopped();
                },
                terminal -> {
                    throw new Starved();
                });
    }

    @ParameterizedTest
    @MethodSource("failures")
    void aTryThatFailsCountsForNothingAndIsTheLast(Body light) throws Exception {
        assertThat(examine(10, light)).allMatch(CaseRun::passed);
        assertThat(runs).containsExactly("usual 10000", "light 500", "usual 10000", "usual 10000", "usual 10000");
    }

    @Test
    void thereIsNoneWhereTheLimitItselfIsShort() throws Exception {
        examine(1.5, RIGHT);
        assertThat(runs).containsOnly("usual 1500");
    }

    private List<CaseRun> examine(double seconds, Body light) throws IOException, InterruptedException {
        Rubric rubric = Rubrics.of(
                "t",
                false,
                new Rubric.Limits(1, 32, 1, 1, 3),
                List.of(
                        Rubrics.puzzles("base", 2, 4, seconds, 64, false, false, Optional.empty()),
                        Rubrics.puzzles("bonus", 1, 4, seconds, 64, true, true, Optional.empty())));
        Plan plan = new Plan(rubric, data(true), data(false), false);
        Executable program = new Program("usual", RIGHT, Optional.of(new Program("light", light, Optional.empty())));
        return new Examination(
                        plan,
                        new Programs(List.of(program), Optional.empty(), List.of(), List.of(), ""),
                        Ruling.NONE.howToRun(),
                        new CaseRunner(plan, new Scheduler(1, 1, 1), new Scratch(temp)))
                .run(true)
                .cases();
    }

    private static TestData data(boolean hidden) {
        return new TestData(
                Path.of(""),
                Stream.of("base/first", "base/second", "bonus/third")
                        .map(name -> name.split("/"))
                        .map(name -> new TestCase(name[0], name[1], hidden, PUZZLE, new Expected.Solvable()))
                        .toList());
    }
}
