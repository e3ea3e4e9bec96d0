package sudokulab.grader.execution.sandbox;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import sudokulab.formats.files.Scratch;
import sudokulab.formats.text.Words;

/** Checks a level of isolation by trying it: a harmless program goes for a file and a port that were set up for it. */
public final class Doctor {
    private Doctor() {}

    /** Whether a level can be relied on, and what was seen or how to fix it. */
    public record Finding(boolean sound, String message) {}

    /** Tries one level other than {@code auto}. */
    public static Finding examine(Isolation level, Jdk jdk) throws IOException, InterruptedException {
        try (Scratch scratch = Scratch.create();
                ServerSocket port = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Path bait = Files.writeString(scratch.path().resolve("bait.txt"), "Outside every run's folder.\n");
            List<String> breaches = Sandbox.at(level, jdk).breaches(bait, port.getLocalPort());
            return breaches.isEmpty()
                    ? new Finding(true, "a trial program ran, and could reach no outside file and no port.")
                    : new Finding(false, "a trial program could " + Words.list(breaches, 3) + ".");
        } catch (IOException unavailable) {
            return new Finding(false, Remedies.here().whyNot(level, unavailable));
        }
    }

    /** Where bubblewrap is installed and yet does not work: why, and what to do. */
    public static Optional<String> blockedBubblewrap(Jdk jdk) throws InterruptedException {
        return failure(Isolation.BWRAP, jdk)
                .filter(failure -> !(failure instanceof FileNotFoundException))
                .map(failure -> Remedies.here().whyNot(Isolation.BWRAP, failure));
    }

    /** What keeps a trial program from running at this level, if anything does. */
    static Optional<IOException> failure(Isolation level, Jdk jdk) throws InterruptedException {
        try {
            Sandbox.at(level, jdk);
            return Optional.empty();
        } catch (IOException unavailable) {
            return Optional.of(unavailable);
        }
    }
}
