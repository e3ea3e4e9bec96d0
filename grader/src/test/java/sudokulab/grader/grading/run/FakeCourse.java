package sudokulab.grader.grading.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Expected;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.Section;
import sudokulab.formats.assignment.TestCase;
import sudokulab.formats.assignment.TestData;
import sudokulab.formats.files.Scratch;
import sudokulab.grader.execution.Executable;
import sudokulab.grader.execution.Programs;
import sudokulab.grader.grading.run.FakeProgram.Body;
import sudokulab.grader.grading.run.FakeProgram.Terminal;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.Ruling;
import sudokulab.grader.model.Verdict;
import sudokulab.grader.testing.Rubrics;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;

/**
 * A course of 4x4 puzzles on which {@link FakeProgram}s are examined. Its cases are, in order: easy ones and a hard one,
 * an unsolvable one, and the hard one again as a bonus.
 *
 * @param gate the share of the first section that the others need
 */
record FakeCourse(Path folder, int easyCases, double gate) {
    static final String SOLUTION = "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n";
    private static final Grid EASY = Grid.of(1, 0, 0, 4, 0, 4, 1, 0, 2, 0, 0, 3, 0, 3, 2, 0);
    private static final Grid HARD = Grid.of(0, 2, 3, 0, 3, 0, 0, 2, 0, 1, 4, 0, 0, 0, 0, 1);
    private static final Grid IMPOSSIBLE = Grid.of(1, 0, 0, 4, 0, 4, 1, 0, 2, 0, 0, 3, 3, 0, 0, 2);
    static final Body RIGHT = terminal -> solve(terminal, terminal.argument(0));

    /** With one easy case, so four in all. */
    static FakeCourse in(Path folder) {
        return new FakeCourse(folder, 1, 0.75);
    }

    Runs run(Body... bodies) throws IOException, InterruptedException {
        return examination(false, Optional.empty(), List.of(), List.of(bodies)).run(true);
    }

    Examination examination(boolean strict, Optional<Note> obstacle, List<CaseRun> stored, List<Body> bodies) {
        return examination(strict, obstacle, stored, new SolvedProbes(), bodies);
    }

    Examination examination(
            boolean strict, Optional<Note> obstacle, List<CaseRun> stored, SolvedProbes solved, List<Body> bodies) {
        Optional<Section.Gate> needs = Optional.of(new Section.Gate("base", gate));
        List<Section> sections = List.of(
                Rubrics.puzzles("base", 2, 4, 1, 64, false, false, Optional.empty()),
                Rubrics.puzzles("none", 1, 4, 1, 64, false, false, needs),
                Rubrics.puzzles("bonus", 1, 4, 1, 64, true, true, needs));
        Rubric rubric = Rubrics.of("t", strict, new Rubric.Limits(1, 32, 1, 1, 3), sections);
        Plan plan = new Plan(rubric, data(true), data(false), strict);
        List<Executable> programs = IntStream.range(0, bodies.size())
                .<Executable>mapToObj(index -> new FakeProgram("Main" + index, bodies.get(index)))
                .toList();
        CaseRunner runner = new CaseRunner(plan, new Scheduler(1, 2, 1.5), new Scratch(folder), "key", stored, solved);
        return new Examination(
                plan, new Programs(programs, obstacle, List.of(), List.of(), ""), Ruling.NONE.howToRun(), runner);
    }

    TestData data(boolean hidden) {
        Expected solvable = new Expected.Solvable();
        List<TestCase> cases = new ArrayList<>();
        for (int i = 0; i < easyCases; i++) {
            cases.add(new TestCase("base", "easy" + (i == 0 ? "" : i), hidden, EASY, solvable));
        }
        cases.add(new TestCase("base", "hard", hidden, HARD, solvable));
        cases.add(new TestCase("none", "third", hidden, IMPOSSIBLE, new Expected.Unsolvable()));
        cases.add(new TestCase("bonus", "fourth", hidden, HARD, solvable));
        return new TestData(Path.of(""), cases);
    }

    /** All that the notes and the public runs tell the student. */
    static String told(Runs runs) {
        return Stream.concat(
                        runs.notes().stream().map(note -> note.message() + " " + note.advice()),
                        runs.publicRuns().stream()
                                .map(run -> run.judgement().reason() + " "
                                        + run.judgement().hint()))
                .collect(Collectors.joining(" "));
    }

    static void solve(Terminal terminal, String file) throws IOException {
        save(terminal, file, answer(terminal.read(file), 1));
    }

    static void save(Terminal terminal, String puzzleFile, String text) throws IOException {
        terminal.write(puzzleFile.replace(".txt", "Solution.txt"), text);
    }

    /** Every solvable puzzle here has the same solution. */
    static String answer(String text, int skipped) {
        int[] values = Stream.of(text.strip().split("\\s+"))
                .skip(skipped)
                .limit(16)
                .mapToInt(Integer::parseInt)
                .toArray();
        Grid solved = Grid.of(
                Stream.of(SOLUTION.split("\\s+")).mapToInt(Integer::parseInt).toArray());
        return Rules.solves(Grid.of(values), solved) ? SOLUTION : "-1";
    }

    /** The verdicts' first letters, with X for a crash, and then the notes' codes. */
    static String outcome(Runs runs) {
        String verdicts = runs.cases().stream()
                .map(run -> run.verdict() == Verdict.CRASH
                        ? "X"
                        : run.verdict().toString().substring(0, 1))
                .collect(Collectors.joining());
        return Stream.concat(
                        Stream.of(verdicts),
                        runs.notes().stream().map(each -> each.code().toString()))
                .collect(Collectors.joining(" "));
    }
}
