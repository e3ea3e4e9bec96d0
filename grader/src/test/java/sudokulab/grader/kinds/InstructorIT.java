package sudokulab.grader.kinds;

import static org.assertj.core.api.Assertions.assertThat;
import static sudokulab.grader.fixtures.Fixture.of;
import static sudokulab.grader.fixtures.Program.PLAIN;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.grader.fixtures.Course;
import sudokulab.grader.fixtures.Fixture;
import sudokulab.grader.fixtures.Grade;
import sudokulab.grader.fixtures.Graded;
import sudokulab.grader.fixtures.Layouts;
import sudokulab.grader.fixtures.Program;
import sudokulab.grader.fixtures.Reads;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.fixtures.Writes;
import sudokulab.grader.testing.Cli;
import sudokulab.grader.testing.Tools;

/** What the instructor can decide: strictness, overrides, whom to regrade, and with which JDK. */
class InstructorIT {
    private static final List<Fixture> UNDER_STRICT = List.of(
            of("contract", Layouts.eclipse(PLAIN.writing(Writes.PADDED))),
            of("input", PLAIN.reading(Reads.FIXED_NAME)).failing(),
            of("file-name", PLAIN.writing(Writes.NAME_WITH_SPACE)).failing().told("Remove the space."),
            of("no-file", PLAIN.writing(Writes.PRINTED)).failing().told("Grading is strict"),
            of("content", PLAIN.writing(Writes.SIZE_LINE)).failing().told("size line"));

    @TempDir
    Path temp;

    @TestFactory
    Stream<DynamicTest> strictOption() throws IOException {
        return Fixture.tests(Fixture.grade(course(), temp, UNDER_STRICT, "--strict"), UNDER_STRICT);
    }

    @TestFactory
    Stream<DynamicTest> strictRubric() throws IOException {
        List<Fixture> fixtures = UNDER_STRICT.subList(2, 3);
        Course strict = Course.create(temp.resolve("course"), true, false).withOnePublicCase();
        strict.keepOneHiddenCase();
        return Fixture.tests(Fixture.grade(strict, temp, fixtures), fixtures);
    }

    @Test
    void overridesSurviveEveryRegrade() throws IOException {
        Course course = course();
        Program flagged = PLAIN.reading("if (!args[1].equals(\"--size=9\")) return; read(args[0]);");
        Program menu = PLAIN.reading("Scanner keys = new Scanner(System.in); System.out.print(\"Type the code:  \");"
                + " if (keys.nextInt() == 42) read(keys.next()); else return;");
        List<Fixture> fixtures = List.of(
                of("main", PLAIN.sources().with(Layouts.OLD.named("Final").sources())),
                of("input", PLAIN.reading("read(args.length > 0 ? args[0] : new Scanner(System.in).next());")),
                of("arguments", flagged),
                of("typed", menu),
                of(
                        "exclude",
                        Layouts.OLD.sources().with("good.zip", PLAIN.sources().zip())),
                of("score", Tree.of("sudoku.py", "")));
        Graded unaided = Fixture.grade(course, temp, fixtures);
        assertThat(scores(unaided, fixtures)).containsExactly(40.0, 40.0, 4.0, 4.0, 4.0, 4.0);
        for (Fixture baffling : fixtures.subList(2, 4)) {
            baffling.failing().forReview().noted("input-unknown").check(unaided.of(baffling.id()));
        }

        String overrides = """
                { "format": 1, "submissions": {
                  "main": { "mainClass": "Final" },
                  "input": { "input": "stdin-path" },
                  "arguments": { "arguments": ["{puzzle}", "--size={size}"] },
                  "typed": { "typed": ["42", "{puzzle}"] },
                  "exclude": { "exclude": ["hw.zip/Sudoku.java"] },
                  "score": { "score": 31.5, "reason": "Run by hand." } } }
                """;
        Path file = Files.writeString(temp.resolve("out/overrides.json"), overrides);
        for (int regrade = 0; regrade < 2; regrade++) {
            Graded graded = Fixture.grade(course, temp, fixtures);
            assertThat(scores(graded, fixtures)).containsExactly(4.0, 38.0, 38.0, 38.0, 40.0, 31.5);
            assertThat(graded.of("score").status()).isEqualTo("graded");
            assertThat(graded.of("score").feedback()).contains("Run by hand.");
            assertThat(file).content().endsWith(overrides.substring(overrides.indexOf("\"format\"")));
        }
    }

    @Test
    void onlyRegradesOneStudentAndKeepsTheRest() throws IOException {
        Course course = course();
        Fixture.grade(course, temp, List.of(of("one", Tree.EMPTY), of("two", Tree.EMPTY)));
        List<Fixture> mended = List.of(of("one", PLAIN), of("two", PLAIN));
        assertThat(scores(Fixture.grade(course, temp, mended, "--only", "two"), mended))
                .containsExactly(4.0, 40.0);
    }

    @Test
    void eachCaseRecordsACommandThatRepeatsIt() throws IOException {
        Program slipping = PLAIN.reading(Reads.FIXED_FOLDER).then("System.out.println(\"said by the program\");");
        Grade grade =
                Fixture.grade(course(), temp, List.of(of("one", slipping))).of("one");
        assertThat(grade.cases("9x9", "command")).allMatch(command -> command.contains(" replay "));

        String command = grade.cases("9x9", "command").get(0);
        Object[] words = Pattern.compile("'[^']*'|\"[^\"]*\"|\\S+")
                .matcher(command.substring(command.indexOf(" replay ")))
                .results()
                .map(word -> word.group().replaceAll("^['\"]|['\"]$", ""))
                .toArray();
        Cli replay = Cli.run(words);
        assertThat(replay.status()).as(replay.err()).isZero();
        assertThat(replay.out()).contains("said by the program", "correct");
    }

    @Test
    void newerJavaIsNamedAndThenGraded() throws IOException {
        Path jdk25 = Tools.jdk25();
        Course course = course();
        String source = PLAIN.source();
        String compact = source.replace("public class Sudoku {", "").replace("public static void main", "void main");
        List<Fixture> fixtures = List.of(
                of("library-21", PLAIN.reading("read(List.of(args).getFirst());"))
                        .told("needs JDK 21"),
                of("switch-21", PLAIN.reading("switch ((Object) args[0]) { case String s -> read(s); default -> { } }"))
                        .told("needs JDK 21"),
                of("instance-main", Tree.of("Sudoku.java", source.replace("public static void main", "void main")))
                        .told("needs JDK 25"),
                of("compact-source", Tree.of("Sudoku.java", compact.substring(0, compact.lastIndexOf('}'))))
                        .told("needs JDK 25"));
        if (Runtime.version().feature() < 21) {
            Graded older = Fixture.grade(course, temp, fixtures);
            fixtures.forEach(fixture -> fixture.failing().forReview().check(older.of(fixture.id())));
        }
        assertThat(scores(Fixture.grade(course, temp, fixtures, "--java-home", jdk25), fixtures))
                .containsOnly(40.0);
    }

    private Course course() throws IOException {
        return Course.smallest(temp.resolve("course")).withOnePublicCase();
    }

    private static List<Double> scores(Graded graded, List<Fixture> fixtures) {
        return fixtures.stream().map(fixture -> graded.of(fixture.id()).score()).toList();
    }
}
