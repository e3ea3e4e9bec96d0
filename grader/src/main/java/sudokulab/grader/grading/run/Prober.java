package sudokulab.grader.grading.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sudokulab.formats.assignment.Section;
import sudokulab.formats.assignment.TestCase;
import sudokulab.grader.execution.Event;
import sudokulab.grader.execution.Executable;
import sudokulab.grader.execution.Use;
import sudokulab.grader.grading.judge.Habits;
import sudokulab.grader.model.Input;
import sudokulab.grader.model.Ruling;

/**
 * Finds out how one program is run by trying it on one public puzzle: as the handout says, which is all that most
 * programs need; then with each other kind of input; then through its menus; and last without the size line, or with a full path.
 */
final class Prober {
    private static final int MAX_TIMEOUTS = 3;
    private static final double SHARE_AFTER_TIMEOUT = 0.25;

    /** A program that ignores its arguments does with these just what it does with the handout's. */
    private static final Set<Input> OTHER_ARGUMENTS = Set.of(Input.ARGUMENT_STEM, Input.ARGUMENT_SRC, Input.FIXED_PATH);

    private final CaseRunner runner;
    private final Executable program;
    private final Ruling.HowToRun ruling;
    private final boolean strict;

    private final TestCase test;

    private final List<Probe> made = new ArrayList<>();
    private Dialogue dialogue = new Dialogue();
    private @Nullable Probe best;

    /** It tries the program on the probe of {@code section}. */
    Prober(CaseRunner runner, Executable program, Ruling.HowToRun ruling, Section.Puzzles section) {
        this.runner = runner;
        this.program = program;
        this.ruling = ruling;
        this.strict = runner.plan().strict();
        this.test = runner.plan().probe(section).orElseThrow();
    }

    /** Every probe so far, in order. */
    List<Probe> made() {
        return made;
    }

    /** The invocation that works best; the handout's, if none shows more than that does. It is searched for once. */
    Probe best() throws IOException, InterruptedException {
        if (best == null) {
            best = search();
        }
        return best;
    }

    /** The kinds of input that are worth trying, in order. */
    private List<Invocation> invocations() {
        if (ruling.input().isPresent()
                || ruling.puzzlePath().isPresent()
                || !ruling.typed().isEmpty()) {
            Input usual = ruling.puzzlePath().isPresent() ? Input.FIXED_PATH : Input.ARGUMENT;
            return List.of(Invocation.of(program, ruling.input().orElse(usual), true, ruling));
        }
        List<Invocation> invocations = new ArrayList<>(List.of(Invocation.of(program, Input.ARGUMENT, false, ruling)));
        for (Input input : strict ? new Input[0] : Input.values()) {
            Invocation invocation = Invocation.of(program, input, true, ruling);
            if (invocation.usesStdin()
                    ? program.uses(Use.READS_STDIN)
                    : program.uses(Use.READS_ARGUMENTS) || !OTHER_ARGUMENTS.contains(input)) {
                invocations.add(invocation);
            }
        }
        return invocations;
    }

    /** The other choices of its menus. */
    List<Invocation> alternatives() throws IOException, InterruptedException {
        return dialogue.alternatives(best().invocation());
    }

    /** Runs one invocation on the puzzle. If it solves it, its habits are kept to judge its cases by. */
    Probe probe(Invocation invocation) throws IOException, InterruptedException {
        Probe probe = run(invocation);
        if (probe.solved()) {
            boolean neverEnds = Habits.neverEnds(probe.outcome().facts()) && !writesPlaceholder(probe);
            runner.learn(
                    invocation, new Habits(Set.of(), neverEnds).with(probe.run().claims()));
        }
        return probe;
    }

    /** Is this a program that wants arguments or answers which no probe gave it? */
    boolean baffled() throws IOException, InterruptedException {
        if (strict || best().answered()) {
            return false;
        }
        // An index error that stays the same with two arguments is not about the arguments.
        boolean ownBug = made.stream()
                .anyMatch(probe ->
                        probe.invocation().input() == Input.ARGUMENT_AND_OUTPUT && probe.missesSecondArgument());
        return (program.uses(Use.READS_STDIN) && best().asksQuestions()) || (best().wantsArguments() && !ownBug);
    }

    /** Were some choices of its menus left untried? */
    boolean cutShort() {
        return dialogue.cutShort();
    }

    /** The best invocation once more, on a puzzle whose end is garbage. */
    Probe damaged() throws IOException, InterruptedException {
        Invocation invocation = best().invocation();
        return run(invocation.with(invocation.layout().withDamage()));
    }

