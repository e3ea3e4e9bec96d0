package sudokulab.grader.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import sudokulab.grader.assignment.Section;
import sudokulab.grader.assignment.TestCase;
import sudokulab.grader.build.Program;
import sudokulab.grader.child.PortablePaths;
import sudokulab.grader.judge.Habits;
import sudokulab.grader.result.Input;
import sudokulab.grader.result.Ruling;
import sudokulab.grader.result.Verdict;

/**
 * Finds out how a program is run by trying it on a public puzzle: first by the contract, which is all that a program
 * that keeps it pays for, then in each other way, watching which files it opens.
 */
final class Prober {
    /** A name that no program has hard-coded, or the contract would seem to be kept by chance. */
    private static final String STEM = "sudoku%dProbe";

    private static final int MAX_TIMEOUTS = 3;
    private static final double SHARE_AFTER_TIMEOUT = 0.25;

    private final CaseRunner runner;
    private final Ruling.HowToRun ruling;
    private final boolean strict;
    private final List<Probe> made = new ArrayList<>();

    Prober(CaseRunner runner, Ruling.HowToRun ruling, boolean strict) {
        this.runner = runner;
        this.ruling = ruling;
        this.strict = strict;
    }

    /** Every probe so far, in order. */
    List<Probe> made() {
        return made;
    }

    /** The way that works best; the contract, if none shows more than that does. */
    Probe probe(Program program, Section.Puzzles section, TestCase test) throws IOException, InterruptedException {
        List<Probe> probes = new ArrayList<>();
        List<Probe> misfits = new ArrayList<>();
        String stem = STEM.replace("%d", Integer.toString(section.size()));
        int timeouts = 0;
        boolean inputWorks = false;
        for (Way way : ways(program)) {
            if (timeouts == MAX_TIMEOUTS || (!probes.isEmpty() && !worthTrying(way, probes.get(0), inputWorks))) {
                continue;
            } else if (timeouts > 1 && !way.usesStdin()) {
                // Only a loop that waits for typing is left to explain why it never ends.
                continue;
            }
            Trial trial = new Trial(way, test, stem, strict, Habits.NONE);
            Trial.Outcome outcome = runner.attempt(trial, section, timeouts == 0 ? 1 : SHARE_AFTER_TIMEOUT);
            Probe probe = new Probe(way, sign(outcome), CaseRunner.record(way, test, outcome, ""));
            if (probe.sign() == Probe.Sign.SOLVED) {
                runner.learn(program, Habits.of(outcome.facts()));
            }
            boolean stopped = ranOutOfTime(outcome);
            if (!probes.isEmpty() && !stopped && mangled(outcome, stem)) {
                misfits.add(probe);
                continue;
            }
            probes.add(probe);
            timeouts += stopped ? 1 : 0;
            inputWorks |= way.input() == Input.ARGUMENT && outcome.logged(PortablePaths.READ);
            if (probe.sign().compareTo(Probe.Sign.ANSWERED) <= 0 || (stopped && probe.sign() == Probe.Sign.READ)) {
                break;
            }
        }
        probes.addAll(misfits);
        made.addAll(probes);
        Probe best = probes.stream().min(Probe.BEST_FIRST).orElseThrow();
        // Hooks that only watched are no reason to leave the contract.
        boolean onlyWatched = best.sign() == Probe.Sign.READ && best.slipKinds() == 0;
        return onlyWatched
                ? new Probe(probes.get(0).way(), best.sign(), probes.get(0).run())
                : best;
    }

    /** The ways worth trying, in order. */
    List<Way> ways(Program program) {
        if (ruling.input().isPresent()
                || ruling.puzzlePath().isPresent()
                || !ruling.typed().isEmpty()) {
            Input usual = ruling.puzzlePath().isPresent() ? Input.FIXED_PATH : Input.ARGUMENT;
            return List.of(new Way(program, ruling.input().orElse(usual), true, ruling));
        }
        List<Way> ways = new ArrayList<>(List.of(new Way(program, Input.ARGUMENT, false, ruling)));
        for (Input input : strict ? new Input[0] : Input.values()) {
            Way way = new Way(program, input, true, ruling);
            if (!way.usesStdin() || program.mayReadStdin()) {
                ways.add(way);
            }
        }
        return ways;
    }

    /** Is this a program that wants arguments or answers which none of the ways gave it? */
    boolean baffledBy(Probe best) {
        Program program = best.way().program();
        if (strict || best.sign().compareTo(Probe.Sign.ANSWERED) <= 0) {
            return false;
        }
        // An index error that stays the same with two arguments is not about the arguments.
        boolean ownBug = made.stream()
                .filter(probe -> probe.way().program() == program && probe.way().input() == Input.ARGUMENT_AND_OUTPUT)
                .anyMatch(Probe::missesSecondArgument);
        return (program.mayReadStdin() && best.asksQuestions()) || (best.wantsArguments() && !ownBug);
    }

    private static boolean worthTrying(Way way, Probe contract, boolean inputWorks) {
        return switch (way.input()) {
            case ARGUMENT_AND_OUTPUT -> contract.wantsArguments();
            case ARGUMENT_SRC -> true;
            default -> !inputWorks;
        };
    }

    /** Did it add .txt to the name again, or cut off its start? The hooks let that work, but a later way fits better. */
    private static boolean mangled(Trial.Outcome outcome, String stem) {
        return outcome.events().stream()
                .filter(event -> event.event().equals(PortablePaths.SUPPLIED))
                .map(RunFolder.PathEvent::asked)
                .anyMatch(
                        asked -> asked.endsWith(".txt.txt") || stem.substring(1).endsWith(asked.replace(".txt", "")));
    }

    private static Probe.Sign sign(Trial.Outcome outcome) {
        if (outcome.passed()) {
            return Probe.Sign.SOLVED;
        } else if (outcome.finding().forThisPuzzle() && outcome.finding().inFile()) {
            return Probe.Sign.ANSWERED;
        } else if (outcome.finding().forThisPuzzle()
                || outcome.logged(PortablePaths.READ)
                || outcome.logged(PortablePaths.SUPPLIED)) {
            return Probe.Sign.READ;
        }
        return ranOutOfTime(outcome) ? Probe.Sign.BUSY : Probe.Sign.NOTHING;
    }

    private static boolean ranOutOfTime(Trial.Outcome outcome) {
        Verdict verdict = outcome.finding().judgement().verdict();
        return verdict == Verdict.TIMEOUT || verdict == Verdict.OUTPUT_LIMIT;
    }
}
