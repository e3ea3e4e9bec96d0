package sudokulab.grader.grading.nearmiss;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Expected;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.Section;
import sudokulab.formats.assignment.TestCase;
import sudokulab.formats.files.Jars;
import sudokulab.formats.files.Scratch;
import sudokulab.grader.execution.Executable;
import sudokulab.grader.execution.Programs;
import sudokulab.grader.execution.child.CompileServer;
import sudokulab.grader.execution.child.EditRunner;
import sudokulab.grader.execution.child.Steps;
import sudokulab.grader.execution.child.edit.Editor;
import sudokulab.grader.execution.compile.FailedSources;
import sudokulab.grader.execution.java.JavaProgram;
import sudokulab.grader.execution.java.JavaToolchain;
import sudokulab.grader.execution.sandbox.Limits;
import sudokulab.grader.grading.run.CaseRunner;
import sudokulab.grader.grading.run.Examination;
import sudokulab.grader.grading.run.Plan;
import sudokulab.grader.grading.run.RecordedInvocation;
import sudokulab.grader.grading.run.Runs;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.HandedFile;
import sudokulab.grader.model.NearMiss;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Ruling;
import sudokulab.grader.model.Verdict;

/**
 * The search in one submission: list the edits, screen them on public boards, and confirm one by ordinary runs.
 *
 * @param plan of the required sections alone
 */
