package sudokulab.grader.grading.search;

import java.io.IOException;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Expected;
import sudokulab.formats.assignment.Language;
import sudokulab.formats.assignment.Section;
import sudokulab.formats.assignment.TestCase;
import sudokulab.formats.files.Scratch;
import sudokulab.formats.player.WorkedExample;
import sudokulab.grader.execution.Programs;
import sudokulab.grader.execution.java.JavaProgram;
import sudokulab.grader.execution.java.JavaToolchain;
import sudokulab.grader.grading.run.Plan;
import sudokulab.grader.grading.run.RecordedInvocation;
import sudokulab.grader.grading.run.Scheduler;
import sudokulab.grader.grading.search.StepRules.Goal;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.JudgementCode;
import sudokulab.grader.model.Ruling;
import sudokulab.grader.model.Verdict;
import sudokulab.grader.model.WatchedSearch;
import sudokulab.kit.Grid;

/**
 * Records a Java program's search on one public puzzle. The run decides nothing, so where the board cannot be found, or
 * anything goes wrong, there is simply no record. Any number of threads may use one watcher.
 */
public record SearchWatcher(Plan plan, Scheduler scheduler, JavaToolchain toolchain, Scratch scratch) {
    /** How many moves are kept: with the evidence, and for a page that a student has asked for. */
    private static final int STORED_MOVES = 400;

    private static final int WATCHED_MOVES = 10_000;

    private record Choice(TestCase test, Goal goal, Verdict verdict) {}

    /** Is this a Java program that was run, and that got further than a task which is not started? */
    public boolean wanted(Evidence evidence) {
        return required(evidence).findAny().isPresent()
                && required(evidence).noneMatch(run -> run.judgement().is(JudgementCode.NOT_STARTED))
                && (evidence.language().isEmpty()
                        || evidence.sources().stream().anyMatch(source -> Language.JAVA.owns(source.classPath())));
    }

    /** Records it on a public puzzle that it fails, if one is known, and otherwise on the {@link #usualPuzzle}. */
    public Evidence addTo(Evidence evidence, Programs programs, Ruling.HowToRun ruling) throws InterruptedException {
        Optional<CaseRun> miss = required(evidence).filter(run -> !run.passed()).findFirst();
        Choice choice = miss.flatMap(any -> publicRuns(evidence)
                        .filter(known -> known.verdict != Verdict.CORRECT && hasClues(known.test.puzzle()))
                        .min(plainestFirst()))
                .orElseGet(() -> new Choice(
                        usualPuzzle(plan),
                        Goal.SOLUTION,
                        miss.map(CaseRun::verdict).orElse(Verdict.CORRECT)));
        return record(programs, ruling, evidence, choice, STORED_MOVES)
                .map(evidence::with)
                .orElse(evidence);
    }

    /** Records it on a puzzle of the student's choice. */
    public Optional<WatchedSearch> watch(
            Programs programs, Ruling.HowToRun ruling, Evidence evidence, String name, Grid puzzle)
            throws InterruptedException {
        Optional<Choice> known = publicRuns(evidence)
                .filter(run -> run.test.puzzle().equals(puzzle))
                .findFirst();
        Goal goal = Stream.concat(plan.publicData().cases().stream(), Stream.of(usualPuzzle(plan)))
                .filter(test -> test.puzzle().equals(puzzle))
                .map(SearchWatcher::goal)
                .findFirst()
                .orElse(Goal.ANYWHERE);
        Verdict verdict = known.map(Choice::verdict)
                .or(() -> required(evidence)
                        .filter(run -> !run.passed())
                        .map(CaseRun::verdict)
                        .findFirst())
                .orElse(Verdict.SKIPPED);
        TestCase test = new TestCase("", name, false, puzzle, new Expected.Solvable());
        return record(programs, ruling, evidence, new Choice(test, goal, verdict), WATCHED_MOVES);
    }

    /** A board is known by its clues, so with too few of them any array could pass for it. */
    public static boolean hasClues(Grid puzzle) {
        return puzzle.size() * puzzle.size() - puzzle.blanks() >= puzzle.size();
    }

    private Optional<WatchedSearch> record(
            Programs programs, Ruling.HowToRun ruling, Evidence evidence, Choice choice, int moves)
            throws InterruptedException {
        Optional<RecordedInvocation> invocation = required(evidence)
                .flatMap(run -> RecordedInvocation.of(run, programs, ruling, plan.strict()).stream())
                .findFirst();
        if (invocation.isEmpty()
                || !(invocation.get().program() instanceof JavaProgram program)
                || !hasClues(choice.test.puzzle())
                || !wanted(evidence)) {
            return Optional.empty();
        }
        try (Scratch folder = scratch.child()) {
            WatchedProgram watched = new WatchedProgram(this, program, evidence.sources());
            return watched.run(invocation.get(), choice.test, folder)
                    .map(trace -> Summary.of(
                            choice.test.name(),
                            trace,
                            StepRules.first(trace, choice.goal, choice.verdict),
                            moves,
                            watched::quote));
        } catch (IOException | RuntimeException | StackOverflowError failure) {
            toolchain.traces().keep("Recording the search of " + program.name(), failure);
            return Optional.empty();
        }
    }

    /** The graded runs of the required sections. */
    private Stream<CaseRun> required(Evidence evidence) {
        return plan.required()
                .runsIn(evidence)
                .filter(run -> run.verdict() != Verdict.SKIPPED && run.verdict() != Verdict.GRADER_ERROR);
    }

    /** The public puzzles of the required sections that the program was given in the way in which it was graded. */
    private Stream<Choice> publicRuns(Evidence evidence) {
        String solver = required(evidence).findFirst().map(CaseRun::solver).orElse("");
        return Stream.concat(required(evidence), evidence.publicRuns().stream())
                .filter(run -> !run.hidden() && run.solver().equals(solver) && run.verdict() != Verdict.GRADER_ERROR)
                .filter(run -> plan.required().rubric().puzzleSections().stream()
                        .anyMatch(one -> one.id().equals(run.section())))
                .flatMap(run -> plan.publicData().of(run.section()).stream()
                        .filter(test -> test.name().equals(run.name()))
                        .map(test -> new Choice(test, goal(test), run.verdict())));
    }

    /** The worked example, where the assignment asks for a search on boards of its size; else a public puzzle. */
    public static TestCase usualPuzzle(Plan plan) {
        Section.Puzzles section = plan.rubric().puzzleSections().get(0);
        Grid example = WorkedExample.puzzle();
        if (section.size() == example.size() && !plan.asksForElimination(section)) {
            return new TestCase(section.id(), WorkedExample.NAME, false, example, new Expected.Solvable());
        }
        return plan.publicData().of(section.id()).stream()
                .map(test -> new Choice(test, goal(test), Verdict.CORRECT))
                .min(plainestFirst())
                .orElseThrow()
                .test();
    }

    /** A puzzle with a solution and few blanks, but not so few that there is nothing to see. */
    private static Comparator<Choice> plainestFirst() {
        return Comparator.comparing(Choice::goal)
                .thenComparing(
                        one -> one.test.puzzle().blanks() < one.test.puzzle().size())
                .thenComparing(one -> one.test.puzzle().blanks());
    }

    private static Goal goal(TestCase test) {
        return test.expected() instanceof Expected.Solvable
                ? Goal.SOLUTION
                : test.expected() instanceof Expected.Stuck ? Goal.NO_SINGLES : Goal.ANYWHERE;
    }
}
