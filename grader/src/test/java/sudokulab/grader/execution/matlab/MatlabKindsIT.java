package sudokulab.grader.execution.matlab;

import static org.assertj.core.api.Assertions.assertThat;
import static sudokulab.grader.execution.matlab.Matlabs.CONTRACT;
import static sudokulab.grader.execution.matlab.Matlabs.FUNCTION;
import static sudokulab.grader.execution.matlab.Matlabs.LEAVES;
import static sudokulab.grader.execution.matlab.Matlabs.SHOWS;
import static sudokulab.grader.execution.matlab.Matlabs.TYPED;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.formats.assignment.Language;
import sudokulab.grader.execution.script.ScriptCourse;
import sudokulab.grader.fixtures.Course;
import sudokulab.grader.fixtures.Fixture;
import sudokulab.grader.fixtures.Graded;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.testing.Cli;

/** MATLAB as beginners write it, in the easy lab with one easy, one stuck and one contradictory hidden puzzle. */
class MatlabKindsIT {
    private static final Tree HELPER = Tree.of("eliminate.m", FUNCTION);

    /** Sums and the like over a vector of dimensions, which Octave 7 by itself gets wrong. */
    private static final String REDUCTIONS = """
            cube = reshape(1:24, 2, 3, 4); along = [3 1];
            assert(isequal(sum(cube, [1 3]), [84 100 116]) && isequal(sum(cube, along), [84 100 116]));
            assert(isequal(max(cube, [], 2:3), [23; 24]) && min(cube, [], 'all') == 1);
            assert(isequal(any(cube == 3, [1, 2]), reshape([1 0 0 0], 1, 1, 4)) && isequal(max([1 5], [3 2]), [3 5]));
            """;

    @TestFactory
    Stream<DynamicTest> eachGetsAPatientAssistantsGrade(@TempDir Path temp) throws IOException, InterruptedException {
        ScriptCourse.need(Language.MATLAB);
        List<Fixture> fixtures =
                Stream.of(right(), wrong(), forAPerson()).flatMap(List::stream).toList();
        Graded graded = Fixture.grade(lab(temp.resolve("course")), temp, fixtures);
        // The lab asks for no file, so nobody is told of one.
        assertThat(fixtures)
                .noneMatch(fixture -> graded.of(fixture.id()).feedback().contains("Solution.txt"));
        return Fixture.tests(graded, fixtures);
    }

    private static List<Fixture> right() {
        byte[] saved = ("% caf\u00e9\n" + SHOWS).replace("\n", "\r\n").getBytes(Charset.forName("windows-1252"));
        String live =
                "<w:document><w:p><w:r><w:t>My lab</w:t></w:r></w:p><w:p><w:pPr><w:pStyle w:val=\"code\"/></w:pPr>"
                        + "<w:r><w:t><![CDATA[M = input('Enter the puzzle: ');\nS = eliminate(M);]]></w:t></w:r></w:p></w:document>";
        byte[] mlx = Tree.of("[Content_Types].xml", "")
                .with("matlab/document.xml", live)
                .zip();
        return List.of(
                handing("shows-every-pass", Tree.of("lab 3 (1).m", saved).with("lab.asv", "if (")),
                handing("leaves-a-variable", Tree.of("lab.m", "\ufeff" + LEAVES)),
                handing("live-script-that-asks", Tree.of("lab.mlx", mlx).with("eliminate-1.m", FUNCTION)),
                handing(
                        "reduces-over-several-dimensions",
                        HELPER.with("lab.m", TYPED + REDUCTIONS + "S = eliminate(M);")),
                handing("file-contract", HELPER.with("sudoku.m", CONTRACT)),
                handing("asks-for-a-file-and-shows-its-answer", loading("input('File: ', 's')"))
                        .scoring(98)
                        .noted("input-prompt")
                        .told("1 kind of slip"),
                handing("only-the-three-tasks", Matlabs.solution()),
                handing("hard-coded-path", loading("\"C:\\new\\a.txt\""))
                        .scoring(98)
                        .noted("input-path")
                        .told("C:\\new\\a.txt"));
    }

    private static List<Fixture> wrong() throws IOException {
        String solution = Files.readString(Cli.ROOT.resolve("testdata/hidden/easy-lab/easy/boardASolution.txt"));
        return List.of(
                handing("untouched-handout", Matlabs.starter())
                        .scoring(0)
                        .told("Task 1 (a cell's candidates) is not started."),
                handing("typo-in-a-local-function", Tree.of("lab.m", SHOWS.replace("find(~", "fnid(~")))
                        .scoring(0)
                        .told("lab.m, line 38", "'fnid' undefined"),
                handing("missing-end", Tree.of("lab.m", SHOWS.replace("end\nfigure", "figure")))
                        .scoring(0)
                        .noted("compile-error"),
                handing("types-in-the-solution", Tree.of("lab.m", TYPED + "disp(M)\nS = [" + solution + "];"))
                        .scoring(0));
    }

    private static List<Fixture> forAPerson() {
        return Stream.of(
                        handing(
                                        "function-that-octave-lacks",
                                        Tree.of("lab.m", SHOWS.replace("c = 1:9", "c = 1:width(M)")))
                                .noted("needs-matlab")
                                .told("'width' undefined"),
                        handing(
                                        "returns-the-puzzle",
                                        Tree.of("solvePuzzle.m", "function B = solvePuzzle(M)\nB = M;\nend"))
                                .noted("needs-matlab")
                                .told("showed no answer"),
                        // In MATLAB this is one string. Octave takes it for three characters, and raises no error.
                        handing(
                                        "counts-a-string",
                                        Tree.of(
                                                "lab.m",
                                                SHOWS.replace("length(p) == 1", "length(p) == numel(one)")
                                                        .replace(
                                                                "changed = true;\nwhile",
                                                                "changed = true; one = \"two\";\nwhile")))
                                .noted("needs-matlab")
                                .told("lab.m, line 14, it keeps a string", "On easy1.txt: "),
                        handing(
                                        "adds-strings",
                                        Tree.of("lab.m", SHOWS.replace("pause(0.5)", "disp(\"One \" + \"more pass\")")))
                                .noted("needs-matlab")
                                .told("lab.m, line 17"),
                        handing("objective-c", Tree.of("main.m", "#import <Foundation/Foundation.h>\nint main() {}"))
                                .noted("other-language"))
                .map(fixture -> fixture.scoring(0).forReview())
                .toList();
    }

    /** The script that shows every pass, with its puzzle loaded from this path. */
    private static Tree loading(String path) {
        return Tree.of("a.m", SHOWS.replace(TYPED.substring(0, TYPED.length() - 2), "M = load(" + path + ");"));
    }

    private static Fixture handing(String id, Tree code) {
        return Fixture.uploading(id, code.with("name.txt", "Sample Student")).scoring(100);
    }

    private static Course lab(Path folder) throws IOException {
        String rubric = Files.readString(Cli.ROOT.resolve("assignments/easy-lab/rubric.json"));
        Tree.of("rubric.json", rubric.replace("\"limits\"", "\"languages\": [\"matlab\"], \"limits\""))
                .with(puzzles("hidden", "easy/boardA|stuck/board[FL]"))
                .with(puzzles("public", "easy/easy1|stuck/stuck1"))
                .writeTo(folder);
        return new Course(folder);
    }

    private static Tree puzzles(String kind, String names) {
        return Tree.read(Cli.ROOT.resolve("testdata/" + kind + "/easy-lab"))
                .only(path -> path.matches("(" + names + ")(Solution)?\\.txt"))
                .under(kind);
    }
}
