package sudokulab.grader.report.review;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.formats.files.AtomicFiles;
import sudokulab.grader.model.HandIn;
import sudokulab.grader.model.Result;
import sudokulab.grader.model.Student;
import sudokulab.grader.report.Samples;
import sudokulab.grader.report.publish.Reports;
import sudokulab.grader.store.Fields;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.grader.store.TermRecord;

/** A class of three, served to the markers "first" and "second". Its download holds one Python file for everyone. */
abstract class Served implements Submissions {
    static final String POSITION = "essay: Position";

    /** The search for copies takes longer than most tests, and finds the same in each new class. Its key says if it holds. */
    private static String firstComparison = "";

    @TempDir
    Path out;

    ResultsFolder folder;
    ReviewServer server;
    Marker first;
    Marker second;

    @BeforeEach
    void serve() throws IOException {
        folder = Samples.graded(out, Student.withId("a"), Student.withId("b"), Student.withId("c"));
        AtomicFiles.write(folder.comparison(), firstComparison);
        server = ReviewServer.start(folder, 0, false, this);
        firstComparison = Files.readString(folder.comparison());
        first = new Marker("first", server);
        second = new Marker("second", server);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    /** Stops the server, and goes on with a new one. */
    void restart() throws IOException {
        server.close();
        server = ReviewServer.start(folder, 0, false, this);
        first.at(server);
        second.at(server);
    }

    @Override
    public Map<String, Optional<String>> files(HandIn handIn) {
        return Map.of("solve.py", Optional.of("import sys\nprint('<solved>')\n"), "logo.png", Optional.empty());
    }

    /** The program works once it is given something to type. */
    @Override
    public void runAgain(String id) throws IOException {
        boolean typed = new TermRecord(folder).decisions(id).values().containsKey(Fields.TYPED);
        Samples.save(folder, id, typed ? new Samples().evidence() : Samples.notRun());
    }

    /** The grade as a new process reads it from the files. */
    Result result(String id) throws IOException {
        return Reports.publish(folder).everyone().stream()
                .filter(result -> result.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    String read(String file) throws IOException {
        return Files.readString(out.resolve(file));
    }

    /** The form's names and values that give the four criteria these levels. */
    static String[] levels(String position, String evidence, String objection, String writing) {
        return new String[] {
            POSITION, position, "essay: Evidence", evidence, "essay: Objection", objection, "essay: Writing", writing
        };
    }
}
