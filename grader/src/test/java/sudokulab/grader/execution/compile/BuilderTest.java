package sudokulab.grader.execution.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import sudokulab.formats.assignment.Starter;
import sudokulab.formats.files.Traces;
import sudokulab.grader.execution.Executable;
import sudokulab.grader.execution.Programs;
import sudokulab.grader.execution.Use;
import sudokulab.grader.execution.child.CompileServer;
import sudokulab.grader.execution.java.JavaProgram;
import sudokulab.grader.fixtures.Compiled;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.model.HandedFile;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;

/** From files to programs, with a compiler in this JVM. */
class BuilderTest {
    private static final String MAIN = "class %s { public static void main(String[] a) throws Exception { %s } }";

    @TempDir
    Path temp;

    /** Each outcome has the programs in order, a bar, and then the codes of the obstacle and the notes. */
    static Stream<Arguments> submissions() {
        Tree solver = main("Solver", "");
        Tree broken = main("Solver", "int x = ;");
        return Stream.of(
                arguments(
                        "Solver Zed Tester |",
                        main("Tester", "").with(main("Zed", "")).with(solver)),
                arguments("Solver | broken-file", solver.with("Old.java", "class Old { int x = }")),
                arguments(
                        "Solver | unused-import",
                        Tree.of("Solver.java", "import no.such.Thing;\n" + solver.text("Solver.java"))),
                arguments(
                        "Solver | junit-tests",
                        solver.with("T.java", "import org.junit.Test; class T { @Test void t() { } }")),
                arguments("Solver |", solver.with("src/test/java/Helper.java", "class Helper { SomeTest test; }")),
                arguments("Solver | renamed-source", solver.renamed(name -> "Solver-1.java")),
                arguments("Solver | build-copies", solver.with(broken.under("bin"))),
                arguments(
                        "Solver Solver |",
                        solver.under("a").with(main("Solver", "int b;").under("b"))),
                arguments("Solver |", Compiled.classes(solver)),
                arguments("| newer-java", Compiled.forRelease(Compiled.classes(solver), 99)),
                arguments("| compile-error", broken),
                arguments(
                        "| compile-error", broken.with(Compiled.classes(solver).under("bin"))),
                arguments(
                        "| compile-error",
                        main("Solver", "new Board();").with("Board.java", "class Board { int x = }")),
                arguments("Zed | compile-error broken-file", broken.with(main("Zed", ""))),
                arguments("| no-main", Tree.of("Board.java", "class Board { /* void main() */ }")),
                arguments("| other-language", Tree.of("solver.rs", "")),
                arguments("| no-code", Tree.of("essay.txt", "")));
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource("submissions")
    void eachSubmissionGivesItsProgramsOrItsObstacle(String outcome, Tree files) throws Exception {
        Programs build = build(files, Optional.empty());
        Stream<Note> notes = Stream.of(
                        build.obstacle().stream(),
                        build.notes().stream(),
                        build.candidates().stream().flatMap(program -> program.repairs().stream()))
                .flatMap(each -> each);
        assertThat(Stream.of(
                                build.candidates().stream().map(Executable::name),
                                Stream.of("|"),
                                notes.map(each -> each.code().toString()).distinct())
                        .flatMap(words -> words)
                        .collect(Collectors.joining(" ")))
                .isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource({"32, false", "33, true"})
    void aLimitOnTheMainsIsNeverSilent(int mains, boolean cut) throws Exception {
        Tree files =
                IntStream.range(0, mains).mapToObj(lab -> main("Lab" + lab, "")).reduce(Tree.EMPTY, Tree::with);
        Programs build = build(files, Optional.empty());
        assertThat(build.candidates()).hasSize(32);
        assertThat(build.obstacle()
                        .filter(note -> note.is(NoteCode.TOO_MANY_MAINS))
                        .isPresent())
                .isEqualTo(cut);
        assertThat(build(files, Optional.of("Lab9")).obstacle()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            System.in.read();                                  | true  | false
            System.console();                                  | true  | false
            new javax.swing.JFrame();                          | false | true
            int in = 0; System.out.print("javax/swing/JFrame"); | false | false
            """)
    void whatAProgramUsesIsReadFromItsInstructions(String statements, boolean stdin, boolean windows) throws Exception {
        Executable program =
                build(main("Solver", statements), Optional.empty()).candidates().get(0);
        assertThat(List.of(program.uses(Use.READS_STDIN), program.uses(Use.OPENS_WINDOWS)))
                .containsExactly(stdin, windows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            System.getProperty("os.name");           | true
            new java.io.File("a").getAbsolutePath(); | true
            "a".lastIndexOf("\\\\");                   | true
            "a b".split("\\\\s+");                     | false
            """)
    void soIsWhetherItDependsOnTheSystem(String statements, boolean depends) throws Exception {
        Executable program =
                build(main("Solver", statements), Optional.empty()).candidates().get(0);
        assertThat(program.uses(Use.DEPENDS_ON_SYSTEM)).isEqualTo(depends);
    }

    @Test
    void aCompileErrorIsMarkedInItsLine() throws Exception {
        assertThat(build(main("Solver", "\r\n\t\tint x = 1\r\n"), Optional.empty())
                        .compilerOutput())
                .isEqualTo("Solver.java:2: error: ';' expected\n    int x = 1\n             ^\n");
    }

    @Test
    void aClassThatCannotTakeItsHooksIsReportedWithATrace() throws Exception {
        // The method fits in a class file only without the hooks.
        Tree huge = main("Solver", "java.io.File f = null;" + "f.exists();".repeat(10_000));
        JavaProgram program =
                (JavaProgram) build(huge, Optional.empty()).candidates().get(0);

        program.program().classPath(true);
        assertThat(program.failures())
                .singleElement()
                .matches(note -> note.is(NoteCode.HOOKS_FAILED) && note.staff().contains("traces"));
        assertThat(Tree.read(temp.resolve("traces")).files()).hasSize(1);
    }

    private static Tree main(String name, String statements) {
        return Tree.of(name + ".java", MAIN.formatted(name, statements));
    }

    private Programs build(Tree files, Optional<String> mainClass) throws IOException, InterruptedException {
        Path folder = files.writeTo(Files.createTempDirectory(temp, ""));
        List<HandedFile> handed = files.files().keySet().stream()
                .map(path -> new HandedFile(path, folder.resolve(path), List.of(), false, 0))
                .toList();
        return new Builder(
                        CompileServer::compile,
                        Runtime.version().feature(),
                        new GivenFiles(new Starter("lab", Map.of(), Map.of(), Optional.empty(), Map.of())),
                        folder,
                        program -> new JavaProgram(program, null, Traces.in(temp.resolve("traces"))))
                .build(handed, mainClass);
    }

    @Test
    void anObstacleCarriesItsPlaceOrItsLibrary() throws Exception {
        Note error = build(main("Solver", "\nint x = ;"), Optional.empty())
                .obstacle()
                .orElseThrow();
        assertThat(error.file() + ":" + error.line()).isEqualTo("Solver.java:2");
        Tree needy = main("Solver", "org.sat4j.Solver solver;").with("pom.xml", "<project/>");
        assertThat(build(needy, Optional.empty()).obstacle().map(Note::name)).contains("org.sat4j");
    }
}
