package sudokulab.grader.execution.script;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import sudokulab.formats.files.Scratch;
import sudokulab.formats.text.Printable;
import sudokulab.grader.execution.Executable;
import sudokulab.grader.execution.Start;
import sudokulab.grader.execution.process.Command;
import sudokulab.grader.execution.process.CommandRunner;
import sudokulab.grader.execution.sandbox.Facts;
import sudokulab.grader.execution.sandbox.Limits;

/** An interpreter of this machine that has been seen to work under bubblewrap. It never runs anywhere else. */
public final class Interpreter {
    /** For the grader's own small programs, such as a syntax check. */
    private static final Limits OWN_LIMITS = new Limits(60_000, 512, 64, 256, 32, 8);

    private final ScriptLanguage.Setup setup;
    private final Path path;
    private final CommandRunner runner;

    private final String version;

    Interpreter(ScriptLanguage.Setup setup, Path path) throws IOException, InterruptedException {
        this.setup = setup;
        this.path = path;
        this.runner = CommandRunner.inBubblewrap(
                InterpreterFiles.neededBy(path, setup.ownFiles().apply(path)));

        this.version = trial();
    }

    /** The path at which a program sees what {@link #run} is given under this name. */
    public String seen(String name) {
        return runner.seenFile(Path.of(name), name);
    }

    public Path path() {
        return path;
    }

    /** Its name and version: "Python 3.11.2". */
    public String version() {
        return version;
    }

    /**
     * Runs the interpreter within limits. Once it has gone idle, it is stopped early if {@code done} says so.
     *
     * @param readable the files and folders that it may read, each under a plain name; see {@link #seen}
     */
    public Executable.Exit run(List<String> arguments, Map<String, Path> readable, Start start, Predicate<Facts> done)
            throws IOException, InterruptedException {
        Facts facts = runner.run(command(arguments, readable, start.folder(), start.stdin(), start.limits()), done);
        boolean suspect = CommandRunner.disturbed(facts);
        if (suspect) {
            trial();
        }
        return new Executable.Exit(facts, suspect, List.of());
    }

    /** Runs one of the grader's own programs in an empty folder. It is a failure of the machine if that does not end well. */
    public Facts runOwn(List<String> arguments, Map<String, Path> readable) throws IOException, InterruptedException {
        try (Scratch folder = Scratch.create()) {
            Facts facts = runner.run(command(arguments, readable, folder.path(), "", OWN_LIMITS), idle -> false);
            if (facts.ending() != Facts.Ending.EXITED || facts.exitStatus() != 0) {
                throw new IOException(path + " failed under bubblewrap ("
                        + Printable.line(facts.stderr() + " " + facts.stdout(), 300)
                                .strip() + ")");
            }
            return facts;
        }
    }

    private String trial() throws IOException, InterruptedException {
        return Printable.line(runOwn(setup.versionArguments(), Map.of()).stdout(), 80)
                .strip();
    }

    private Command command(
            List<String> arguments, Map<String, Path> readable, Path folder, String stdin, Limits limits) {
        List<String> words = new ArrayList<>();
        // These follow bubblewrap's own options, and so are read by it.
        setup.environment().forEach((name, value) -> words.addAll(List.of("--setenv", name, value)));
        words.add(path.toString());
        words.addAll(arguments);
        Map<String, Path> mounts = new TreeMap<>();
        readable.forEach((name, file) -> mounts.put(seen(name), file));
        return new Command(words, folder, mounts, stdin, limits);
    }
}
