package sudokulab.grader.execution.compile;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import sudokulab.formats.files.Digest;
import sudokulab.formats.files.Jars;
import sudokulab.grader.execution.child.Compilation;
import sudokulab.grader.execution.child.CompileServer;
import sudokulab.grader.execution.sandbox.Jdk;
import sudokulab.grader.execution.source.SourceFile;

/**
 * The warm compilers of one JDK. They are started as they are needed, and last as long as the grader runs.
 *
 * @param limit the CPU time for all compilations of one submission
 */
public record Compilers(Jdk jdk, Duration limit) {
    /** The last one used is taken first, since it is the warmest. */
    private static final Map<Jdk, Deque<CompilerProcess>> IDLE = new ConcurrentHashMap<>();

    /** Each stage of a grading builds a submission anew, and only the first needs javac. Kept while there is room. */
    private static final Map<String, SoftReference<Compilation>> DONE = new ConcurrentHashMap<>();

    /** Has a compiler warm up while the caller does other work. */
    public static void warmUp(Jdk jdk) throws IOException {
        if (idle(jdk).isEmpty()) {
            idle(jdk).addFirst(new CompilerProcess(jdk, "warm-up"));
        }
    }

    private static Deque<CompilerProcess> idle(Jdk jdk) {
        return IDLE.computeIfAbsent(jdk, first -> new ConcurrentLinkedDeque<>());
    }

    /** The compilers of the grader's own JDK, if it is newer, to ask about code that these reject. */
    Optional<Compilers> newer() throws IOException {
        return Optional.of(Jdk.current())
                .filter(own -> own.version() > jdk.version() && own.hasCompiler())
                .map(own -> new Compilers(own, limit));
    }

    /**
     * What came of compiling sources as they are, with no repairs.
     *
     * @param classes by their names in a jar; none if there are errors
     * @param errors each as javac would print it
     */
    public record Compiled(Map<String, Jars.Content> classes, List<String> errors) {}

    /** Compiles texts, given by their paths, for one release of Java. {@code library} is a jar to compile against. */
    public Compiled compile(Map<String, String> sources, Optional<Path> library, int release)
            throws IOException, InterruptedException {
        List<SourceFile> files = new ArrayList<>();
        sources.forEach((path, text) -> files.add(SourceFile.of(path, text)));
        try {
            Compilation compilation =
                    forOneSubmission().compile(files, library.stream().toList(), release);
            Map<String, Jars.Content> classes = new LinkedHashMap<>();
            compilation.classes().forEach(output -> classes.put(output.entry(), output::bytes));
            return new Compiled(
                    classes,
                    compilation.errors().stream()
                            .map(error -> error.source() < 0
                                    ? error.message() + "\n"
                                    : CompileError.of(files.get(error.source()), error, 0)
                                            .full())
                            .toList());
        } catch (TooMuchToCompile limit) {
            return new Compiled(Map.of(), List.of(limit.getMessage() + "\n"));
        }
    }

    /** Compiles within a time limit of its own. */
    Compiler forOneSubmission() {
        Budget budget = new Budget(limit);
        return request -> {
            String key = fingerprint(request);
            Compilation done = DONE.containsKey(key) ? DONE.get(key).get() : null;
            if (done == null) {
                done = budget.ask(request, Compilation.class);
                DONE.put(key, new SoftReference<>(done));
            }
            return done;
        };
    }

    /** Libraries count by their content, since each build writes them to another place. */
    private String fingerprint(CompileServer.Request request) throws IOException {
        List<String> libraries = new ArrayList<>();
        for (String jar : request.libraries()) {
            libraries.add(Digest.ofContent(Files.newInputStream(Path.of(jar))));
        }
        return Digest.of(jdk.java().toString(), request.release(), request.names(), request.texts(), libraries);
    }

    /** Lends the compilers for this much CPU time in all. */
    public Budget within(Duration cpuTime) {
        return new Budget(cpuTime);
    }

    /** CPU time that may be spent in the compilers. */
    public final class Budget {
        private Duration left;

        private Budget(Duration left) {
            this.left = left;
        }

        public Duration left() {
            return left;
        }

        public <A> A ask(CompileServer.Request request, Class<A> answer)
                throws IOException, InterruptedException, TooMuchToCompile {
            CompilerProcess warm = idle(jdk).pollFirst();
            if (warm != null) {
                try {
                    return ask(warm, request, answer);
                } catch (IOException died) {
                    // Something else ended it, perhaps while it was idle. A new one settles that.
                }
            }
            return ask(new CompilerProcess(jdk), request, answer);
        }

        private <A> A ask(CompilerProcess compiler, CompileServer.Request request, Class<A> type)
                throws IOException, InterruptedException, TooMuchToCompile {
            Duration before = compiler.cpuTime();
            try {
                A answer = compiler.ask(request, type, before.plus(left));
                left = left.minus(compiler.cpuTime().minus(before));
                idle(jdk).addFirst(compiler);
                return answer;
            } catch (IOException | InterruptedException | TooMuchToCompile failure) {
                compiler.close();
                throw failure;
            }
        }
    }
}
