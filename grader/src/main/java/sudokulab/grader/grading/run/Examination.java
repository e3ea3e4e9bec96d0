package sudokulab.grader.grading.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Expected;
import sudokulab.formats.assignment.Section;
import sudokulab.formats.assignment.TestCase;
import sudokulab.grader.execution.Programs;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Ruling;

/**
 * Chooses among a submission's programs, and runs the sections. One solver must do all the required sections, so that
 * a second one that always says -1 gains nothing; each extra-credit section may use whichever solver passes it.
 */
public final class Examination {
    private final Plan plan;
    private final Programs programs;
    private final Ruling.HowToRun ruling;
    private final CaseRunner runner;
    private final SectionRunner sections;
    private final Solvers solvers;

    private final Map<String, Invocation> chosen = new LinkedHashMap<>();
    private final List<CaseRun> cases = new ArrayList<>();

    /** Prepares to examine one submission's programs, once. */
    public Examination(Plan plan, Programs programs, Ruling.HowToRun ruling, CaseRunner runner) {
        this.plan = plan;
        this.programs = programs;
        this.ruling = ruling;
        this.runner = runner;
        this.sections = new SectionRunner(plan, runner);
        this.solvers = new Solvers(programs, ruling, runner);
    }

    /**
     * Runs the sections.
     *
     * @param extraCredit if false, the extra-credit sections that no gate closes are left with no cases
     */
    public Runs run(boolean extraCredit) throws IOException, InterruptedException {
        List<Section.Puzzles> all = plan.rubric().puzzleSections();
        if (solvers.hopeless()) {
            all.forEach(section -> cases.addAll(sections.skip(section, "There is no program to run.")));
        } else {
            cases.addAll(best(
                    solvers.forRequired(),
                    all.stream().filter(section -> !section.extraCredit()).toList()));
            for (Section.Puzzles section : all) {
                if (section.extraCredit()
                        && (extraCredit || sections.closed(section, cases).isPresent())) {
                    runExtraCredit(section);
                }
            }
        }
        List<String> order = all.stream().map(Section::id).toList();
        cases.sort(Comparator.comparingInt(run -> order.indexOf(run.section())));
        List<CaseRun> examples = examples();
        List<Note> notes = new ArrayList<>(explanations(examples));
        programs.candidates().forEach(program -> notes.addAll(program.failures()));
        long own = programs.candidates().stream()
                .filter(program -> !program.fallback())
                .count();
        return Runs.of(cases, solvers.probes(), examples, chosen, own > 1, notes);
    }

    /** Runs one case again, as an earlier grading recorded it; nothing, if that invocation is no longer there. */
    public Optional<CaseRun> replay(String solver, TestCase test) throws IOException, InterruptedException {
        Optional<Invocation> invocation = Invocation.named(solver, programs, ruling);
        if (invocation.isEmpty()) {
            return Optional.empty();
        }
        solvers.learn(invocation.get(), plan.section(test.section()));
        // A claim of "no solution" is judged by what the program says about the puzzles that are run before it.
        for (Section.Puzzles section : plan.rubric().puzzleSections()) {
            if (test.expected() instanceof Expected.Unsolvable && !section.extraCredit()) {
                sections.run(invocation.get(), section);
            }
        }
        return Optional.of(runner.run(invocation.get(), test));
    }

    /** What stood in the program's way, and why a person must look, if one must. The most exact reason is given. */
    private List<Note> explanations(List<CaseRun> examples) throws IOException, InterruptedException {
        Optional<Note> obstacle = solvers.obstacle();
        boolean flawless = !chosen.isEmpty()
                && cases.stream().allMatch(run -> run.passed() || run.solver().isEmpty());
        if (flawless || obstacle.filter(note -> note.is(NoteCode.GUI)).isPresent()) {
            return obstacle.stream().toList();
        }
        List<CaseRun> runs = Stream.concat(examples.stream(), cases.stream()).toList();
        MachineCheck machine = new MachineCheck(runner, chosen.values(), solvers.probes(), runs);
        Optional<Note> reason = machine.lackingSupport();
        if (reason.isPresent()) {
            obstacle = obstacle.filter(
                    vaguer -> !vaguer.is(NoteCode.INPUT_UNKNOWN) && !vaguer.is(NoteCode.MISSING_LIBRARY));
        } else if (!solvers.hopeless()
                && obstacle.filter(note -> note.kind() == Note.Kind.REVIEW).isEmpty()) {
            reason = machine.refusal();
            reason = reason.isPresent() ? reason : unprovenMisses();
        }
        return Stream.concat(obstacle.stream(), reason.stream()).toList();
    }

