package sudokulab.grader.commands.grade;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import sudokulab.formats.files.Scratch;
import sudokulab.grader.execution.sandbox.Doctor;
import sudokulab.grader.execution.sandbox.Isolation;
import sudokulab.grader.execution.sandbox.Jdk;
import sudokulab.grader.execution.sandbox.JdkChoice;
import sudokulab.grader.grading.Examiner;
import sudokulab.grader.grading.Host;
import sudokulab.grader.grading.term.Course;
import sudokulab.grader.grading.term.Term;
import sudokulab.grader.model.Settings;
import sudokulab.grader.model.Stage;
import sudokulab.grader.store.Fields;
import sudokulab.kit.BadFile;

/** An examiner for the class's JDK and isolation, and one for each other pair that a single submission was given. */
final class Examiners implements AutoCloseable {
    private final Term term;
    private final Course.Contents course;
    private final int jobs;
    private final boolean nearMisses;
    private final Consumer<String> say;
    private final Scratch scratch = Scratch.create();
    private final Map<List<String>, Examiner> open = new HashMap<>();

    /** Opens none yet. The term's course must be at hand. */
    Examiners(Term term, int jobs, boolean nearMisses, Consumer<String> say) throws IOException {
        this.term = term;
        this.course = term.course().contents().orElseThrow();
        this.jobs = jobs;
        this.nearMisses = nearMisses;
        this.say = say;
    }

    /** The examiner for a submission with these decided values. */
    synchronized Examiner of(Map<String, String> values) throws IOException, InterruptedException {
        Settings settings = term.record().settings();
        String javaHome = values.getOrDefault(Fields.JDK, settings.javaHome());
        String level = values.getOrDefault(Fields.ISOLATION, settings.isolation());
        Examiner examiner = open.get(List.of(javaHome, level));
        if (examiner == null) {
            Isolation isolation = Isolation.valueOf(level.toUpperCase(Locale.ROOT));
            if (!javaHome.isEmpty() && !Files.isDirectory(Path.of(javaHome))) {
                throw new BadFile(javaHome, "there is no JDK here. Name one with --java-home.");
            }
            Jdk jdk = javaHome.isEmpty() ? JdkChoice.forIsolation(isolation, say) : Jdk.at(Path.of(javaHome));
            examiner = new Examiner(
                    course.plan(),
                    course.code(),
                    new Host(jdk, isolation, jobs),
                    scratch,
                    term.folder().traces());
            open.put(List.of(javaHome, level), examiner);
            if (examiner.isolation() == Isolation.NONE) {
                say.accept("Warning: no isolation. These programs can read, change and send whatever you can.");
            } else if (examiner.isolation() == Isolation.JVM && isolation == Isolation.AUTO) {
                Doctor.blockedBubblewrap(jdk).ifPresent(why -> say.accept("Bubblewrap is not used: " + why));
            }
        }
        return examiner;
    }

    boolean wants(Stage stage) {
        return nearMisses || stage != Stage.NEAR_MISS;
    }

    /** Deletes the temporary files while the JVM is on its way out. */
    void abandon() {
        scratch.abandon();
    }

    @Override
    public void close() {

        scratch.close();
    }
}
