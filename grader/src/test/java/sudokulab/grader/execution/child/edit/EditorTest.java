package sudokulab.grader.execution.child.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudokulab.grader.execution.child.CompileServer;
import sudokulab.grader.testing.Cli;

class EditorTest {
    private static final String METHOD = """
            import java.util.*;
            class A {
                int[][] grid = new int[9][9];
                Set<Integer> used = new HashSet<>();
                boolean solve(int row, int col, String word) {
                    for (int v = 1; v < 9; v++) {
                        %s
                    }
                    return false;
                }
            }
            """;

    /** A line as it was written, and an edit that must be offered for it. */
    private static final String OFFERS = """
            if (row < col) return true;                     # if (row <= col) return true;
            if (row < col) return true;                     # if (row < col) return false;
            if (row < col) return true;                     # if (row < col - 1) return true;
            if (row < col && v > 1) return true;            # if (row < col || v > 1) return true;
            if (word == "0") return true;                   # if (word.equals("0")) return true;
            if (used.contains(v)) continue;                 # if (!used.contains(v)) continue;
            if (used.contains(v)) break;                    # if (used.contains(v)) continue;
            if (used.contains(v)); { return true; }         # if (used.contains(v)) { return true; }
            grid[col][row] = v;                             # grid[row][col] = v;
            grid[row][row] = v;                             # grid[row][col] = v;
            int top = row / 3;                              # int top = row / 3 * 3;
            solve(row, col++, word);                        # solve(row, col + 1, word);
            solve(row, v, word);                            # if (solve(row, v, word)) return true;
            return solve(row, v, word);                     # if (solve(row, v, word)) return true;
            { grid[row][col] = v; solve(row, v, word); }    # { grid[row][col] = v; solve(row, v, word); grid[row][col] = 0; }
            { used.add(v); solve(row, v, word); }           # { used.add(v); solve(row, v, word); used.remove(v); }
            { row++; col++; }                               # { row++;  }
            """;

    /** Each line gets a source of its own, and all are edited as one program, since starting javac costs the most. */
    @TestFactory
    Stream<DynamicTest> itOffers() {
        List<String[]> rows = OFFERS.lines().map(line -> line.split(" +# ")).toList();
        List<Integer> numbers = IntStream.range(0, rows.size()).boxed().toList();
        BiFunction<Integer, Integer, String> text =
                (row, column) -> "package p" + row + ";" + METHOD.formatted(rows.get(row)[column]);
        List<String> edited =
                edited(numbers.stream().map(row -> text.apply(row, 0)).toList());
        return numbers.stream()
                .map(row -> DynamicTest.dynamicTest(
                        rows.get(row)[1], () -> assertThat(edited).contains(text.apply(row, 1))));
    }

    @Test
    void whatCannotBeSwitchedIsLeftAloneAndTheRestIsStillEdited() {
        String source = """
                import java.util.*;
                class A extends Exception {
                    static final int N = 3;
                    static int[] order = {1, 2};
                    enum Way { UP, DOWN }
                    record Pair(int a, int b) { Pair { if (a < b) throw new Error(); } }
                    final int size;
                    A(int size) { super("n" + (size + 1)); this.size = size; }
                    int count(Object o, Way way, int last) {
                        int total;
                        byte small = 1;
                        boolean flag = false;
                        Runnable later = () -> System.out.println(flag);
                        if (o instanceof String text && !text.isEmpty()) total = text.length(); else total = 0;
                        switch (total) { case N: total++; break; default: total--; }
                        total += switch (way) { case UP -> 1; case DOWN -> { yield last - 1; } };
                        outer: for (int i = 0, j = 1; i < last; i++, j++) { while (true) { if (j > i) continue outer; break; } }
                        while (true) { if (total > small) { return total * 2; } total++; }
                    }
                }
                """;
        assertThat(edited(source))
                .contains(
                        source.replace("total * 2", "total + 2"),
                        source.replace("i < last", "i <= last"),
                        source.replace("a < b", "a > b"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            int top = row // no end   # int top = row; // no end
            row++ col++;              # row++; col++;
            if ((row < col) row++;    # if ((row < col)) row++;
            if (row < col)) row++;    # if (row < col) row++;
            """)
    void itMakesALineCompile(String written, String fixed) {
        assertThat(edited(METHOD.formatted(written))).contains(METHOD.formatted(fixed));
    }

    @Test
    void aTableOrALongFieldDoesNotKeepTheMethodsFromBeingEdited() {
        String table = "int[][] weights = new int[][] {" + "{1, 2, 3, 4, 5, 6, 7, 8, 9},".repeat(9) + "};";
        // With all its edits, this is too long for the constructor.
        String sum = "long sum = " + "Math.round(1.5) + ".repeat(60) + "2;";
        String source = METHOD.formatted("row++;").replaceFirst("}\\s*$", table + sum + "}");

        assertThat(edited(source))
                .contains(source.replace("v < 9", "v <= 9"))
                .allMatch(edited -> edited.contains("{1, 2, 3, 4, 5, 6, 7, 8, 9},".repeat(9)));
    }

    @Test
    void aBraceGoesWhereTheIndentationShowsAndAnImportAmongTheOthers() {
        String whole = METHOD.formatted("if (v > 1) {\n                row++; // }\n            }\n            col++;");
        assertThat(edited(whole.replace("// }\n            }", "// }"))).first().isEqualTo(whole);
        assertThat(edited(whole.replace("(v > 1) {", "(v > 1)"))).first().isEqualTo(whole);
        assertThat(edited(whole.replace("import java.util.*;\n", ""))).containsExactly(whole);
    }

    private static List<String> edited(String source) {
        return edited(List.of(source));
    }

    private static List<String> edited(List<String> sources) {
        Path steps = Cli.ROOT.resolve("grader/target/classes");
        Editor.Answer answer = Editor.answer(new CompileServer.Request(
                Collections.nCopies(sources.size(), "A.java"),
                sources,
                List.of(steps.toString()),
                0,
                IntStream.range(0, sources.size()).boxed().toList()));
        assertThat(answer.failure()).isEmpty();
        return answer.edits().stream()
                .map(edit -> edit.change().applyTo(sources.get(edit.change().source())))
                .toList();
    }
}
