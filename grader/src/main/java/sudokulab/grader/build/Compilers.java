package sudokulab.grader.build;

import java.io.IOException;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import sudokulab.grader.sandbox.Jdk;

/** Warm compilers, started as they are needed. The last one used is taken first, since it is the warmest. */
public final class Compilers implements AutoCloseable {
    private final Jdk jdk;
    private final Duration limit;
    private final Deque<CompilerProcess> idle = new ConcurrentLinkedDeque<>();

    /** {@code limit} is the CPU time for all compilations of one submission. */
    public Compilers(Jdk jdk, Duration limit) {
        this.jdk = jdk;
        this.limit = limit;
    }

    Jdk jdk() {
        return jdk;
    }

    /** A fresh allowance, for one submission. */
    Allowance allowance() {
        return new Allowance();
    }

    @Override
    public void close() {
        idle.forEach(CompilerProcess::close);
    }

    final class Allowance {
        private Duration left = limit;

        /** {@code library} is the path of a jar to compile against, or empty. */
        Compilation compile(List<SourceFile> sources, String library)
                throws IOException, InterruptedException, TooMuchToCompile {
            CompilerProcess warm = idle.pollFirst();
            if (warm != null) {
                try {
                    return compile(warm, sources, library);
                } catch (IOException died) {
                    // Something else ended it, perhaps while it was idle. A new one settles that.
                }
            }
            return compile(new CompilerProcess(jdk), sources, library);
        }

        private Compilation compile(CompilerProcess compiler, List<SourceFile> sources, String library)
                throws IOException, InterruptedException, TooMuchToCompile {
            Duration before = compiler.cpuTime();
            try {
                Compilation compilation = compiler.compile(sources, library, before.plus(left));
                left = left.minus(compiler.cpuTime().minus(before));
                idle.addFirst(compiler);
                return compilation;
            } catch (IOException | InterruptedException | TooMuchToCompile failure) {
                compiler.close();
                throw failure;
            }
        }
    }
}
