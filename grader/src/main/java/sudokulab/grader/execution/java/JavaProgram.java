package sudokulab.grader.execution.java;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import sudokulab.formats.files.Traces;
import sudokulab.grader.execution.Crash;
import sudokulab.grader.execution.Executable;
import sudokulab.grader.execution.Start;
import sudokulab.grader.execution.Use;
import sudokulab.grader.execution.child.Keyboard;
import sudokulab.grader.execution.child.PortablePaths;
import sudokulab.grader.execution.compile.Program;
import sudokulab.grader.execution.sandbox.Facts;
import sudokulab.grader.execution.sandbox.Job;
import sudokulab.grader.execution.sandbox.Sandbox;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;

/** A main class, and the sandbox in which it runs. */
public record JavaProgram(Program program, Sandbox sandbox, Traces traces, Jvm jvm) implements Executable {
    /**
     * The optimising compiler costs a short run more than it gains, and so does compiling the code that reads the
     * puzzle. Only with G1 does a JDK 17 start from its ready-made modules. G1 packs a heap more tightly, so its heap is
     * far smaller than the limit.
     */
    private static final List<String> LIGHT =
            List.of("-XX:TieredStopAtLevel=1", "-XX:CompileThresholdScaling=4", "-XX:-UseSerialGC", "-XX:+UseG1GC");

    private static final int LIGHT_HEAP_SHARE = 4;

    /** How the JVM is set up. */
    public enum Jvm {
        USUAL,
        /** For {@linkplain #forShortRuns short runs}. */
        LIGHT,
        /** It logs each exception that is thrown, caught or not. */
        LOGGING
    }

    /** In the usual JVM. */
    public JavaProgram(Program program, Sandbox sandbox, Traces traces) {
        this(program, sandbox, traces, Jvm.USUAL);
    }

    /** The JVM's options that set up the hooks. */
    public static List<String> hookOptions(Start start) {
        return start.hookedPuzzle()
                .map(puzzle -> List.of(
                        "-D" + PortablePaths.PUZZLE + "=" + puzzle,
                        "-D" + Keyboard.END_AT_PROMPT + "=" + start.endAtPrompt()))
                .orElse(List.of());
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
        List<String> options = new ArrayList<>(hookOptions(start));
        if (jvm == Jvm.LIGHT) {
            options.addAll(LIGHT);
            options.add("-Xmx" + start.limits().heapMegabytes() / LIGHT_HEAP_SHARE + "m");
        } else if (jvm == Jvm.LOGGING) {
            options.add(StackTraces.LOG_EXCEPTIONS);
        }
        Job job = new Job(
                start.folder(),
                program.classPath(start.hookedPuzzle().isPresent()),
                program.mainClass(),
                start.arguments(),
                start.stdin(),
                start.limits(),
                options);
        Facts facts = sandbox.run(job, done);
        return new Exit(facts, sandbox.suspect(job, facts), List.of());
    }

    @Override
    public Optional<Executable> forShortRuns() {
        return Optional.of(new JavaProgram(program, sandbox, traces, Jvm.LIGHT));
    }

    @Override
    public Optional<Executable> showingCaughtErrors() {
        List<Evidence.Source> sources = program.sources();
        return sources.isEmpty()
                        || sources.stream().anyMatch(source -> source.text().contains("catch"))
                ? Optional.of(new JavaProgram(program, sandbox, traces, Jvm.LOGGING))
                : Optional.empty();
    }

    @Override
    public Optional<Crash> crash(String stderr) {
        return jvm == Jvm.LOGGING ? StackTraces.firstRefusal(stderr) : StackTraces.first(stderr);
    }

    @Override
    public boolean uses(Use use) {
        return program.uses(use);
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
