package sudokulab.grader.grading.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Predicate;
import sudokulab.grader.execution.Crash;
import sudokulab.grader.execution.Event;
import sudokulab.grader.execution.Executable;
import sudokulab.grader.execution.Start;
import sudokulab.grader.execution.Use;
import sudokulab.grader.execution.sandbox.Facts;

/** A program that is a lambda, so that tests of the grading logic start no process. */
record FakeProgram(String name, Body body) implements Executable {
    /** What the program does. */
    interface Body {
        void run(Terminal terminal) throws IOException;
    }

    /** What a program does whose code depends on the system. */
    interface ForOneSystem extends Body {}

    /** Ends a run at a limit. */
    static final class Stopped extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private static final class AtPrompt extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    /** The program's view of its run, with the hooks that a toolchain would give it. */
    static final class Terminal {
        private final Start start;
        private final Iterator<String> typed;
        private final StringBuilder out = new StringBuilder();
        private final StringBuilder err = new StringBuilder();

        Terminal(Start start) {
            this.start = start;
            this.typed = start.stdin().lines().iterator();
        }

        String argument(int index) {
            return start.arguments().get(index);
        }

        String ask(String prompt) throws IOException {
            print(prompt);
            if (!typed.hasNext()) {
                log("end-of-input", "", "");
                throw start.endAtPrompt() ? new AtPrompt() : new NoSuchElementException();
            }
            return typed.next();
        }

        void print(String text) {
            out.append(text).append('\n');
        }

        void printError(String text) {
            err.append(text).append('\n');
        }

        String read(String path) throws IOException {
            String used = start.hookedPuzzle().orElse(path);
            log(used.equals(path) ? "read" : "supplied", path, path);
            return Files.readString(start.folder().resolve(used));
        }

        void write(String path, String text) throws IOException {
            Path file = start.folder().resolve(path);
            if (Files.exists(file)) {
                log("overwrote", Files.readString(file).strip().replace('\n', '?'), path);
            }
            Files.createDirectories(file.getParent());
            Files.writeString(file, text);
        }

        private void log(String... parts) throws IOException {
            if (start.hookedPuzzle().isPresent()) {
                Files.writeString(
                        start.folder().resolve(Event.LOG),
                        String.join("\t", parts) + "\n",
                        StandardOpenOption.CREATE,
                        StandardOpenOption.APPEND);
            }
        }
    }

    @Override
    public Exit run(Start start, Predicate<Facts> done) throws IOException {
        Terminal terminal = new Terminal(start);
        Facts.Ending ending = Facts.Ending.EXITED;
        String error = "";
        try {
            body.run(terminal);
        } catch (Stopped stopped) {
            ending = Facts.Ending.CPU_LIMIT;
        } catch (AtPrompt waiting) {
            // The hooks end it there.
        } catch (NoSuchFileException | RuntimeException crash) {
            error = crash.getClass().getSimpleName()
                    + (crash instanceof IllegalStateException ? ": " + crash.getMessage() : "");
        }
        String out = terminal.out.toString();
        return new Exit(
                new Facts(ending, error.isEmpty() ? 0 : 1, 1, out, terminal.err + error, out.length()),
                false,
                List.of());
    }

    /** Each type of exception stands for a line of its own. */
    @Override
    public Optional<Crash> crash(String stderr) {
        String error = stderr.lines()
                .filter(line -> line.contains("Exception"))
                .findFirst()
                .orElse("");
        Crash.Kind kind = switch (error) {
            case "NoSuchFileException" -> Crash.Kind.MISSING_FILE;
            case "UnsupportedOperationException" -> Crash.Kind.UNSUPPORTED;
            case "NoSuchElementException" -> Crash.Kind.END_OF_INPUT;
            case "SecurityException" -> Crash.Kind.FORBIDDEN;
            case "IndexOutOfBoundsException" -> Crash.Kind.NO_SECOND_ITEM;
            default -> Crash.Kind.OTHER;
        };
        return Optional.of(new Crash(kind, error, error)).filter(crash -> !error.isEmpty());
    }

    @Override
    public String origin() {
        return "";
    }

    @Override
    public boolean uses(Use use) {
        return use == Use.DEPENDS_ON_SYSTEM ? body instanceof ForOneSystem : use != Use.OPENS_WINDOWS;
    }
}