    /** Does the best invocation solve the puzzle under the name that students know it by? */
    boolean solvesUnderOwnName() throws IOException, InterruptedException {
        return best().invocation().namesPuzzle()
                && runner.run(best().invocation(), test).passed();
    }

    private Probe search() throws IOException, InterruptedException {
        List<Probe> probes = tryInputs();
        Probe contract = probes.get(0);
        if (!strict && !bestOf(probes).answered()) {
            probes.addAll(converse(probes));
        }
        Probe found = bestOf(probes);
        if (!strict && found.sign() == Probe.Sign.READ && !found.invocation().typesPuzzle()) {
            Invocation rowsOnly = found.invocation().with(Layout.ROWS_ONLY);
            Probe opening = probe(found.invocation().replies().isEmpty() ? rowsOnly : rowsOnly.replying(List.of()));
            List<Probe> again = new ArrayList<>(List.of(opening));
            if (!found.invocation().replies().isEmpty()) {
                again.addAll(converse(again));
            }
            // A failure on a file that the handout does not describe tells nothing, unless the board shows real work.
            again.stream().filter(Probe::showsWork).forEach(probes::add);
            found = bestOf(probes);
        }
        // It may have solved the puzzle, and then failed to find a folder in the name that it was given.
        if (!strict
                && found.sign() == Probe.Sign.READ
                && !found.showsWork()
                && !found.stopped()
                && found.invocation().namesPuzzle()) {
            Probe named = probe(found.invocation().withHooks().with(Layout.FULL_PATH));
            found = named.showsWork() ? named : found;
        }
        // Hooks that only watched are no reason to leave the handout's way.
        boolean onlyWatched = found.slipKinds() == 0
                && found.run().judgement().code() == contract.run().judgement().code();
        return found.sign() == Probe.Sign.READ && onlyWatched
                ? new Probe(contract.invocation(), found.outcome(), contract.run())
                : found;
    }

    private List<Probe> tryInputs() throws IOException, InterruptedException {
        List<Probe> probes = new ArrayList<>();
        List<Probe> misfits = new ArrayList<>();
        for (Invocation invocation : invocations()) {
            if (!probes.isEmpty() && !worthTrying(invocation, probes)) {
                continue;
            }
            Probe probe = probe(invocation);
            if (!probes.isEmpty() && !probe.stopped() && probe.mangledName()) {
                misfits.add(probe);
                continue;
            }
            probes.add(probe);
            if (probe.answered() || (probe.stopped() && probe.sign() == Probe.Sign.READ)) {
                break;
            }
        }
        probes.addAll(misfits);
        return probes;
    }

    private boolean worthTrying(Invocation invocation, List<Probe> earlier) {
        long timeouts = earlier.stream().filter(Probe::stopped).count();
        // After two timeouts, only a loop that waits for typing is left to explain why it never ends.
        if (timeouts >= MAX_TIMEOUTS || (timeouts > 1 && !invocation.usesStdin())) {
            return false;
        }
        if (invocation.typesCells() && earlier.stream().noneMatch(Probe::waits)) {
            return false;
        }
        return switch (invocation.input()) {
            case ARGUMENT_AND_OUTPUT -> earlier.get(0).wantsArguments();
            case ARGUMENT_SRC -> true;
            default ->
                earlier.stream()
                        .noneMatch(probe -> probe.invocation().input() == Input.ARGUMENT
                                && probe.outcome().logged(Event.Kind.READ));
        };
    }

    private List<Probe> converse(List<Probe> earlier) throws IOException, InterruptedException {
        Optional<Probe> opening = earlier.stream()
                .filter(probe -> probe.waits() && !probe.invocation().usesStdin())
                .findFirst();
        if (opening.isEmpty()) {
            return List.of();
        }
        dialogue = new Dialogue();
        return dialogue.search(opening.get(), this::probe);
    }

    /** A program that never ends may write -1 before it searches. That -1 would be no answer. */
    private boolean writesPlaceholder(Probe solved) throws IOException, InterruptedException {
        Probe watched =
                solved.invocation().hooked() ? solved : run(solved.invocation().withHooks());
        return watched.outcome().events().stream()
                .anyMatch(event -> event.kind() == Event.Kind.OVERWROTE
                        && Habits.isClaim(event.asked(), test.puzzle().size()));
    }

    private Probe run(Invocation invocation) throws IOException, InterruptedException {
        boolean slow = made.stream().anyMatch(Probe::stopped);
        Probe probe = runner.probe(invocation, test, slow ? SHARE_AFTER_TIMEOUT : 1);
        made.add(probe);
        return probe;
    }

    private static Probe bestOf(List<Probe> probes) {
        return probes.stream().min(Probe.BEST_FIRST).orElseThrow();
    }
}
