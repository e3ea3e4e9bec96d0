package sudokulab.grader.commands.grade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.grader.fixtures.Course;
import sudokulab.grader.fixtures.Fixture;
import sudokulab.grader.fixtures.Graded;
import sudokulab.grader.fixtures.Program;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.fixtures.Writes;
import sudokulab.grader.model.Grading;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.grader.store.TermRecord;
import sudokulab.grader.testing.Cli;
import sudokulab.grader.testing.Tools;

/** One results folder has one standard, and survives damage to its own files. */
class OneStandardIT {
    private static final List<Fixture> CLASS = List.of(
            Fixture.of("plain", Program.PLAIN), Fixture.of("size-line", Program.PLAIN.writing(Writes.SIZE_LINE)));

    @TempDir
    static Path shared;

    private static Course course;
    private static Path submissions;

    @TempDir
    Path temp;

    private Path out;

    @BeforeAll
    static void gradeOnce() throws IOException {
        course = Course.create(shared.resolve("course")).withOnePublicCase();
        submissions = shared.resolve("class");
        Fixture.grade(course, shared, CLASS, "--isolation", "none");
    }

    @BeforeEach
    void copyResults() throws IOException {
        out = Tree.read(shared.resolve("out")).writeTo(temp.resolve("out"));
    }

    @Test
    void onlyTakesTheFoldersSettingsAndTheWarningStays() throws IOException {
        String before = Files.readString(out.resolve("gradebook.csv"));
        Cli run = grade(submissions, "--only", "plain");
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.err()).contains("1 submission of quick", "isolation none");
        assertThat(out.resolve("gradebook.csv")).hasContent(before);
        // The course's hidden puzzles are copies of bundled ones.
        assertThat(run.out()).contains("Warning: 3 of the 3 hidden puzzles come with sudokulab");
        assertThat(out.resolve("index.html")).content().contains("come with sudokulab");
    }

    @Test
    void onlyRefusesAnotherStandardWhichTheWholeClassAdoptsAloud() throws IOException {
        Path other = Tree.read(course.folder())
                .only(path -> !path.startsWith("hidden/9x9/sudoku9B"))
                .writeTo(temp.resolve("other"));
        Path rubric = other.resolve("rubric.json");
        Files.writeString(rubric, Files.readString(rubric).replace("\"points\": 26", "\"points\": 30"));
        byte[] before = Tree.read(out).only(path -> !path.contains("locks")).zip();

        Cli switches = grade(submissions, "--only", "plain", "--hidden", other.resolve("hidden"), "--strict");
        Cli points = grade(submissions, "--only", "plain", "--assignment", other);
        assertThat(List.of(switches.status(), points.status())).containsOnly(2);
        assertThat(switches.err()).contains("--strict is on", "Leave out --only");
        assertThat(points.err()).contains("the rubric is " + rubric);
        assertThat(Tree.read(out).only(path -> !path.contains("locks")).zip()).isEqualTo(before);

        Graded whole = new Course(other).grade(submissions, out, "--isolation", "none");
        assertThat(whole.run().err())
                .contains(
                        "whole class: the rubric is",
                        "whole class: the puzzles, limits or tests",
                        "size-line: 38 -> 42");
        assertThat(whole.of("size-line").score()).isEqualTo(42);

        Files.writeString(rubric, Files.readString(rubric).replace("\"points\": 30", "\"points\": 1"));
        assertThat(grade(submissions, "--only", "plain").out()).containsPattern("size-line +13 ");
    }

    @Test
    void aJdkAndADownloadAreRecordedForOneStudentAlone() throws IOException {
        String source = Program.PLAIN
                .then("System.err.println(\"JDK \" + Runtime.version().feature());")
                .source();
        Path late = Tree.of("late/Sudoku.java", source).writeTo(temp.resolve("late"));
        Cli run = grade(late, "--only", "late", "--java-home", Tools.jdk25());
        assertThat(run.out().replace('\n', ' ')).contains("Unlike the class, late ran with");
        assertThat(new TermRecord(new ResultsFolder(out)).settings().javaHome()).isEmpty();

        assertThat(Cli.run("replay", out, "late", "9x9/sudoku9A").out()).contains("JDK 25");
        assertThat(Cli.run("replay", out, "plain", "9x9/sudoku9A").out()).contains("correct");
        assertThat(grade(late, "--only", "late").err()).contains("JDK 25");
    }

    @Test
    void aMarkStaysWithItsStudentWhenANamesakeJoins() throws IOException {
        Files.writeString(out.resolve("marks.csv"), "id,essay,comment,adjustment,reason\nplain,15,,,\n");
        Path more = Tree.read(submissions)
                .with("PLAIN.jar", Tree.of("notes.txt", "").zip())
                .writeTo(temp.resolve("more"));
        Graded graded = course.grade(more, out, "--isolation", "none");
        assertThat(graded.of("plain").score()).isEqualTo(55);
        assertThat(graded.of("PLAIN.jar").score()).isZero();
    }

    @Test
    void theCacheIsMadeAgainFromTheKeptFiles() throws IOException {
        String before = Files.readString(out.resolve("gradebook.csv"));
        Path evidence = out.resolve("state/evidence/id-plain-1.json");
        Files.writeString(evidence, Files.readString(evidence).replaceFirst("\"notes\" : \\[ ]", "\"notes\" : null"));
        assertThat(Cli.run("report", out).out()).contains("plain: 40 -> no grade yet", "1 not graded yet");

        PathUtils.deleteDirectory(out.resolve("state"));
        Cli again = Cli.run("grade", "--out", out);

        assertThat(again.status()).as(again.err()).isZero();
        assertThat(out.resolve("gradebook.csv")).hasContent(before);
    }

    @Test
    void theSpeedFactorStaysUntilProgramsAreRunAgain() throws IOException {
        ResultsFolder folder = new ResultsFolder(out);
        TermRecord record = new TermRecord(folder);
        record.add(new Grading("none", 99, 1, true, List.of()));
        record.commit();

        assertThat(Cli.run("grade", "--out", out).err()).contains("2 submissions unchanged");
        assertThat(out.resolve("results.json")).content().contains("\"speedFactor\" : 99.0");
        assertThat(Cli.run("grade", "--out", out, "--afresh").err()).contains("] plain: 40", "] size-line: 38");
        assertThat(new TermRecord(folder).grading().speedFactor()).isLessThan(99);
    }

    @Test
    void aCommandThatFailsLeavesATrace() throws IOException {
        Files.delete(out.resolve("gradebook.csv"));
        Files.createDirectories(out.resolve("gradebook.csv/in-the-way"));
        Cli run = Cli.run("report", out);
        assertThat(run.err())
                .contains("The details are in " + out.resolve("state/traces"))
                .doesNotContain("\tat ");
    }

    private Cli grade(Path download, Object... options) {
        return Cli.run(Stream.concat(Stream.of("grade", download, "--out", out), Stream.of(options))
                .toArray());
    }
}