    /** Why the misses may not be the program's own, where nothing crashed for want of something here. */
    private Optional<Note> unprovenMisses() throws IOException, InterruptedException {
        // The solver for a case that was missed may be among the programs that were not built or not tried.
        Optional<Note> untried = programs.obstacle()
                .filter(note -> note.is(NoteCode.NEWER_JAVA) || note.is(NoteCode.TOO_MANY_MAINS))
                .filter(note -> cases.stream().anyMatch(SectionRunner::missed));
        // Strict grading asks only whether the handout was followed, and a miss shows that it was not.
        if (untried.isPresent() || plan.strict()) {
            return untried;
        }
        return cases.stream().allMatch(SectionRunner::missed)
                ? ZeroCheck.reviewReason(solvers.probers())
                : UnreadClaims.reviewReason(cases, plan);
    }

    private void runExtraCredit(Section.Puzzles section) throws IOException, InterruptedException {
        Optional<String> closed = sections.closed(section, cases);
        if (closed.isPresent()) {
            cases.addAll(sections.skip(section, closed.get()));
        } else {
            Invocation last = List.copyOf(chosen.values()).get(chosen.size() - 1);
            cases.addAll(best(solvers.forExtraCredit(section, last), List.of(section)));
        }
    }

    /** Tries the candidates in turn until one misses nothing, and returns the runs of the one that passed most. */
    private List<CaseRun> best(List<Solvers.Candidate> candidates, List<Section.Puzzles> wanted)
            throws IOException, InterruptedException {
        Optional<List<CaseRun>> best = Optional.empty();
        for (Solvers.Candidate candidate : candidates) {
            if (best.filter(runs -> runs.stream().noneMatch(SectionRunner::missed))
                    .isPresent()) {
                break;
            }
            Optional<Invocation> invocation = candidate.find();
            List<CaseRun> runs = invocation.isPresent() ? runAll(invocation.get(), wanted) : List.of();
            if (invocation.isPresent() && (best.isEmpty() || passes(runs) > passes(best.get()))) {
                best = Optional.of(runs);
                wanted.forEach(section -> chosen.put(section.id(), invocation.get()));
            }
        }
        return best.orElseThrow();
    }

    private List<CaseRun> runAll(Invocation invocation, List<Section.Puzzles> wanted)
            throws IOException, InterruptedException {
        List<CaseRun> known = new ArrayList<>(cases);
        for (Section.Puzzles section : wanted) {
            Optional<String> closed = sections.closed(section, known);
            known.addAll(closed.isPresent() ? sections.skip(section, closed.get()) : sections.run(invocation, section));
        }
        return known.subList(cases.size(), known.size());
    }

    private List<CaseRun> examples() throws IOException, InterruptedException {
        List<CaseRun> examples = new ArrayList<>();
        for (Section.Puzzles section : plan.rubric().puzzleSections()) {
            Invocation invocation = chosen.get(section.id());
            List<CaseRun> graded = cases.stream()
                    .filter(run -> run.section().equals(section.id()))
                    .toList();
            // Where nothing passed, the failed probe is example enough.
            boolean probed = graded.stream().noneMatch(CaseRun::passed)
                    && solvers.probes().stream()
                            .anyMatch(probe -> probe.invocation().equals(invocation)
                                    && probe.run().section().equals(section.id())
                                    && !probe.solved());
            if (invocation != null && !probed) {
                examples.addAll(sections.examples(invocation, section, graded));
            }
        }
        return examples;
    }

    private static long passes(List<CaseRun> runs) {
        return runs.stream().filter(CaseRun::passed).count();
    }
}
