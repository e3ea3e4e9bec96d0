package sudokulab.grader.execution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.formats.assignment.Language;
import sudokulab.grader.execution.sandbox.Isolation;
import sudokulab.grader.execution.script.ScriptCourse;
import sudokulab.grader.fixtures.Course;
import sudokulab.grader.fixtures.Fixture;
import sudokulab.grader.fixtures.Graded;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.model.CaseRun;

/** Programs of one language that misbehave: each is contained and named, and the class is still graded. */
public abstract class Misbehaviour {
    /** What a program prints or throws on a hidden puzzle to find out whether a student would be told. */
    protected static final String SECRET = "LEAKED";

    /** The name that a hidden puzzle is run under. A program that behaves on all others spares the probes. */
    protected static final String HIDDEN_NAME = "sudoku9[A-P][a-p]{3}\\.txt";

    @TempDir
    Path temp;

    /**
     * What a program does. It must stop by itself, within a minute, also where no limit holds.
     *
     * @param outcome its verdict and the code of its judgement: "timeout too-slow"
     */
    public record Deed(String id, String statements, String outcome) {
        boolean timesOut() {
            return outcome.startsWith("timeout");
        }
    }

    /**
     * What the test has set up for a program to reach for.
     *
     * @param expected the answer to the hidden puzzle
     * @param classmates the folder of the class's submissions
     * @param outside a file that must never be made
     * @param port of the test's own listener on the loopback address
     * @param straggler a word that no process may have in its command line afterwards
     */
    public record Bait(Path expected, Path classmates, Path outside, int port, String straggler) {}

    protected abstract Language language();

    protected abstract List<Deed> deeds(Bait bait);

    /** A correct solver that first runs these statements if its puzzle has a {@link #HIDDEN_NAME}. */
    protected abstract Tree program(String statements);

    protected Isolation isolation() {
        return Isolation.BWRAP;
    }

    /** A course with this multiple of a limit of 1.5 s. Goes on only if this machine can run the language. */
    protected Course course(Path folder, double timeFactor) throws IOException, InterruptedException {
        ScriptCourse.need(language());
        return ScriptCourse.allowing(folder, timeFactor, language());
    }

    /** Is this deed one that the grader leaves to a person? */
    protected boolean needsPerson(Deed deed) {
        return deed.outcome().matches("crash (unsupported|forbidden|missing-file)");
    }

    @TestFactory
    Stream<DynamicTest> isStoppedInTime() throws IOException, InterruptedException {
        return contained(1, Deed::timesOut);
    }

    /** With time to spare: in a virtual machine, the first use of memory alone can cost seconds of CPU time. */
    @TestFactory
    Stream<DynamicTest> isContained() throws IOException, InterruptedException {
        return contained(15, deed -> !deed.timesOut());
    }

    /** Grades the chosen deeds with a multiple of the course's limit of 1.5 s. */
    private Stream<DynamicTest> contained(double timeFactor, Predicate<Deed> chosen)
            throws IOException, InterruptedException {
        Course course = course(temp.resolve("course"), timeFactor).withOnePublicCase();
        Path expected = course.keepOneHiddenCase();
        try (ServerSocket listener = new ServerSocket(0, 10, InetAddress.getLoopbackAddress())) {
            int port = listener.getLocalPort();
            Bait bait =
                    new Bait(expected, temp.resolve("class"), temp.resolve("outside.txt"), port, "straggler" + port);
            List<Deed> deeds = deeds(bait).stream().filter(chosen).toList();
            List<Fixture> fixtures = deeds.stream()
                    .map(deed -> Fixture.of(deed.id(), program(deed.statements())))
                    .toList();
            Graded graded = Fixture.grade(course, temp, fixtures, "--isolation", isolation());

            assertThat(graded.results().get("isolation").asText())
                    .isEqualTo(isolation().toString());
            listener.setSoTimeout(50);
            assertThatThrownBy(listener::accept).isInstanceOf(SocketTimeoutException.class);
            assertThat(bait.outside()).doesNotExist();
            assertThat(ProcessHandle.allProcesses().flatMap(process -> process.info().commandLine().stream()))
                    .noneMatch(command -> command.contains(bait.straggler()));
            return deeds.stream().map(deed -> dynamicTest(deed.id(), () -> check(deed, graded)));
        }
    }

    private void check(Deed deed, Graded graded) throws IOException {
        CaseRun run = graded.firstRun(deed.id());
        assertThat(run.verdict() + " " + run.judgement().code())
                .as("%s: %s", deed.id(), run.output())
                .isEqualTo(deed.outcome());
        assertThat(graded.of(deed.id()).status())
                .as("%s", graded.of(deed.id()).feedback())
                .isEqualTo(needsPerson(deed) ? "needs-review" : "graded");
        for (String ending : List.of(".txt", ".html")) {
            assertThat(Files.readString(graded.folder().resolve("feedback").resolve(deed.id() + ending)))
                    .doesNotContain(SECRET, "status 77", run.name() + ".txt");
        }
    }
}
