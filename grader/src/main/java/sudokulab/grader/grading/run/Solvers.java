package sudokulab.grader.grading.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudokulab.formats.assignment.Section;
import sudokulab.grader.execution.Executable;
import sudokulab.grader.execution.Programs;
import sudokulab.grader.execution.Use;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.Ruling;
import sudokulab.grader.model.Unrunnable;

/** Finds the invocations of a submission's programs that are worth grading. It probes no more than it is asked to. */
final class Solvers {
    /** An invocation that may be a solver. Finding out can take runs, so that waits until it is needed. */
    interface Candidate {
        Optional<Invocation> find() throws IOException, InterruptedException;
    }

    private final Programs programs;
    private final Ruling.HowToRun ruling;
    private final CaseRunner runner;
    private final Section.Puzzles base;

    /** Of each program that has been probed on the first section. */
    private final Map<Executable, Prober> probers = new LinkedHashMap<>();

    /** Those, and the ones for larger boards. */
    private final List<Prober> all = new ArrayList<>();

    Solvers(Programs programs, Ruling.HowToRun ruling, CaseRunner runner) {

        this.programs = programs;
        this.ruling = ruling;
        this.runner = runner;
        this.base = runner.plan().rubric().puzzleSections().get(0);
    }

    Collection<Prober> probers() {
        return probers.values();
    }

    /** Every probe so far. */
    List<Probe> probes() {
        return all.stream().flatMap(prober -> prober.made().stream()).toList();
    }

    /** Why no program solves the probe, where the cause is known and is not its answer. */
    Optional<Note> obstacle() throws IOException, InterruptedException {
        List<Probe> ranked = ranked();
        if (ranked.isEmpty() || (!ranked.get(0).solved() && programs.obstacle().isPresent())) {
            return programs.obstacle();
        } else if (ranked.get(0).answered()) {
            return Optional.empty();
        } else if (programs.candidates().stream().anyMatch(program -> program.uses(Use.OPENS_WINDOWS))) {
            return Optional.of(Unrunnable.gui());
        }
        Executable nearest = ranked.get(0).invocation().program();
        Note unknown = Unrunnable.unknownInput(nearest.language().firstArgument());
        return prober(nearest).baffled()
                ? Optional.of(
                        unknown.saying(unknown.message() + " " + ranked.get(0).quoteOutput()))
                : Optional.empty();
    }

    /** Is there nothing whose runs could show more than the obstacle does? */
    boolean hopeless() throws IOException, InterruptedException {
        if (ranked().isEmpty()) {
            return true;
        }
        // Beside a compile error, a program that wants its puzzle typed may still be the real solver.
        boolean typing = probes().stream().anyMatch(Probe::waits);
        return ranked().get(0).sign() == Probe.Sign.NOTHING
                && obstacle()
                        .filter(note -> note.kind() == Note.Kind.REVIEW || !typing)
                        .isPresent();
    }

    /** Those that solve the probe, fewest slips first, or else the one that came nearest; then those not yet tried. */
    List<Candidate> forRequired() throws IOException, InterruptedException {
        List<Probe> ranked = ranked();
        List<Candidate> candidates = new ArrayList<>();
        for (Probe probe :
                ranked.get(0).solved() ? ranked.stream().filter(Probe::solved).toList() : ranked.subList(0, 1)) {
            candidates.add(() -> Optional.of(probe.invocation()));
        }
        programs.candidates().stream()
                .filter(program -> !probers.containsKey(program))
                .forEach(program -> candidates.add(() -> solverOf(program, base)));
        candidates.addAll(otherChoices(ranked.get(0).invocation().program(), base));
        return candidates;
    }

    /** The previous section's solver first, then the other programs, then the other choices of that solver's menus. */
    List<Candidate> forExtraCredit(Section.Puzzles section, Invocation previous)
            throws IOException, InterruptedException {
        List<Candidate> candidates = new ArrayList<>(List.of(() -> Optional.of(previous)));
        programs.candidates().stream()
                .filter(program -> !program.equals(previous.program()) && program.mayEarnExtraCredit(section.size()))
                .forEach(program -> candidates.add(() -> solverOf(program, section)));
        candidates.addAll(otherChoices(previous.program(), section));
        return candidates;
    }

    /** Probes an invocation as its grading did, so that its habits are known. */
    void learn(Invocation invocation, Section.Puzzles section) throws IOException, InterruptedException {
        if (!prober(invocation.program()).probe(invocation).solved() && hasOwnProbe(section)) {
            tried(invocation, section);
        }
    }

    /** Probes the programs in turn until one solves the puzzle without a slip. Returns each one's best, best first. */
    private List<Probe> ranked() throws IOException, InterruptedException {
        List<Probe> probes = new ArrayList<>();
        for (Executable program : programs.candidates()) {
            if (program.fallback() && probes.stream().anyMatch(Probe::solved)) {
                break;
            }
            Probe probe = prober(program).best();
            probes.add(probe);
            if (probe.solved() && probe.slipKinds() == 0) {
                break;
            }
        }
        return probes.stream().sorted(Probe.BEST_FIRST).toList();
    }

    /** A solver that is written for one large size fails on a small board, so it is probed again at its own size. */
    private Optional<Invocation> solverOf(Executable program, Section.Puzzles section)
            throws IOException, InterruptedException {
        Probe probe = prober(program).best();
        if (!probe.solved() && hasOwnProbe(section)) {
            probe = prober(program, section).best();
        }
        return Optional.of(probe).filter(Probe::solved).map(Probe::invocation);
    }

    private List<Candidate> otherChoices(Executable program, Section.Puzzles section)
            throws IOException, InterruptedException {
        List<Candidate> candidates = new ArrayList<>();
        for (Invocation choice : prober(program).alternatives()) {
            candidates.add(() -> tried(choice, section));
        }
        return candidates;
    }

    private Optional<Invocation> tried(Invocation choice, Section.Puzzles section)
            throws IOException, InterruptedException {
        Probe probe =
                prober(choice.program(), hasOwnProbe(section) ? section : base).probe(choice);
        return Optional.of(choice).filter(solver -> probe.solved());
    }

    private boolean hasOwnProbe(Section.Puzzles section) {
        return section.size() != base.size() && runner.plan().probe(section).isPresent();
    }

    private Prober prober(Executable program) {
        return probers.computeIfAbsent(program, first -> prober(program, base));
    }

    private Prober prober(Executable program, Section.Puzzles section) {
        Prober prober = new Prober(runner, program, ruling, section);
        all.add(prober);
        return prober;
    }
}
