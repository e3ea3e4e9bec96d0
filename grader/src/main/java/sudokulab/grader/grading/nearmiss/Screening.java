package sudokulab.grader.grading.nearmiss;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sudokulab.formats.assignment.TestCase;
import sudokulab.formats.files.Scratch;
import sudokulab.formats.text.Printable;
import sudokulab.grader.execution.Start;
import sudokulab.grader.execution.child.EditRunner;
import sudokulab.grader.execution.child.Steps;
import sudokulab.grader.execution.java.JavaProgram;
import sudokulab.grader.execution.sandbox.Facts;
import sudokulab.grader.execution.sandbox.Job;
import sudokulab.grader.execution.sandbox.Limits;
import sudokulab.grader.execution.sandbox.WorkerReply;
import sudokulab.grader.grading.bytecode.JarClasses;
import sudokulab.grader.grading.run.RecordedInvocation;

/** The grader's end of the {@link EditRunner}: it makes tries in the program's own sandbox, and judges what they left. */
final class Screening implements Sieve.Tries {
    /** The optimising compiler would start again for each edit, and a woven method is longer than a JVM likes. */
    private static final List<String> OPTIONS = List.of("-XX:TieredStopAtLevel=1", "-XX:-DontCompileHugeMethods");

    /** An edit can take the whole JVM with it, as by filling the heap. The tries after it then get a new one. */
    private static final int MAX_RESTARTS = 4;

    private record Seen(int board, Facts facts, Map<String, String> files) {}

    private final JavaProgram program;
    private final RecordedInvocation invocation;
    private final List<TestCase> boards;
    private final Limits limits;
    private final Scratch scratch;
    private final SearchBudget budget;
    private final Path jar;

    /** Most edits fail in one of a few ways. */
    private final Map<Seen, Boolean> judged = new HashMap<>();

    private int restarts;

    /** {@code woven} are the classes of the program that holds all edits. */
    Screening(
            JavaProgram program,
            RecordedInvocation invocation,
            Map<String, byte[]> woven,
            List<TestCase> boards,
            Limits limits,
            Scratch scratch,
            SearchBudget budget)
            throws IOException {
        this.program = program;
        this.invocation = invocation;
        this.boards = boards;
        this.limits = limits;
        this.scratch = scratch;
        this.budget = budget;
        boolean hooked = start(boards.get(0), scratch.path()).hookedPuzzle().isPresent();
        this.jar = JarClasses.write(
                scratch.child().path().resolve("woven.jar"),
                Metering.addTo(program.program().withHooks(woven, hooked)));
    }

    @Override
    public List<Sieve.Outcome> run(List<EditRunner.Try> tries, long steps) throws IOException, InterruptedException {
        List<Sieve.Outcome> outcomes = new ArrayList<>();
        for (long left = steps; left > 0 && outcomes.size() < tries.size(); ) {
            int before = outcomes.size();
            Facts facts = runInOneJvm(tries.subList(before, tries.size()), left, outcomes);
            boolean atLimit = facts.ending() != Facts.Ending.EXITED;
            if (atLimit ? ++restarts > MAX_RESTARTS : facts.exitStatus() != 0 || outcomes.size() == before) {
                throw new IOException(
                        "the edits could not be tried: " + facts.ending() + " " + Printable.lines(facts.stderr()));
            } else if (atLimit && outcomes.size() < tries.size()) {
                BitSet anywhere = new BitSet();
                anywhere.set(0, Steps.MAX_SITES);
                outcomes.add(new Sieve.Outcome(
                        Sieve.Ending.FAILED, tries.get(outcomes.size()).steps(), anywhere));
            }
            left = steps - outcomes.stream().mapToLong(Sieve.Outcome::steps).sum();
        }
        return outcomes;
    }

    /** Runs one JVM, and adds the outcomes of the tries that it finished. */
    private Facts runInOneJvm(List<EditRunner.Try> tries, long steps, List<Sieve.Outcome> outcomes)
            throws IOException, InterruptedException {
        try (Scratch folder = scratch.child()) {
            List<EditRunner.Input> inputs = new ArrayList<>();
            for (TestCase board : boards) {
                Start start = start(board, folder.path());
                inputs.add(new EditRunner.Input(start.arguments(), start.stdin(), invocation.files(board)));
            }
            List<Path> classPath = new ArrayList<>(List.of(jar));
            classPath.addAll(program.program().libraries());
            List<String> options = new ArrayList<>(OPTIONS);
            options.addAll(JavaProgram.hookOptions(start(boards.get(0), folder.path())));
            Job job = Job.ofWorker(EditRunner.class, folder.path(), classPath, budget.within(limits), options);
            EditRunner.Request request = new EditRunner.Request(program.name(), steps, inputs, tries);
            WorkerReply<EditRunner.Answer> reply = budget.run(program.sandbox(), job, request);
            for (int i = 0; i < reply.answers().size(); i++) {
                outcomes.add(judge(tries.get(i), reply.answers().get(i)));
            }
            return reply.facts();
        }
    }

    private Sieve.Outcome judge(EditRunner.Try one, EditRunner.Answer answer) {
        Facts.Ending how = answer.ranOut() ? Facts.Ending.CPU_LIMIT : Facts.Ending.EXITED;
        boolean passed = judged.computeIfAbsent(
                new Seen(one.board(), new Facts(how, answer.exitStatus(), 0, answer.printed(), "", 0), answer.files()),
                seen -> invocation.passed(boards.get(seen.board), seen.facts, seen.files));
        Sieve.Ending ending =
                passed ? Sieve.Ending.PASSED : answer.ranOut() ? Sieve.Ending.RAN_OUT : Sieve.Ending.FAILED;
        return new Sieve.Outcome(ending, Math.max(0, answer.steps()), BitSet.valueOf(answer.reached()));
    }

    private Start start(TestCase board, Path folder) {
        return invocation.start(board, folder, limits);
    }
}