record NearMissSearch(
        Plan plan,
        JavaToolchain toolchain,
        SearchBudget budget,
        List<HandedFile> files,
        Ruling.HowToRun ruling,
        Evidence evidence,
        Scratch scratch) {
    private static final int MAX_CONFIRMED = 3;
    private static final int BOARDS_PER_SECTION = 8;

    Optional<NearMiss> find() throws IOException, InterruptedException {
        if (evidence.notes().stream().anyMatch(note -> note.is(NoteCode.COMPILE_ERROR))) {
            List<Evidence.Source> sources =
                    FailedSources.sources(files, toolchain.starter(), evidence.compilerOutput());
            Editor.Answer fixes = edits(sources, List.of());
            Optional<NearMiss> found =
                    confirm(sources, fixes.classes().isEmpty() ? fixes.edits() : List.of(), Optional.empty());
            if (found.isPresent()) {
                return found;
            }
        }
        // The graded program may be one of the grader's making. The student's own was probed before it.
        List<CaseRun> graded = plan.runsIn(evidence)
                .filter(run -> run.verdict() != Verdict.SKIPPED)
                .toList();
        if (graded.isEmpty()) {
            return Optional.empty();
        }
        Programs programs = build(files);
        Optional<RecordedInvocation> invocation = Stream.concat(graded.stream(), evidence.publicRuns().stream())
                .flatMap(run -> RecordedInvocation.of(run, programs, ruling, plan.strict()).stream())
                .findFirst();
        return invocation.isPresent() && invocation.get().program() instanceof JavaProgram program
                ? confirm(program.program().sources(), screen(program, invocation.get()), Optional.of(program))
                : Optional.empty();
    }

    private List<Editor.Switched> screen(JavaProgram program, RecordedInvocation invocation)
            throws IOException, InterruptedException {
        Editor.Answer edits =
                edits(program.program().sources(), program.program().libraries());
        if (edits.edits().isEmpty() || edits.classes().isEmpty()) {
            return List.of();
        }
        List<Section.Puzzles> sections = plan.rubric().puzzleSections();
        List<TestCase> boards = sections.stream()
                .flatMap(section -> plan.publicData().of(section.id()).stream().limit(BOARDS_PER_SECTION))
                .sorted(Comparator.comparingInt(test -> test.puzzle().blanks()))
                .toList();
        Rubric.Limits given = plan.rubric().limits();
        Limits limits = new Limits(
                budget.millisLeft(),
                sections.get(0).heapMegabytes(),
                Math.max(given.stackMegabytes(), 64),
                given.tasks(),
                given.fileMegabytes() + (EditRunner.ANSWER_BYTES >> 19),
                given.outputMegabytes());
        return new Sieve(new Screening(program, invocation, edits.classes(), boards, limits, scratch, budget))
                .sift(edits.edits(), boards.size(), board -> !isSolvable(boards.get(board)));
    }

    /** Only what the student wrote is edited: not the starter's files, and not what the grader added. */
    private Editor.Answer edits(List<Evidence.Source> sources, List<Path> libraries)
            throws IOException, InterruptedException {
        Set<String> own = evidence.sources().stream()
                .filter(source -> !toolchain.starter().gave(source))
                .map(Evidence.Source::path)
                .collect(Collectors.toSet());
        List<Integer> editable = IntStream.range(0, sources.size())
                .filter(number -> own.contains(sources.get(number).path()))
                .boxed()
                .toList();
        if (editable.isEmpty()) {
            return new Editor.Answer(List.of(), Map.of(), "");
        }
        Path steps = Jars.write(scratch.child().path().resolve("steps.jar"), Jars.ownClasses(Steps.class));
        return budget.edit(
                toolchain.compilers(),
                new CompileServer.Request(
                        sources.stream().map(Evidence.Source::classPath).toList(),
                        sources.stream().map(Evidence.Source::text).toList(),
                        Stream.concat(Stream.of(steps), libraries.stream())
                                .map(jar -> jar.toAbsolutePath().toString())
                                .toList(),
                        0,
                        editable));
    }

    /** Builds the submission with each edit in turn, and grades {@code program}, or all its programs, like any other. */
    private Optional<NearMiss> confirm(
            List<Evidence.Source> sources, List<Editor.Switched> edits, Optional<Executable> program)
            throws IOException, InterruptedException {
        for (Editor.Switched likely : edits.subList(0, Math.min(edits.size(), MAX_CONFIRMED))) {
            CandidateEdit edit = new CandidateEdit(sources.get(likely.change().source()), likely.change());
            Programs built = build(with(edit.applied()));
            List<Executable> candidates = built.candidates().stream()
                    .filter(one -> program.stream()
                            .allMatch(same -> same.name().equals(one.name())
                                    && same.origin().equals(one.origin())))
                    .map(budget::paying)
                    .toList();
            if (!candidates.isEmpty()) {
                CaseRunner runner = new CaseRunner(plan, budget.scheduler(), scratch);
                Runs runs = new Examination(plan, built.withCandidates(candidates), ruling, runner).run(true);
                if (cures(plan.runsIn(evidence).toList(), runs.cases())) {
                    List<Note> slips = runs.notes().stream()
                            .filter(note -> note.kind().slip())
                            .toList();
                    return Optional.of(edit.confirmedBy(runs.cases(), slips));
                }
            }
        }
        return Optional.empty();
    }

    /** An edit must pass every case. If it gains a case with a solution, it may still miss those without one. */
    private boolean cures(List<CaseRun> before, List<CaseRun> after) {
        boolean gainsSolvable = plan.graded().cases().stream()
                .anyMatch(test -> isSolvable(test) && passes(after, test) && !passes(before, test));
        return plan.rubric().puzzleSections().stream()
                .flatMap(section -> plan.graded().of(section.id()).stream())
                .allMatch(test -> passes(after, test) || (gainsSolvable && !isSolvable(test) && !passes(before, test)));
    }

    private static boolean isSolvable(TestCase test) {
        return !(test.expected() instanceof Expected.Unsolvable);
    }

    private static boolean passes(List<CaseRun> runs, TestCase test) {
        return runs.stream()
                .anyMatch(run -> run.passed()
                        && run.section().equals(test.section())
                        && run.name().equals(test.name()));
    }

    private List<HandedFile> with(Evidence.Source edited) throws IOException {
        Path content = Files.write(
                scratch.child().path().resolve("edited"), edited.text().getBytes(StandardCharsets.UTF_8));
        return files.stream()
                .map(file -> file.path().equals(edited.path())
                        ? new HandedFile(file.path(), content, file.archives(), file.inJar(), file.modified())
                        : file)
                .toList();
    }

    private Programs build(List<HandedFile> handedIn) throws IOException, InterruptedException {
        return toolchain.build(handedIn, ruling.mainClass(), scratch.child().path());
    }
}
