package sudokulab.grader.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import sudokulab.formats.PuzzleFiles;
import sudokulab.grader.assignment.TestCase;
import sudokulab.grader.child.PortablePaths;
import sudokulab.grader.files.Scratch;
import sudokulab.grader.judge.Habits;
import sudokulab.grader.judge.Judge;
import sudokulab.grader.result.Note;
import sudokulab.grader.result.Verdict;
import sudokulab.grader.run.RunFolder.PathEvent;
import sudokulab.grader.sandbox.Facts;
import sudokulab.grader.sandbox.Job;
import sudokulab.grader.sandbox.Limits;
import sudokulab.grader.sandbox.Sandbox;
import sudokulab.kit.SolutionFile;

/** One process: a program, run one way, on one puzzle that it knows as {@code <stem>.txt}. */
record Trial(Way way, TestCase test, String stem, boolean strict, Habits habits) {
    /**
     * What came of it.
     *
     * @param suspect whether the machine, and not the program, may have ended it
     */
    record Outcome(Facts facts, Judge.Finding finding, List<Note> notes, List<PathEvent> events, boolean suspect) {
        boolean passed() {
            return finding.judgement().verdict() == Verdict.CORRECT;
        }

        boolean logged(String event) {
            return events.stream().anyMatch(logged -> logged.event().equals(event));
        }
    }

    Outcome run(Sandbox sandbox, Scratch scratch, Limits limits) throws IOException, InterruptedException {
        try (Scratch place = scratch.child()) {
            RunFolder folder = new RunFolder(place.path(), PuzzleFiles.courseFormat(test.puzzle()));
            Set<String> planted = new HashSet<>(Set.of(folder.plant(way.puzzleFile(stem))));
            if (way.ruling().puzzlePath().isPresent()) {
                planted.add(folder.plant(way.ruling().puzzlePath().get()));
            }
            Job job = new Job(
                    place.path(),
                    way.program().classPath(way.hooked()),
                    way.hooked() ? Map.of(PortablePaths.PUZZLE, way.puzzleFile(stem)) : Map.of(),
                    way.program().mainClass(),
                    way.arguments(stem, test.puzzle()),
                    way.stdin(stem, test.puzzle()),
                    limits);
            Facts facts = sandbox.run(job, idle -> hasAnswered(folder, planted, idle));
            return judge(folder, planted, facts, sandbox.suspect(job, facts));
        }
    }

    private boolean hasAnswered(RunFolder folder, Set<String> planted, Facts idle) {
        try {
            return judge(folder, planted, idle, false).passed();
        } catch (IOException stillWriting) {
            return false;
        }
    }

    private Outcome judge(RunFolder folder, Set<String> planted, Facts facts, boolean suspect) throws IOException {
        List<PathEvent> events = way.hooked() ? folder.events() : List.of();
        Set<String> puzzles = new HashSet<>(planted);
        events.stream()
                .filter(event -> event.event().equals(PortablePaths.SUPPLIED))
                .forEach(event -> puzzles.add(event.used()));
        List<String> names = solutionNames(puzzles);
        Judge.Finding finding = new Judge(test, strict).run(facts, folder.written(puzzles, names), names, habits);
        List<Note> notes = new ArrayList<>();
        boolean misnamed = finding.notes().stream().anyMatch(note -> note.kind() == Note.Kind.FILE_NAME_SLIP);
        new PathSlips(way, events, test.hidden())
                .slip()
                .filter(slip -> !misnamed || slip.kind() != Note.Kind.FILE_NAME_SLIP)
                .ifPresent(notes::add);
        notes.addAll(finding.notes());
        notes.replaceAll(note -> test.hidden() ? note : withOwnName(note));
        return new Outcome(facts, finding, notes, events, suspect);
    }

    /** A probe runs under a name that the student has never seen. */
    private Note withOwnName(Note note) {
        String message = note.message().replace(stem, test.name());
        return new Note(note.code(), note.kind(), message, note.advice().replace(stem, test.name()), note.staff());
    }

    /** The contract's name, then those that follow from where the program thought its puzzle was. */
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
