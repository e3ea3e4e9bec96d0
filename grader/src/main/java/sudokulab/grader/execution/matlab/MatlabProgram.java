package sudokulab.grader.execution.matlab;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import sudokulab.formats.assignment.Language;
import sudokulab.formats.assignment.Section;
import sudokulab.grader.execution.Crash;
import sudokulab.grader.execution.Executable;
import sudokulab.grader.execution.Start;
import sudokulab.grader.execution.Use;
import sudokulab.grader.execution.sandbox.Facts;
import sudokulab.grader.execution.script.Interpreter;
import sudokulab.grader.execution.script.ScriptProject;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;

/** A script or a function, laid out for Octave to run. */
final class MatlabProgram implements Executable {
    private static final Pattern STUB = Pattern.compile("Task \\d+ \\([^)\\n]{0,80}\\) is not started\\.");

    private final ScriptProject project;
    private final EntryPoint entry;
    private final OctaveFolder tree;
    private final Map<String, Path> readable;

    /** Writes its files into {@code folder}. The grader's own functions are in {@code runtime}. */
    MatlabProgram(ScriptProject project, EntryPoint entry, Path folder, Path runtime) throws IOException {
        this.project = project;
        this.entry = entry;
        this.tree = new OctaveFolder(entry);
        this.readable = Map.of("runtime", runtime, "program", folder);
        tree.write(folder);
    }

    @Override
    public Language language() {
        return Language.MATLAB;
    }

    @Override
    public String name() {
        return entry.name();
    }

    @Override
    public String origin() {
        // A function that may take either is two programs, which their runs must tell apart.
        return entry.file().path() + (entry.argument() == EntryPoint.Argument.FILE_NAME ? ", given a file's name" : "");
    }

    @Override
    public Exit run(Start start, Predicate<Facts> done) throws IOException, InterruptedException {
        Interpreter octave = project.interpreter();
        String puzzle = start.hookedPuzzle()
                .or(() -> start.arguments().stream()
                        .filter(argument -> argument.endsWith(".txt"))
                        .findFirst())
                .orElse("");
        String hooks = start.hookedPuzzle().isEmpty() ? "none" : start.endAtPrompt() ? "end-at-prompt" : "hooks";
        List<String> arguments = new ArrayList<>(MatlabToolchain.OPTIONS);
        arguments.addAll(List.of(octave.seen("runtime") + "/sudokulab_start.m", octave.seen("program"), puzzle, hooks));
        arguments.addAll(start.arguments());
        Exit exit = octave.run(arguments, readable, start, done);
        Facts raw = exit.facts();
        RuntimeReport report = RuntimeReport.of(raw.stderr(), tree);
        String stdout = entry.blanksAreNan() ? raw.stdout().replaceAll("\\bNaN\\b", "  0") : raw.stdout();
        String stderr = STUB.matcher(report.stderr()).find() ? firstStub().orElse(report.stderr()) : report.stderr();
        boolean tooLarge =
                OctaveError.in(stderr).filter(OctaveError::isOutOfMemory).isPresent();
        Facts facts = (tooLarge ? raw.endedBy(Facts.Ending.MEMORY_LIMIT) : raw).withOutput(stdout, stderr);
        return new Exit(facts, exit.suspect(), report.held());
    }

    @Override
    public Optional<Crash> crash(String stderr) {
        return OctaveError.in(stderr).map(failure -> failure.crash(entry.files()));
    }

    @Override
    public Optional<Note> reviewReason(CaseRun miss, boolean passedAny) {
        return new OctaveDifferences(entry, !isLab()).reviewReason(miss, passedAny);
    }

    @Override
    public boolean uses(Use use) {
        return switch (use) {
            case READS_ARGUMENTS -> entry.argument() == EntryPoint.Argument.FILE_NAME || entry.uses(Set.of("argv"));
            case READS_STDIN -> entry.uses(Set.of("input", "stdin", "scanf")) && !entry.asksForMatrix();
            default -> use == Use.OPENS_WINDOWS && entry.uses(ReplacedFunctions.WINDOWS);
        };
    }

    @Override
    public boolean takesBoard() {
        return entry.takesMatrix();
    }

    @Override
    public boolean mayShowAnswer() {
        return isLab();
    }

    @Override
    public List<Note> repairs() {
        if (!entry.takesMatrix() || isLab()) {
            return List.of();
        }
        return List.of(Note.of(
                NoteCode.INPUT_MATRIX,
                Note.Kind.INPUT_SLIP,
                "Your program reads no puzzle file. The grader put each puzzle in the place of its matrix.",
                "Write a function of the file's name. For X.txt, it writes XSolution.txt."));
    }

    /** The elimination lab is set with a typed-in matrix and a shown answer. Any other assignment asks for files. */
    private boolean isLab() {
        return project.rubric().isEasyLab()
                || project.rubric().puzzleSections().stream()
                        .allMatch(section -> section.answer().equals(Optional.of(Section.Answer.ELIMINATION)));
    }

    /** The run meets the last task's stub first, but the student should start with the first task's. */
    private Optional<String> firstStub() {
        return project.sources().stream()
                .filter(source -> source.path().startsWith(entry.file().folder()))
                .flatMap(source -> source.text().lines())
                .filter(line -> line.strip().startsWith("error("))
                .flatMap(line -> STUB.matcher(line.replace("''", "'")).results())
                .map(MatchResult::group)
                .sorted()
                .findFirst();
    }
}
