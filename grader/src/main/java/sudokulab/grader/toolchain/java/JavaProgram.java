package sudokulab.grader.toolchain.java;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import sudokulab.grader.build.Build;
import sudokulab.grader.build.Program;
import sudokulab.grader.child.Keyboard;
import sudokulab.grader.child.PortablePaths;
import sudokulab.grader.files.Traces;
import sudokulab.grader.result.Note;
import sudokulab.grader.result.NoteCode;
import sudokulab.grader.sandbox.Facts;
import sudokulab.grader.sandbox.Job;
import sudokulab.grader.sandbox.Sandbox;
import sudokulab.grader.toolchain.Crash;
import sudokulab.grader.toolchain.Executable;
import sudokulab.grader.toolchain.Programs;
import sudokulab.grader.toolchain.Start;

/** A main class, and the sandbox in which it runs. */
public record JavaProgram(Program program, Sandbox sandbox, Traces traces) implements Executable {
    /** The programs of a build, ready to run. */
    public static Programs of(Build build, Sandbox sandbox, Traces traces) {
        List<Executable> programs = build.programs().stream()
                .<Executable>map(program -> new JavaProgram(program, sandbox, traces))
                .toList();
        return new Programs(programs, build.obstacle(), build.notes(), build.sources(), build.compilerOutput());
    }

    /** The system properties that set up the hooks. */
    public static Map<String, String> properties(Start start) {
        return start.hookedPuzzle()
                .map(puzzle -> Map.of(
                        PortablePaths.PUZZLE, puzzle, Keyboard.END_AT_PROMPT, String.valueOf(start.endAtPrompt())))
                .orElse(Map.of());
    }

    @Override
    public String name() {
        return program.mainClass();
    }

    @Override
    public String origin() {
        return program.origin();
    }

    @Override
    public Exit run(Start start, Predicate<Facts> done) throws IOException, InterruptedException {
        Job job = new Job(
                start.folder(),
                program.classPath(start.hookedPuzzle().isPresent()),
                properties(start),
                program.mainClass(),
                start.arguments(),
                start.stdin(),
                start.limits());
        Facts facts = sandbox.run(job, done);
        return new Exit(facts, sandbox.suspect(job, facts));
    }

    @Override
    public Optional<Crash> crash(String stderr) {
        return StackTraces.first(stderr);
    }

    @Override
    public boolean mayReadStdin() {
        return program.mayReadStdin();
    }

    @Override
    public boolean mayOpenWindows() {
        return program.mayOpenWindows();
    }

    @Override
    public List<Note> repairs() {
        return program.repairs();
    }

    @Override
    public List<Note> failures() {
        return program.hookFailures().stream()
                .limit(1)
                .map(failure -> new Note(
                        NoteCode.HOOKS_FAILED,
                        Note.Kind.INFO,
                        "The grader could not redirect the files and the keyboard of one of your classes.",
                        "",
                        ("A path that is written into that class will not be found. "
                                        + traces.keep("adding hooks to " + name(), failure))
                                .strip()))
                .toList();
    }
}
