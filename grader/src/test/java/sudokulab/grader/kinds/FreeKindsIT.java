package sudokulab.grader.kinds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;
import static sudokulab.grader.fixtures.Fixture.of;
import static sudokulab.grader.fixtures.Fixture.uploading;
import static sudokulab.grader.fixtures.Program.PLAIN;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.grader.fixtures.Compiled;
import sudokulab.grader.fixtures.Course;
import sudokulab.grader.fixtures.Essays;
import sudokulab.grader.fixtures.Fixture;
import sudokulab.grader.fixtures.Grade;
import sudokulab.grader.fixtures.Graded;
import sudokulab.grader.fixtures.Layouts;
import sudokulab.grader.fixtures.Program;
import sudokulab.grader.fixtures.Tree;

/** What is graded in full, with at most a note. */
class FreeKindsIT {

    private static final Charset WINDOWS = Charset.forName("windows-1252");

    @TempDir
    Path temp;

    @TestFactory
    Stream<DynamicTest> areGradedInFull() throws IOException {
        Tree classes = PLAIN.classes();
        Tree oldClasses = Layouts.OLD.classes();
        List<Fixture> fixtures = Stream.of(
                        packingAndPaperwork(classes), projects(oldClasses), sources(), entryPoints(classes, oldClasses))
                .flatMap(List::stream)
                .toList();
        Graded graded = Fixture.grade(courseWithTwoSolutions(), temp, fixtures);
        return fixtures.stream()
                .map(fixture -> dynamicTest(fixture.id(), () -> {
                    Grade grade = graded.of(fixture.id());
                    fixture.check(grade);
                    assertThat(grade.json().at("/essay/words").asInt()).isEqualTo(Essays.WORDS);
                    assertThat(grade.json().get("name").asText()).isEqualTo("Sample Student");
                    assertThat(grade.json().get("pending").asDouble()).isEqualTo(20);
                }));
    }

    /** Its one solvable hidden puzzle has two solutions: with every 1 and 2 blank, the two can change places. */
    private Course courseWithTwoSolutions() throws IOException {
        Course course = Course.create(temp.resolve("course"));
        Path answer = course.keepOneHiddenCase();
        String puzzle = "9\n" + Files.readString(answer).replaceAll("[12]", "0");
        Files.writeString(answer.resolveSibling(answer.getFileName().toString().replace("Solution", "")), puzzle);
        return course;
    }

    /** Packing, paperwork and harmless habits of the code do not touch each other, so each of these shows all three. */
    private static List<Fixture> packingAndPaperwork(Tree classes) {
        Tree capitals = PLAIN.named("Hw3Thing")
                .sources()
                .with(Course.solutionFiles())
                .with("docs/final/NAME.TXT", "Sample Student\r\n".getBytes(StandardCharsets.UTF_16))
                .with("docs/final/Essay.txt", Essays.TEXT.getBytes(StandardCharsets.UTF_16));
        Tree twice = named(PLAIN.writing("save(answer()); System.exit(solved ? 1 : -1);")
                        .sources())
                .with("essay.txt.txt", Essays.TEXT.getBytes(WINDOWS));
        Tree crashesAfterItsAnswer = named(PLAIN.writing("save(answer()); new Scanner(System.in).nextLine();")
                .sources());
        Tree decoyPath = named(PLAIN.having("static final String DEFAULT = \"C:\\\\hw\\\\sudoku9Hard.txt\";")
                .sources());
        Tree pathAsDefault = named(PLAIN.reading("read(args.length > 0 ? args[0] : \"sudoku9Hard.txt\");")
                .sources());
        Tree byteOrderMark = Tree.of("Sudoku.java", "\uFEFF" + PLAIN.source());
        String accented =
                PLAIN.having("/* naïve “search” */ static char mark = 'é';").source();
        Tree backslashes = named(Tree.of("Sudoku.java", accented.getBytes(WINDOWS)))
                .with("essay-1.txt", Essays.TEXT)
                .renamed(path -> "Lösung\\src\\" + path);
        return List.of(
                uploading(
                        "wrapper-folders-capitals-utf-16",
                        "hw.zip",
                        capitals.under("Desktop/hw 3").zip()),
                uploading(
                                "zip-in-a-zip-txt-twice",
                                "hw.zip",
                                Tree.of("inner.zip", twice.zip()).zip())
                        .noted("essay-name"),
                uploading(
                                "tar-gz-rtf",
                                "hw.tar.gz",
                                crashesAfterItsAnswer
                                        .with("essay.txt", Essays.rtf())
                                        .tar("gz"))
                        .told("essay.txt is RTF"),
                uploading(
                                "seven-z-docx",
                                "hw.7z",
                                decoyPath.with("essay.docx", Essays.docx()).sevenZ())
                        .told("is a Word document"),
                uploading(
                                "zip-named-jar-odt",
                                "hw.jar",
                                pathAsDefault.with("essay.odt", Essays.odt()).zip())
                        .told("is an OpenDocument text"),
                uploading(
                        "from-a-mac",
                        "hw.zip",
                        Layouts.fromMac(byteOrderMark.with(Course.paperwork()).under("hw"))
                                .zip()),
                uploading("backslashes-cp437-renamed-essay", "hw.zip", backslashes.zip(Charset.forName("IBM437"))),
                uploading(
                        "all-inside-jar-jar",
                        "hw.jar.jar",
                        classes.with(Course.paperwork()).jar("Sudoku")));
    }

