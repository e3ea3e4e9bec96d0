package sudokulab.grader.report.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import sudokulab.grader.commands.Main;
import sudokulab.grader.testing.Cli;

/** The {@code review} command while it runs. */
record ReviewProcess(URI address, Runnable stop) implements AutoCloseable {
    /** In a process of its own. Closing it kills the process, which gets no time to tidy up. */
    static ReviewProcess start(Path out) throws IOException {
        Path log = Files.createTempFile(out.getParent(), "review", ".log");
        Process process = Cli.start(out.getParent(), log, "review", out, "--no-browser");
        return started(
                () -> contentOf(log.toFile()),
                process::isAlive,
                () -> process.destroyForcibly().onExit().join());
    }

    /** In this JVM, whose compiler and sandbox are warm. */
    static ReviewProcess startHere(Path out) {
        StringWriter said = new StringWriter();
        PrintWriter screen = new PrintWriter(said);
        Thread thread = new Thread(() -> Main.run(screen, screen, "review", out.toString(), "--no-browser"));
        thread.start();
        return started(said::toString, thread::isAlive, () -> {
            thread.interrupt();
            TestBrowser.await("the server's end", () -> !thread.isAlive());
        });
    }

    private static ReviewProcess started(Supplier<String> said, BooleanSupplier alive, Runnable stop) {
        // Should a test hang, the server still ends.
        CompletableFuture.delayedExecutor(10, TimeUnit.MINUTES).execute(stop);
        TestBrowser.await("the address", () -> said.get().contains("Ctrl+C") || !alive.getAsBoolean());
        assertThat(said.get()).contains("http://");
        return new ReviewProcess(URI.create(said.get().replaceFirst("(?s).*(http://\\S+).*", "$1")), stop);
    }

    URI page(String address) {
        return this.address.resolve(address);
    }

    @Override
    public void close() {
        stop.run();
    }
}
