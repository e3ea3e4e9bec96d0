package sudokulab.grader.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import sudokulab.grader.assignment.Section;
import sudokulab.grader.assignment.TestCase;
import sudokulab.grader.build.Program;
import sudokulab.grader.child.PortablePaths;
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
        int timeouts = 0;
        boolean inputWorks = false;
        for (Way way : ways(program)) {
            if (timeouts == MAX_TIMEOUTS || (inputWorks && way.input() != Input.ARGUMENT_SRC)) {
                continue;
            } else if (timeouts > 1 && !way.usesStdin()) {
                // Only a loop that waits for typing is left to explain why it never ends.
                continue;
            }
            Trial trial = new Trial(way, test, STEM.replace("%d", Integer.toString(section.size())), strict);
            Trial.Outcome outcome = runner.attempt(trial, section, timeouts == 0 ? 1 : SHARE_AFTER_TIMEOUT);
            Probe probe = new Probe(way, sign(outcome), CaseRunner.record(way, test, outcome, ""));
            probes.add(probe);
            boolean stopped = ranOutOfTime(outcome);
            timeouts += stopped ? 1 : 0;
            inputWorks |= way.input() == Input.ARGUMENT && outcome.logged(PortablePaths.READ);
            if (probe.sign().compareTo(Probe.Sign.ANSWERED) <= 0 || (stopped && probe.sign() == Probe.Sign.READ)) {
                break;
            }
        }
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
        if (ruling.input().isPresent() || ruling.puzzlePath().isPresent()) {
            return List.of(new Way(program, ruling.input().orElse(Input.FIXED_PATH), true, ruling));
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
