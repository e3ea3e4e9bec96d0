package sudokulab.grader.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import sudokulab.grader.assignment.Section;
import sudokulab.grader.assignment.TestCase;
import sudokulab.grader.build.Build;
import sudokulab.grader.build.Obstacles;
import sudokulab.grader.build.Program;
import sudokulab.grader.result.CaseRun;
import sudokulab.grader.result.Note;
import sudokulab.grader.result.NoteCode;
import sudokulab.grader.result.Ruling;

/**
 * Chooses among a submission's programs, and runs the sections. One solver must do all the required sections, so that
 * a second one that always says -1 gains nothing; each extra-credit section may use whichever solver passes it.
 */
public final class Examination {
    private final Plan plan;
    private final Build build;
    private final CaseRunner runner;
    private final SectionRunner sections;
    private final Prober prober;
    private final Section.Puzzles base;

    private final Map<Program, Probe> baseProbes = new LinkedHashMap<>();
    private final Map<String, Way> chosen = new LinkedHashMap<>();
    private final List<CaseRun> cases = new ArrayList<>();
    private final List<Note> obstacles = new ArrayList<>();

    /** Prepares to examine one build, once. */
    public Examination(Plan plan, Build build, Ruling.HowToRun ruling, CaseRunner runner) {
        this.plan = plan;
        this.build = build;
        this.runner = runner;
        this.sections = new SectionRunner(plan, runner);
        this.prober = new Prober(runner, ruling, plan.strict());
        this.base = plan.rubric().puzzleSections().get(0);
    }

    /** Runs all that the grade needs. */
    public Runs run() throws IOException, InterruptedException {
        List<Probe> solvers = solvers();
        if (solvers.isEmpty()) {
            plan.rubric().puzzleSections().forEach(s -> cases.addAll(sections.skip(s, "There is no program to run.")));
        } else {
            runRequired(solvers);
            for (Section.Puzzles section : plan.rubric().puzzleSections()) {
                if (section.extraCredit()) {
                    runExtraCredit(section);
                }
            }
        }
        // The solver for a section that was missed may be among the files that this JDK could not compile.
        build.obstacle()
                .filter(note -> note.is(NoteCode.NEWER_JAVA) && obstacles.isEmpty())
                .filter(note -> cases.stream().anyMatch(SectionRunner::missed))
                .ifPresent(obstacles::add);
        List<String> order =
                plan.rubric().puzzleSections().stream().map(Section::id).toList();
        cases.sort(Comparator.comparingInt(run -> order.indexOf(run.section())));
        return Runs.of(
                cases, prober.made(), examples(), chosen, build.programs().size() > 1, obstacles);
    }

    /** Runs one case again, in the way that an earlier grading recorded; nothing, if that way is no longer there. */
    public Optional<CaseRun> replay(String solver, TestCase test) throws IOException, InterruptedException {
        Optional<Way> way = build.programs().stream()
                .flatMap(program -> prober.ways(program).stream())
                .filter(candidate -> candidate.toString().equals(solver))
                .findFirst();
        for (Section.Puzzles section : plan.rubric().puzzleSections()) {
            if (way.isPresent() && section.id().equals(test.section())) {
                // A case is judged by the habits that the probe shows.
                baseProbe(way.get().program());
                return Optional.of(runner.run(way.get(), section, test));
            }
        }
        return Optional.empty();
    }

    /** Those that solve the probe, fewest slips first; else the one that came nearest; or none, with the obstacle. */
    private List<Probe> solvers() throws IOException, InterruptedException {
        for (Program program : build.programs()) {
            Probe probe = baseProbe(program);
            if (probe.sign() == Probe.Sign.SOLVED && probe.slipKinds() == 0) {
                break;
            }
        }
        List<Probe> probes =
                baseProbes.values().stream().sorted(Probe.BEST_FIRST).toList();
        if (!probes.isEmpty() && probes.get(0).sign() == Probe.Sign.SOLVED) {
            return probes.stream()
                    .filter(probe -> probe.sign() == Probe.Sign.SOLVED)
                    .toList();
        }
        boolean answered = !probes.isEmpty() && probes.get(0).sign() == Probe.Sign.ANSWERED;
        boolean windows = !answered && build.programs().stream().anyMatch(Program::mayOpenWindows);
        build.obstacle()
                .or(() -> Optional.of(Obstacles.gui()).filter(gui -> windows))
                .or(() -> probes.stream()
                        .limit(1)
                        .filter(prober::baffledBy)
                        .findFirst()
                        .map(probe -> Obstacles.unknownInput()))
                .ifPresent(obstacles::add);
        boolean hopeless =
                probes.isEmpty() || (!obstacles.isEmpty() && probes.get(0).sign() == Probe.Sign.NOTHING);
        return hopeless ? List.of() : probes.subList(0, 1);
    }

