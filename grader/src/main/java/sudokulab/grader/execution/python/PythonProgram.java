package sudokulab.grader.execution.python;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import sudokulab.formats.assignment.Language;
import sudokulab.formats.text.Printable;
import sudokulab.formats.text.Words;
import sudokulab.grader.execution.Crash;
import sudokulab.grader.execution.Executable;
import sudokulab.grader.execution.Start;
import sudokulab.grader.execution.Use;
import sudokulab.grader.execution.sandbox.Facts;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Unrunnable;

/**
 * One way into a submission's Python code: a script, or a function that the grader calls.
 *
 * @param watched whether the first refusal ends it, even one that it would catch
 */
record PythonProgram(PythonFiles files, PythonSurvey survey, PythonSurvey.Entry way, boolean watched)
        implements Executable {
    Evidence.Source source() {
        return files.source(way.file());
    }

    @Override
    public Language language() {
        return Language.PYTHON;
    }

    @Override
    public String name() {
        String file = way.file().substring(way.file().lastIndexOf('/') + 1);
        return switch (kind()) {
            case "call", "solve" -> function() + " of " + file;
            case "board" -> file + " with its board replaced";
            default -> file;
        };
    }

    @Override
    public String origin() {
        return source().path();
    }

    @Override
    public Exit run(Start start, Predicate<Facts> done) throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(List.of(
                way.file(),
                way.entry(),
                String.valueOf(start.limits().stackMegabytes()),
                String.join(" ", survey.unused()),
                start.hookedPuzzle().orElse(""),
                String.valueOf(start.endAtPrompt()),
                String.valueOf(watched)));
        arguments.addAll(start.arguments());
        Exit exit = files.interpreter().run(files.command("grader_launch.py", arguments), files.folders(), start, done);
        Facts facts = exit.facts()
                .withOutput(
                        exit.facts().stdout(), files.withOwnPaths(exit.facts().stderr()));
        return new Exit(
                Tracebacks.outOfMemory(facts) ? facts.endedBy(Facts.Ending.MEMORY_LIMIT) : facts,
                exit.suspect(),
                List.of());
    }

    @Override
    public Optional<Executable> showingCaughtErrors() {
        return files.mention("\\b(except|suppress)\\b")
                ? Optional.of(new PythonProgram(files, survey, way, true))
                : Optional.empty();
    }

    @Override
    public Optional<Crash> crash(String stderr) {
        return Tracebacks.last(stderr);
    }

    @Override
    public Optional<Note> reviewReason(CaseRun miss, boolean passedAny) {
        return missingLibrary().or(() -> writtenForPython2(miss));
    }

    /** The import need not have crashed it: a program may catch that error, and give a wrong answer. */
    private Optional<Note> missingLibrary() {
        String message = Printable.line(source().path(), 120) + " imports "
                + Printable.line(Words.list(way.missing(), 4), 200) + ", which the grader does not have.";
        String advice = "Use only what comes with Python: nothing is installed for a submission.";
        return way.missing().stream()
                .findFirst()
                .map(library -> Unrunnable.forAPerson(NoteCode.MISSING_LIBRARY, message, advice)
                        .at(source().path(), 0)
                        .naming(library));
    }

    /** A beginner's slip in Python 3 looks just the same, so the note says only what may be. */
    private Optional<Note> writtenForPython2(CaseRun miss) {
        Optional<String> seen = crash(miss.output().stderr())
                .filter(Tracebacks::mayNotCrashPython2)
                .map(crash -> "It met an error that Python 2 may not raise.")
                .or(() -> way.differences().stream()
                        .findFirst()
                        .map(line -> line.place(files) + " " + line.message() + "."));
        return seen.filter(any -> !way.needsPython3())
                .map(difference -> Unrunnable.forAPerson(
                        NoteCode.PYTHON_VERSION,
                        "Your code could be written for Python 2 or 3, and was graded with "
                                + files.interpreter().version() + ". " + difference,
                        "Hand in code that you have tried with Python 3."));
    }

    @Override
    public boolean uses(Use use) {
        return switch (use) {
            case READS_ARGUMENTS -> !way.entry().isEmpty() || files.mention("argv|argparse|optparse|fileinput");
            case READS_STDIN -> files.mention("input|stdin|open\\(0");
            case DEPENDS_ON_SYSTEM ->
                files.mention("os\\.name|platform|environ|getenv|cwd|__file__|abspath|\\\\\\\\[\"']");
            default -> use == Use.OPENS_WINDOWS && survey.windows();
        };
    }

    /** Does the grader read the puzzle for it? */
    @Override
    public boolean fallback() {
        return kind().equals("board") || kind().equals("solve");
    }

    @Override
    public List<Note> repairs() {
        String read = "Read the file that sys.argv[1] names.";
        return switch (kind()) {
            case "call" ->
                List.of(Note.of(
                        NoteCode.MAIN_CALLED,
                        Note.Kind.REPAIR,
                        "Nothing calls " + name() + ", so the grader called it.",
                        "Call it at the end of the file."));
            case "board" ->
                List.of(Note.of(
                        NoteCode.INPUT_IN_CODE,
                        Note.Kind.INPUT_SLIP,
                        "Your program solves a board that is typed into its code. The grader put each puzzle in its place.",
                        read));
            case "solve" ->
                List.of(
                        Note.of(
                                NoteCode.INPUT_IN_CODE,
                                Note.Kind.INPUT_SLIP,
                                "Your code reads no puzzle file. The grader read it, and called " + name() + ".",
                                read),
                        Note.of(
                                NoteCode.NO_FILE,
                                Note.Kind.NO_FILE_SLIP,
                                "Your code writes no solution file. The grader took the answer from " + function()
                                        + ".",
                                "For X.txt, write XSolution.txt."));
            default -> List.of();
        };
    }

    private String kind() {
        return way.entry().replaceFirst(":.*", "");
    }

    private String function() {
        return way.entry().replaceFirst(".*:", "") + "()";
    }
}
