package sudokulab.grader.grading.run;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Section;
import sudokulab.formats.assignment.TestCase;
import sudokulab.formats.files.Scratch;
import sudokulab.grader.execution.Event;
import sudokulab.grader.execution.Executable;
import sudokulab.grader.execution.Start;
import sudokulab.grader.execution.sandbox.Facts;
import sudokulab.grader.execution.sandbox.Limits;
import sudokulab.grader.grading.judge.Escapes;
import sudokulab.grader.grading.judge.Habits;
import sudokulab.grader.grading.judge.HeldAnswer;
import sudokulab.grader.grading.judge.Hints;
import sudokulab.grader.grading.judge.Judge;
import sudokulab.grader.grading.judge.Observation;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Judgement;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Verdict;
import sudokulab.kit.SolutionFile;

/** One process: a program, invoked one way, on one puzzle that it knows as {@code <stem>.txt}. */
record PuzzleRun(Plan plan, Invocation invocation, TestCase test, String stem, Habits habits) {
    /** Of a run that passed, nobody reads more than the start and the end. */
    private static final int KEPT_WHEN_PASSED = 2000;
    /**
     * The outcome of one run: its verdict, output and file accesses.
     *
     * @param openedPuzzle whether the hooks saw it open a file that held the puzzle
     * @param suspect whether the machine, and not the program, may have ended it
     */
    record Outcome(
            Observation seen,
            Judge.Finding finding,
            List<Note> notes,
            List<Event> events,
            boolean openedPuzzle,
            boolean suspect) {
        Facts facts() {
            return seen.facts();
        }

        Judgement judgement() {
            return finding.judgement();
        }

        boolean passed() {
            return judgement().verdict() == Verdict.CORRECT;
        }

        boolean logged(Event.Kind kind) {
            return events.stream().anyMatch(event -> event.kind() == kind);
        }
    }

    Section.Puzzles section() {
        return plan.section(test.section());
    }

    /** The same run, in another runtime. */
    PuzzleRun with(Executable variant) {
        return new PuzzleRun(plan, invocation.with(variant), test, stem, habits);
    }

    Outcome run(Scratch scratch, Limits limits) throws IOException, InterruptedException {
        try (Scratch place = scratch.child()) {
            RunFolder folder = new RunFolder(place.path(), invocation.fileText(test.puzzle()));
            Set<String> planted = new HashSet<>(Set.of(folder.plant(invocation.puzzleFile(stem))));
            if (invocation.ruling().puzzlePath().isPresent()) {
                planted.add(folder.plant(invocation.ruling().puzzlePath().get()));
            }
            Start start = invocation.start(place.path(), stem, test.puzzle(), limits);
            Executable.Exit exit = invocation.program().run(start, idle -> hasAnswered(folder, planted, idle));
            return judge(folder, planted, new HeldAnswer(test).shown(exit.facts(), exit.held()), exit.suspect());
        }
    }

    /** What is kept of an outcome. */
    CaseRun record(Outcome outcome, String key) {
        Facts facts = outcome.facts();
        Judgement judgement = Hints.fit(outcome.judgement(), section(), plan.asksForElimination(section()));
        UnaryOperator<String> kept = outcome.passed() ? PuzzleRun::clipped : UnaryOperator.identity();
        return new CaseRun(
                test.section(),
                test.name(),
                test.hidden(),
                Arrays.stream(test.puzzle().toArray()).boxed().toList(),
                invocation.program().mayShowAnswer() ? Hints.withoutFiles(judgement) : judgement,
                facts.cpuMillis(),
                invocation.toString(),
                new CaseRun.Output(facts.exitStatus(), kept.apply(facts.stdout()), kept.apply(facts.stderr())),
                outcome.notes(),
                key,
                outcome.seen().claims(section().size()));
    }

    private static String clipped(String text) {
        return text.length() <= 2 * KEPT_WHEN_PASSED
                ? text
                : text.substring(0, KEPT_WHEN_PASSED) + "\n[...]\n" + text.substring(text.length() - KEPT_WHEN_PASSED);
    }

    private boolean hasAnswered(RunFolder folder, Set<String> planted, Facts idle) {
        try {
            return judge(folder, planted, idle, false).passed();
        } catch (IOException stillWriting) {
            return false;
        }
    }

    private Outcome judge(RunFolder folder, Set<String> planted, Facts raw, boolean suspect) throws IOException {
        List<Event> events = folder.events();
        Set<String> puzzles = new HashSet<>(planted);
        events.stream()
                .filter(event -> invocation.hooked() && event.kind() == Event.Kind.SUPPLIED)
                .forEach(event -> puzzles.add(event.used()));
        List<String> names = solutionNames(puzzles);
        Facts facts = Escapes.strip(raw);
        Observation seen = new Observation(
                facts, invocation.program().crash(facts.stderr()), folder.written(puzzles, names), names);
        Executable program = invocation.program();
        // Where the assignment asks this program for no file, strict grading does not ask for one either.
        Judge judge = new Judge(test, plan.strict() && !program.mayShowAnswer());
        Judge.Finding finding = judge.run(seen, habits);
        boolean opened = !invocation.typesPuzzle()
                && events.stream()
                        .anyMatch(event -> event.kind() == Event.Kind.READ || event.kind() == Event.Kind.SUPPLIED);
        if (opened && !program.takesBoard()) {
            finding = judge.knowingItWasRead(finding);
        }
        return new Outcome(seen, finding, notes(finding, events, names), events, opened, suspect);
    }

    /** The help that the program needed, then the slips of its answer, each as it counts for this program. */
    private List<Note> notes(Judge.Finding finding, List<Event> events, List<String> solutionNames) {
        Executable program = invocation.program();
        boolean misnamed = finding.notes().stream().anyMatch(note -> note.is(NoteCode.FILE_NAME));
        Stream<Note> help = new InputSlips(this, events, solutionNames)
                .notes().stream()
                        .filter(note ->
                                !(misnamed && (note.is(NoteCode.OUTPUT_FOLDER) || note.is(NoteCode.OTHER_FILE_MOVED))));
        Stream<Note> ofAnswer = finding.notes().stream()
                .filter(note -> !(program.takesBoard() && note.kind().slip()))
                .filter(note -> !(program.mayShowAnswer() && note.is(NoteCode.NO_FILE)));
        return Stream.concat(help, ofAnswer)
                .map(note -> followsFromTyping(note) ? note.as(Note.Kind.INFO) : note)
                .toList();
    }

    /** A program whose puzzle is typed in never learns a name for its solution file. Its input slip pays for both. */
    private boolean followsFromTyping(Note note) {
        return invocation.typesPuzzle()
                && (note.kind() == Note.Kind.NO_FILE_SLIP || note.kind() == Note.Kind.FILE_NAME_SLIP);
    }

    /** The handout's name, then those that follow from where the program thought its puzzle was. */
    private List<String> solutionNames(Set<String> puzzles) {
        Set<String> names = new LinkedHashSet<>(List.of(stem + SolutionFile.ENDING));
        for (String puzzle : puzzles) {
            String name = puzzle.replaceFirst("\\.[^./]*$", "") + SolutionFile.ENDING;
            names.add(name);
            names.add(name.substring(name.lastIndexOf('/') + 1));
        }
        return List.copyOf(names);
    }
}