    private void runRequired(List<Probe> solvers) throws IOException, InterruptedException {
        List<Way> ways = new ArrayList<>(solvers.stream().map(Probe::way).toList());
        List<Section.Puzzles> required = plan.rubric().puzzleSections().stream()
                .filter(s -> !s.extraCredit())
                .toList();
        cases.addAll(best(ways, required, program -> !baseProbes.containsKey(program)));
    }

    private void runExtraCredit(Section.Puzzles section) throws IOException, InterruptedException {
        Optional<String> closed = sections.closed(section, cases);
        if (closed.isPresent()) {
            cases.addAll(sections.skip(section, closed.get()));
            return;
        }
        // The solver of the last section is the likeliest; one that it beat there is no likelier here.
        Way last = List.copyOf(chosen.values()).get(chosen.size() - 1);
        cases.addAll(best(new ArrayList<>(List.of(last)), List.of(section), program -> program != last.program()));
    }

    /** Tries these ways, then the other programs that {@code worthTrying} lets through, until one misses nothing. */
    private List<CaseRun> best(List<Way> ways, List<Section.Puzzles> wanted, Predicate<Program> worthTrying)
            throws IOException, InterruptedException {
        List<Program> others =
                new ArrayList<>(build.programs().stream().filter(worthTrying).toList());
        List<CaseRun> best = List.of();
        while ((best.isEmpty() || best.stream().anyMatch(SectionRunner::missed)) && ways.size() + others.size() > 0) {
            Optional<Way> way = ways.isEmpty() ? wayFor(others.remove(0), wanted.get(0)) : Optional.of(ways.remove(0));
            List<CaseRun> runs = way.isPresent() ? runAll(way.get(), wanted) : List.of();
            if (way.isPresent() && (best.isEmpty() || passes(runs) > passes(best))) {
                best = runs;
                wanted.forEach(section -> chosen.put(section.id(), way.get()));
            }
            if (wanted.stream()
                    .allMatch(section -> plan.graded().of(section.id()).isEmpty())) {
                break;
            }
        }
        return best;
    }

    private List<CaseRun> runAll(Way way, List<Section.Puzzles> wanted) throws IOException, InterruptedException {
        List<CaseRun> known = new ArrayList<>(cases);
        for (Section.Puzzles section : wanted) {
            Optional<String> closed = sections.closed(section, known);
            known.addAll(closed.isPresent() ? sections.skip(section, closed.get()) : sections.run(way, section));
        }
        return known.subList(cases.size(), known.size());
    }

    /** A solver that is written for one large size fails on a small board, so it is probed again at its own size. */
    private Optional<Way> wayFor(Program program, Section.Puzzles section) throws IOException, InterruptedException {
        Probe probe = baseProbe(program);
        Optional<TestCase> own = plan.probe(section);
        if (probe.sign() != Probe.Sign.SOLVED && section.size() != base.size() && own.isPresent()) {
            probe = prober.probe(program, section, own.get());
        }
        return Optional.of(probe).filter(p -> p.sign() == Probe.Sign.SOLVED).map(Probe::way);
    }

    private Probe baseProbe(Program program) throws IOException, InterruptedException {
        Probe probe = baseProbes.get(program);
        if (probe == null) {
            probe = prober.probe(program, base, plan.probe(base).orElseThrow());
            baseProbes.put(program, probe);
        }
        return probe;
    }

    private List<CaseRun> examples() throws IOException, InterruptedException {
        List<CaseRun> examples = new ArrayList<>();
        for (Section.Puzzles section : plan.rubric().puzzleSections()) {
            Way way = chosen.get(section.id());
            List<CaseRun> graded = cases.stream()
                    .filter(run -> run.section().equals(section.id()))
                    .toList();
            // Where nothing passed, the failed probe is example enough.
            boolean probed = graded.stream().noneMatch(CaseRun::passed)
                    && prober.made().stream()
                            .anyMatch(probe -> probe.way().equals(way)
                                    && probe.run().section().equals(section.id())
                                    && !probe.run().passed());
            if (way != null && !probed) {
                examples.addAll(sections.examples(way, section, graded));
            }
        }
        return examples;
    }

    private static long passes(List<CaseRun> runs) {
        return runs.stream().filter(CaseRun::passed).count();
    }
}
