package sudokulab.grader.model;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Everything that the grader saw of one hand-in. It holds no points, so a change of points runs nothing.
 *
 * @param nameInFile what name.txt says, or empty
 * @param sources the sources, without copies and other people's libraries
 * @param publicRuns the probes, and the public puzzles that were run to find an example of a failure
 * @param cases the graded cases, in the rubric's order; one that was not run is {@code skipped}, with the reason
 * @param solutionFiles one for each public puzzle whose solution file is asked for
 * @param nearMiss the one edit that makes a failing program pass, if one was found
 * @param tasks empty if the task tests were not run
 * @param language empty for a program in Java that the rubric allows, unless another language was tried too
 * @param search what the program did to its board on a public puzzle, if that could be followed
 * @param missing the stages that it still lacks, in their order
 */
public record Evidence(
        String nameInFile,
        Essay essay,
        List<Note> notes,
        List<Source> sources,
        String compilerOutput,
        List<CaseRun> publicRuns,
        List<CaseRun> cases,
        List<HandedSolution> solutionFiles,
        @Omittable Optional<NearMiss> nearMiss,
        @Omittable Optional<TaskReport> tasks,
        @Omittable Optional<LanguageFacts> language,
        @Omittable Optional<WatchedSearch> search,
        List<Stage> missing) {
    /** Of a hand-in that nobody has opened. */
    public static final Evidence NONE =
            ofPaperwork("", Essay.MISSING, List.of()).lacking(Stage.PAPERWORK);

    /**
     * A source file.
     *
     * @param path where it stands in the submission
     * @param classPath where it belongs by its package and class: {@code sudokulab/kit/Grid.java}
     */
    public record Source(String path, String classPath, String text) {}

    /**
     * The handed-in solution file for one public puzzle.
     *
     * @param file its path in the submission, or empty if it is missing, when the verdict is {@code no-output}
     */
    public record HandedSolution(String puzzle, String file, Judgement judgement) {}

    /** Of a hand-in that was opened, and not yet run. */
    public static Evidence ofPaperwork(String nameInFile, Essay essay, List<Note> notes) {
        return new Evidence(
                nameInFile,
                essay,
                notes,
                List.of(),
                "",
                List.of(),
                List.of(),
                List.of(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                List.of(Stage.REQUIRED));
    }

    /** Only what was known before any program ran. */
    public Evidence paperwork() {
        return ofPaperwork(nameInFile, essay, paperworkNotes());
    }

    /** The notes on archives, name and essay. */
    public List<Note> paperworkNotes() {
        return notes.stream().filter(note -> note.code().isAboutPaperwork()).toList();
    }

    public boolean lacks(Stage stage) {
        return missing.contains(stage);
    }

    /** The first stage that it lacks; empty if it is whole. */
    public Optional<Stage> nextStage() {
        return missing.stream().findFirst();
    }

    public Evidence lacking(Stage stage) {
        return edited(draft -> draft.missing =
                join(missing, Stream.of(stage)).stream().distinct().sorted().toList());
    }

    public Evidence done(Stage stage) {
        return edited(draft ->
                draft.missing = missing.stream().filter(other -> other != stage).toList());
    }

    /** With what was found of the program, and all notes so far. */
    public Evidence withProgram(List<Note> all, List<Source> files, String compiled, List<HandedSolution> solutions) {
        return withNotes(all).edited(draft -> {
            draft.sources = files;
            draft.compilerOutput = compiled;
            draft.solutionFiles = solutions;
        });
    }

    public Evidence withRuns(List<CaseRun> onPublicPuzzles, List<CaseRun> graded) {
        return edited(draft -> {
            draft.publicRuns = onPublicPuzzles;
            draft.cases = graded;
        });
    }

    public Evidence withNotes(List<Note> all) {
        return edited(draft -> draft.notes = all);
    }

    /** With these notes after its own. */
    public Evidence withMore(Stream<Note> more) {
        return withNotes(join(notes, more));
    }

    /** With one more note. */
    public Evidence with(Note note) {
        return withMore(Stream.of(note));
    }

    /** With a near miss and its note. */
    public Evidence with(NearMiss found) {
        return edited(draft -> draft.nearMiss = Optional.of(found))
                .withNotes(join(List.of(found.note()), notes.stream()));
    }

    /** With the record of its search, and the note on its wrong step. */
    public Evidence with(WatchedSearch record) {
        return edited(draft -> draft.search = Optional.of(record))
                .withMore(record.misstep().map(WatchedSearch.Misstep::note).stream());
    }

    public Evidence with(TaskReport report) {
        return edited(draft -> draft.tasks = Optional.of(report));
    }

    public Evidence with(LanguageFacts facts) {
        return edited(draft -> draft.language = Optional.of(facts));
    }

    public Evidence replacing(Note old, Note note) {
        return withNotes(notes.stream().map(own -> own.equals(old) ? note : own).toList());
    }

    /** After a search for a near miss, without an earlier search's note. One that was not completed is made again. */
    public Evidence afterSearch(boolean completed) {
        Evidence searched = withNotes(notes.stream()
                .filter(note -> !note.is(NoteCode.NEAR_MISS_SEARCH))
                .toList());
        return completed ? searched.done(Stage.NEAR_MISS) : searched;
    }

    /**
     * What the evidence would be with the near miss put right, to be scored like any other; nothing if there is no near
     * miss. Only the required cases and the slips differ: the edited program is not run on the extra credit.
     */
    public Optional<Evidence> corrected() {
        return nearMiss.map(edit -> {
            Set<String> again = edit.cases().stream().map(CaseRun::section).collect(Collectors.toSet());
            Stream<CaseRun> kept = cases.stream().filter(run -> !again.contains(run.section()));
            Stream<Note> noSlips = notes.stream().filter(note -> !note.kind().slip());
            return edited(draft -> {
                draft.nearMiss = Optional.empty();
                draft.cases = join(edit.cases(), kept);
                draft.notes = join(noSlips.toList(), edit.slips().stream());
            });
        });
    }

    /**
     * The evidence of a program that was not run, for the reason in {@code note}. The runs are set aside where no score,
     * feedback or export finds them, until they are {@link #accepted}.
     */
    public Evidence withholding(Note note) {
        LanguageFacts facts = language.orElseThrow();
        Judgement waits = Judgement.of(
                Verdict.SKIPPED,
                JudgementCode.NOT_RUN,
                "The instructor decides whether " + facts.title() + " counts.",
                "");
        return edited(draft -> {
            draft.language = Optional.of(facts.withholding(this));
            draft.tasks = tasks.map(TaskReport::untested);
            draft.publicRuns = List.of();
            draft.cases = cases.stream().map(run -> run.notRun(waits)).toList();
            draft.notes = join(List.of(note), paperworkNotes().stream());
        });
    }

    /** What the evidence would be if its language were allowed; nothing if no runs are set aside. */
    public Optional<Evidence> accepted() {
        return language.flatMap(LanguageFacts::withheld)
                .map(runs -> edited(draft -> {
                    draft.language = language.map(
                            facts -> new LanguageFacts(facts.title(), facts.interpreters(), Optional.empty()));
                    draft.tasks = runs.tasks();
                    draft.publicRuns = runs.publicRuns();
                    draft.cases = runs.cases();
                    draft.notes = runs.notes();
                }));
    }

    /** Every run, whether or not it is set aside. */
    public List<CaseRun> allRuns() {
        Evidence whole = accepted().orElse(this);
        return join(whole.cases, whole.publicRuns.stream());
    }

    /** What the task tests showed; it has no results if they were not run. */
    public TaskReport taskReport() {
        return tasks.orElse(TaskReport.NONE);
    }

    /** The graded cases of one section. */
    public List<CaseRun> casesOf(String section) {
        return cases.stream().filter(run -> run.section().equals(section)).toList();
    }

    private static <T> List<T> join(List<T> first, Stream<T> rest) {
        return Stream.concat(first.stream(), rest).toList();
    }

    private Evidence edited(Consumer<Draft> change) {
        Draft draft = new Draft();
        change.accept(draft);
        return new Evidence(
                nameInFile,
                essay,
                draft.notes,
                draft.sources,
                draft.compilerOutput,
                draft.publicRuns,
                draft.cases,
                draft.solutionFiles,
                draft.nearMiss,
                draft.tasks,
                draft.language,
                draft.search,
                draft.missing);
    }

    /** A copy of the parts that later stages may replace. */
    private final class Draft {
        private List<Note> notes = notes();
        private List<Source> sources = sources();
        private String compilerOutput = compilerOutput();
        private List<CaseRun> publicRuns = publicRuns();
        private List<CaseRun> cases = cases();
        private List<HandedSolution> solutionFiles = solutionFiles();
        private Optional<NearMiss> nearMiss = nearMiss();
        private Optional<TaskReport> tasks = tasks();
        private Optional<LanguageFacts> language = language();
        private Optional<WatchedSearch> search = search();
        private List<Stage> missing = missing();
    }
}
