package sudokulab.grader.execution.matlab;

import static org.assertj.core.api.Assertions.assertThat;
import static sudokulab.grader.execution.matlab.Matlabs.FUNCTION;
import static sudokulab.grader.execution.matlab.Matlabs.LEAVES;
import static sudokulab.grader.execution.matlab.Matlabs.SHOWS;
import static sudokulab.grader.execution.matlab.Matlabs.TYPED;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Judgement;
import sudokulab.grader.model.JudgementCode;
import sudokulab.grader.model.Verdict;

/** Reading and rewriting MATLAB, with no Octave. */
class SourcesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a = b' + c'; % it's  | a = b' + c';
            x = [a' 'b%']        | x = [a' '  ']
            s = 'it''s'; t = 1   | s = '     '; t = 1
            s = "a\\"b"; t = 1   | s = "    "; t = 1
            s = "C:\\"; t = 1    | s = "   "; t = 1
            y = 1 + ... end      | y = 1 +
            """)
    void masksCommentsAndStrings(String text, String code) {
        assertThat(Mask.of(text).strip()).isEqualTo(code);
    }

    @Test
    void aBlockCommentNeedsLinesOfItsOwn() {
        assertThat(Mask.of("a\n%{\nb\n %{\nc\n%}\nd\n%}\ne\n%{ f\ng").split("\\s+"))
                .containsExactly("a", "e", "g");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            for i = 1:2, x(end) = s.end; end                          | true
            function f()~if a, end~function g()~b = 1;                | true
            function f(x)~arguments~x double~end~end                  | true
            function f()~do~x++;~until x > 1~endfunction              | true
            if a~else if b~end                                        | false
            x = (1 + [2)                                              | false
            x = 1;~end                                                | false
            """)
    void knowsWhetherAllIsClosed(String text, boolean balanced) {
        assertThat(MFile.of("a.m", text.replace('~', '\n')).outline().balanced())
                .isEqualTo(balanced);
    }

    @Test
    void tellsAPuzzleFromASolutionAndFromATableOfBoxes() {
        assertThat(MFile.of("a.m", SHOWS).boards())
                .singleElement()
                .matches(board -> board.grid().blanks() == 14);
        assertThat(MFile.of("a.m", LEAVES).boards())
                .extracting(board -> board.isPuzzle() + " " + board.nan())
                .containsExactly("true true", "false false");
        assertThat(MFile.of("a.m", "mask = [" + "1 0 1 0 0 0 1 0 0;".repeat(9) + "];")
                        .boards())
                .isEmpty();
    }

    @Test
    void zerosAreThePuzzlesPlaceOnlyIfThereIsNoOther() {
        String zeros = "Z = [" + "0 0 0 0 0 0 0 0 0\n".repeat(9) + "];\n";
        assertThat(rewritten(zeros)).startsWith("Z = sudokulab_puzzle(0");
        assertThat(rewritten(zeros + TYPED)).startsWith(zeros + "M = sudokulab_puzzle(0");
        assertThat(rewritten("function Z = f(M)\n" + zeros)).contains(zeros);
    }

    @Test
    void aPuzzleMayBeTypedRowByRow() {
        StringBuilder text = new StringBuilder("digits = [1 2 3 4 5 6 7 8 9];\n");
        StringBuilder nested = new StringBuilder("M = [");
        for (String row : "530678912 002195308 198342067 809761423 426803790 003924806 061537284 287419605 345286170"
                .split(" ")) {
            text.append("M(end + 1, :) = [" + String.join(" ", row.split("")) + "];\n");
            nested.append("[" + String.join(",", row.split("")) + "];");
        }
        assertThat(rewritten(text.toString()))
                .contains("digits = [1 2", ":) = sudokulab_puzzle(0, 1);", ":) = sudokulab_puzzle(0, 9);");
        assertThat(rewritten(nested + "];")).isEqualTo("M = sudokulab_puzzle(0);");
    }

    @Test
    void everyLiveMatrixIsReplacedAndEveryLineKeepsItsNumber() {
        String text = TYPED + TYPED.replace("M =", "second =") + LEAVES;
        String changed = rewritten(text);

        assertThat(changed).contains("M = sudokulab_puzzle(0", "second = sudokulab_puzzle(0", "puzzle(NaN", "box = [1");
        assertThat(changed).contains("expected = sudokulab_relabel(");
        assertThat(changed.lines().toList().indexOf("A = puzzle;"))
                .isEqualTo(text.lines().toList().indexOf("A = puzzle;"));
    }

    @Test
    void localFunctionsBecomeFilesWithTheirLineNumbers() throws IOException {
        Map<String, String> files =
                new OctaveFolder(entries("lab 3 (1).m", SHOWS).get(0)).texts();
        int line = SHOWS.lines().toList().indexOf("function three = rows(i)");

        assertThat(files.get("private/rows.m").lines().toList().get(line)).isEqualTo("function three = rows(i)");
        assertThat(files.get("sudokulab_main.m")).doesNotContain("function").contains("sudokulab_reduce(@any, M == 0");
        assertThat(files).containsKeys("private/possible.m", "private/pause.m", "private/figure.m");
    }

    @Test
    void onlyAReductionOverUnknownDimensionsIsRewritten() {
        assertThat(rewritten("a = sum(B(1, k), dims) + max(B, [], [1 2]);"))
                .isEqualTo("a = sudokulab_reduce(@sum, B(1, k), dims) + sudokulab_reduce(@max, B, [], [1 2]);");
        String plain = "all = ones(9); a = all(r, c) + sum(B, 2) + max(B, C) + any(B(r, c));";
        assertThat(rewritten(plain)).isEqualTo(plain);
    }

    @Test
    void aMissGoesToAPersonIfOctaveReadsAFormOtherwise() {
        CaseRun missed = new CaseRun(
                "easy",
                "a",
                false,
                List.of(),
                Judgement.of(Verdict.WRONG, JudgementCode.BLANKS_LEFT, "", ""),
                0,
                "",
                CaseRun.Output.NONE,
                List.of(),
                "",
                List.of());
        Map.of(
                        "[~, at] = ismember(1, M);",
                        true,
                        "n = numel(\"ab\");",
                        true,
                        "f = @any;",
                        true,
                        "none = isempty(\"\");",
                        true,
                        "state = \"go\"; while state ~= last, end",
                        true,
                        "title = \"Sudoku\"; disp(title); n = 1 + numel(M);",
                        false,
                        "is = ismember(1, M);",
                        false)
                .forEach((code, differs) -> assertThat(
                                new OctaveDifferences(entries("a.m", code).get(0), false)
                                        .reviewReason(missed, false)
                                        .isPresent())
                        .as(code)
                        .isEqualTo(differs));
    }

    @Test
    void startsWhatAPersonWouldStart() {
        String step = "function M = step(M)\nM(1) = 1;\nend";
        String show = "function show(M)\ndisp(M)\nend";
        assertThat(names("eliminate.m", FUNCTION, "show.m", show, "easy1.m", TYPED))
                .containsExactly("eliminate");
        assertThat(names("main.m", TYPED + "while true, M = step(M); assert(1); end", "step (1).m", step))
                .containsExactly("main");
        assertThat(names("test.m", TYPED + "assert(eliminate(M) > 0)", "eliminate.m", FUNCTION))
                .containsExactly("test", "eliminate");
        assertThat(names("lab.m", "clear; clc\n" + step)).containsExactly("step");
        assertThat(names("box.m", "function b = box(M, r, c)\nend")).isEmpty();
    }

    @Test
    void ofTheHandoutOnlyTheLastTaskIsStarted() {
        List<String> files = new ArrayList<>();
        Matlabs.starter()
                .files()
                .keySet()
                .forEach(name -> files.addAll(List.of(name, Matlabs.starter().text(name))));
        assertThat(names(files.toArray(String[]::new))).containsExactly("solvePuzzle");
    }

    @Test
    void aFunctionGetsAFilesNameOnlyIfItReadsFiles() {
        assertThat(entries("sudoku.m", Matlabs.CONTRACT, "eliminate.m", FUNCTION))
                .extracting(EntryPoint::argument)
                .containsExactly(EntryPoint.Argument.FILE_NAME);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'lenght' undefined                               | false | true
            'Changed' undefined                              | false | true
            'posible' undefined                              | false | true
            'p' undefined                                    | false | true
            M(10,_): out of bound 9 (dimensions are 9x9)     | false | true
            horizontal dimensions mismatch (1x9 vs 9x1)      | false | true
            horizontal dimensions mismatch (1x9 vs 9x1)      | true  | false
            'readmatrix' undefined                           | false | false
            'width' undefined                                | false | false
            'intlinprog' undefined                           | false | false
            sum: unrecognized type argument 'omitnan'        | false | false
            parse error: syntax error                        | false | false
            """)
    void blamesTheStudentOnlyWhenSure(String message, boolean inLibrary, boolean own) {
        OctaveError failure = new OctaveError("lab.m", 14, inLibrary, message);
        assertThat(failure.isOwnFault(List.of(MFile.of("lab.m", SHOWS)))).isEqualTo(own);
        assertThat(OctaveError.in("chatter\n" + failure + "\n")).contains(failure);
    }

    @Test
    void aMinusOneCountsOnlyInAVariableThatIsThereForABoard() {
        assertThat(Identifiers.boardVariables(rewritten(TYPED + "last = -1;\n[S, n] = f(M);\nR = S;\nstatus = g(M);")))
                .containsExactlyInAnyOrder("M", "S", "R");
    }

    @Test
    void damagedSourcesAreStillLaidOut() throws IOException {
        Random random = new Random(19);
        for (int i = 0; i < 300; i++) {
            StringBuilder text =
                    new StringBuilder(List.of(SHOWS, LEAVES, FUNCTION).get(i % 3));
            for (int edit = 0; edit < 4; edit++) {
                int at = random.nextInt(text.length() - 20);
                text.replace(at, at + random.nextInt(20), String.valueOf("'\"%[]()\n.".charAt(random.nextInt(9))));
            }
            for (EntryPoint entry : new EntryPoints(List.of(MFile.of("a.m", text.toString()))).all()) {
                assertThat(new OctaveFolder(entry).texts()).containsKey("sudokulab_main.m");
            }
        }
    }

    private static String rewritten(String text) {
        EntryPoint entry = entries("a.m", text).get(0);
        return Rewrite.of(entry.file(), entry).text();
    }

    private static List<String> names(String... pathsAndTexts) {
        return entries(pathsAndTexts).stream().map(EntryPoint::name).toList();
    }

    private static List<EntryPoint> entries(String... pathsAndTexts) {
        List<MFile> files = new ArrayList<>();
        for (int i = 0; i < pathsAndTexts.length; i += 2) {
            files.add(MFile.of(pathsAndTexts[i], pathsAndTexts[i + 1]));
        }
        return new EntryPoints(files).likely();
    }
}