    private static Tree named(Tree code) {
        return code.with(Course.solutionFiles()).with("name.txt", "Sample Student");
    }

    private static List<Fixture> projects(Tree oldClasses) {
        Tree old = Layouts.OLD.sources();
        return List.of(
                of(
                                "holds-older-zip",
                                PLAIN.sources()
                                        .under("src")
                                        .with("backup.zip", old.under("src").zip()))
                        .noted("older-copy"),
                uploading(
                        "mended-file-beside-its-zip",
                        PLAIN.then("Extra.run();")
                                .sources()
                                .with(
                                        "hw.zip",
                                        old.with("Extra.java", "class Extra { static void run() { } }")
                                                .with(Course.paperwork())
                                                .zip())),
                of(
                                "eclipse-with-a-junit-test",
                                Layouts.eclipse(PLAIN)
                                        .with(oldClasses.under("Sudoku Project/bin"))
                                        .with(Layouts.JUNIT_TEST.under("Sudoku Project/src")))
                        .told("SudokuTest.java"),
                of(
                                "intellij-with-a-broken-stray-file",
                                Layouts.intellij(PLAIN)
                                        .with(oldClasses.under("out/production/hw"))
                                        .with(Layouts.BROKEN_STRAY.under("src")))
                        .noted("broken-file")
                        .told("Attempt.java, line 1"),
                of("maven", Layouts.maven(PLAIN).with("target/hw-1.0.jar", oldClasses.jar(""))),
                of("gradle", Layouts.gradle(PLAIN.named("org.example.App"))),
                of(
                                "source-copies",
                                PLAIN.sources()
                                        .under("src")
                                        .with(old.under("bin"))
                                        .with(old.under("out")))
                        .noted("build-copies"));
    }

    private static List<Fixture> sources() {
        Program packaged = PLAIN.named("edu.course.Sudoku");
        return List.of(
                of(
                                "package-in-wrong-folder-and-unused-import",
                                Tree.of(
                                        "code/Sudoku.java",
                                        packaged.source().replaceFirst("import", "import javafx.util.Pair;\nimport")))
                        .noted("unused-import"),
                of(
                                "module-and-package-info",
                                packaged.sources()
                                        .with("module-info.java", "module hw { requires org.junit.jupiter.api; }")
                                        .with("edu/course/package-info.java", "package edu.course;"))
                        .noted("module-info"),
                uploading("renamed-by-lms", Course.paperwork().with("Sudoku-1.java", PLAIN.source()))
                        .told("Sudoku-1.java as Sudoku.java"));
    }

    private static List<Fixture> entryPoints(Tree classes, Tree oldClasses) {
        Tree others = Tree.of(
                        "Main.java",
                        "public class Main { public static void main(String[] a) { System.out.println(1); } }")
                .with(PLAIN.named("Printer").solving("solved = true;").sources());
        return List.of(
                of(
                        "finds-the-other-solution",
                        Tree.of(
                                "Sudoku.java",
                                PLAIN.source()
                                        .replace("value = 1; value <= n; value++", "value = n; value >= 1; value--"))),
                of("several-mains", others.with(PLAIN.named("Zebra").sources())),
                of("jar-without-main-class", Tree.of("hw.jar", classes.jar(""))),
                of("jar-with-wrong-main-class", Tree.of("hw.jar", classes.jar("Gone"))),
                of("classes-only", classes.under("bin")),
                of("classes-too-new-with-sources", PLAIN.sources().with(Compiled.forRelease(oldClasses, 60))));
    }
}
