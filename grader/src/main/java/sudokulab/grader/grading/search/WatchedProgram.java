package sudokulab.grader.grading.search;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.SourceTree;
import sudokulab.formats.assignment.TestCase;
import sudokulab.formats.files.Scratch;
import sudokulab.formats.text.Printable;
import sudokulab.grader.execution.Start;
import sudokulab.grader.execution.child.search.RecordedRun;
import sudokulab.grader.execution.child.search.Recording;
import sudokulab.grader.execution.java.JavaProgram;
import sudokulab.grader.execution.sandbox.Job;
import sudokulab.grader.execution.sandbox.Limits;
import sudokulab.grader.grading.bytecode.JarClasses;
import sudokulab.grader.grading.run.RecordedInvocation;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.WatchedSearch;

/** The grader's end of a {@link RecordedRun}: it instruments one program, and runs it in its own sandbox. */
final class WatchedProgram {
    /** About a second. */
    static final long STEPS = 80_000_000;

    /** Only a guard: a run that meets it leaves no record. It covers the JVM's start, which alone can take two seconds. */
    private static final double CPU_SECONDS = 5;

    private static final int LONGEST_QUOTE = 160;

    private final SearchWatcher watcher;
    private final JavaProgram program;

    /** By where they belong, as a {@link Site} names them. */
    private final Map<String, Evidence.Source> sources = new HashMap<>();

    WatchedProgram(SearchWatcher watcher, JavaProgram program, List<Evidence.Source> handedIn) {
        this.watcher = watcher;
        this.program = program;
        handedIn.forEach(source -> sources.put(source.classPath(), source));
        program.program().sources().forEach(source -> sources.put(source.classPath(), source));
    }

    Optional<Trace> run(RecordedInvocation invocation, TestCase test, Scratch scratch)
            throws IOException, InterruptedException {
        Path folder = scratch.child().path();
        SourceTree.write(folder, invocation.files(test));
        Rubric rubric = watcher.plan().rubric();
        Limits limits = watcher.scheduler()
                .limits(
                        rubric.limits(),
                        CPU_SECONDS,
                        rubric.puzzleSections().get(0).heapMegabytes());
        Start start = invocation.start(test, folder, limits);
        List<Path> classPath =
                new ArrayList<>(program.program().classPath(start.hookedPuzzle().isPresent()));
        Path jar = scratch.child().path().resolve("instrumented.jar");
        List<Site> sites = instrument(classPath.set(0, jar), jar);
        List<String> options = new ArrayList<>(JavaProgram.hookOptions(start));
        options.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:-DontCompileHugeMethods"));
        Job job = new Job(
                folder, classPath, RecordedRun.class.getName(), List.of(), start.stdin(), start.limits(), options);
        List<Integer> puzzle = Arrays.stream(test.puzzle().toArray()).boxed().toList();
        RecordedRun.Request request =
                new RecordedRun.Request(program.name(), start.arguments(), puzzle, sites.size(), STEPS);
        return watcher
                .scheduler()
                .inTurn(false, () -> program.sandbox().ask(job, request, Recording.class))
                .answers()
                .stream()
                .findFirst()
                .flatMap(recording -> Trace.of(recording, test.puzzle(), sites));
    }

    WatchedSearch.Line quote(Site site) {
        Evidence.Source source = sources.getOrDefault(site.source(), new Evidence.Source(site.source(), "", ""));
        String text = source.text()
                .lines()
                .skip(Math.max(0, site.line() - 1))
                .findFirst()
                .orElse("");
        return new WatchedSearch.Line(source.path(), site.line(), Printable.line(text.strip(), LONGEST_QUOTE));
    }

    /** The grader's own hooks in the jar stay as they are. */
    private List<Site> instrument(Path original, Path copy) throws IOException {
        Map<String, byte[]> entries = JarClasses.entries(original, any -> true);
        Map<String, byte[]> own = new TreeMap<>(entries);
        own.keySet().removeIf(name -> !name.endsWith(".class") || name.startsWith("sudokulab/grader/"));
        Instrumenter instrumented = new Instrumenter(own, this::given);
        entries.putAll(instrumented.classes());
        JarClasses.write(copy, entries);
        return instrumented.sites();
    }

    private boolean given(String name) {
        Evidence.Source source = sources.get(name);
        return name.startsWith("sudokulab/kit/")
                || (source != null && watcher.toolchain().starter().gave(source));
    }
}
