package sudokulab.grader.grading.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudokulab.formats.assignment.TestCase;
import sudokulab.grader.execution.Event;
import sudokulab.grader.execution.Executable;
import sudokulab.grader.execution.Programs;
import sudokulab.grader.execution.Start;
import sudokulab.grader.execution.sandbox.Facts;
import sudokulab.grader.execution.sandbox.Limits;
import sudokulab.grader.grading.judge.Escapes;
import sudokulab.grader.grading.judge.Habits;
import sudokulab.grader.grading.judge.Judge;
import sudokulab.grader.grading.judge.Observation;
import sudokulab.grader.grading.judge.Written;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Ruling;
import sudokulab.grader.model.Verdict;
import sudokulab.kit.SolutionFile;

/** Gives a puzzle as a graded run was given its own, and judges the outcome, for runs that are made somewhere else. */
public final class RecordedInvocation {
    private static final String STEM = Probe.stem(0);

    private final Invocation invocation;
    private final boolean strict;

    private RecordedInvocation(Invocation invocation, boolean strict) {
        this.invocation = invocation;
        this.strict = strict;
    }

    /** For the invocation that {@code run} records, found by its name and without running anything. */
    public static Optional<RecordedInvocation> of(
            CaseRun run, Programs programs, Ruling.HowToRun ruling, boolean strict) {
        return Invocation.named(run.solver(), programs, ruling).map(way -> new RecordedInvocation(way, strict));
    }

    public Executable program() {
        return invocation.program();
    }

    /** The puzzle has the same name in every start. */
    public Start start(TestCase test, Path folder, Limits limits) {
        return invocation.start(folder, STEM, test.puzzle(), limits);
    }

    /** What the folder holds at the start. A path of the program's own is the hooks' business. */
    public Map<String, String> files(TestCase test) {
        return Map.of(invocation.puzzleFile(STEM), invocation.fileText(test.puzzle()));
    }

    /** Judges a run by how it ended, and by the files that its folder then held. */
    public boolean passed(TestCase test, Facts facts, Map<String, String> left) {
        List<Written> written = left.entrySet().stream()
                .filter(file -> !file.getKey().equals(Event.LOG) && !files(test).containsValue(file.getValue()))
                .map(file -> new Written(
                        file.getKey(), Written.State.TEXT, file.getValue().replace("\r\n", "\n")))
                .toList();
        Observation seen =
                new Observation(Escapes.strip(facts), Optional.empty(), written, List.of(STEM + SolutionFile.ENDING));
        return new Judge(test, strict).run(seen, Habits.NONE).judgement().verdict() == Verdict.CORRECT;
    }
}
