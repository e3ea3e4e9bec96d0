package sudokulab.grader.kinds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.grader.fixtures.Course;
import sudokulab.grader.fixtures.Fixture;
import sudokulab.grader.fixtures.Grade;
import sudokulab.grader.fixtures.Graded;
import sudokulab.grader.fixtures.Program;
import sudokulab.grader.fixtures.Reads;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.fixtures.Writes;

/**
 * Ways of input, output, chatter and packaging, drawn at random and put around a correct solver and around a wrong one.
 * {@code -Dcombinations=200} draws more, and {@code -Dseed=N} others.
 */
class RandomHabitsIT {
    private static final int COMBINATIONS = Integer.getInteger("combinations", 8);
    private static final long SEED = Long.getLong("seed", 1);
    private static final double SOLVING_POINTS = 32;

    private static final List<String> CHATTER = List.of(
            "",
            "System.out.println(\"Working on \" + name + \", which may be unsolvable...\");",
            "System.out.println(Arrays.deepHashCode(board) + \" dead ends had no solution\");",
            "System.err.println(\"DEBUG next blank = -1\");",
            "System.out.println(\"\\033[2J\\033[32mSudoku 2.0\\033[0m\");",
            "System.out.println(\"The puzzle:\\n\" + rows(\"\", \"\", \" \", \"\\n\"));",
            "for (int i = 0; i < 300; i++) System.out.println(\"try \" + i % 9 + \" at \" + i % 81);",
            "save(\"trace.log\", \"contradiction in a branch\\n\");",
            "save(\"notes.txt\", \"no solution found so far\\n\");",
            "new ProcessBuilder(\"cmd\", \"/c\", \"cls\").inheritIO().start().waitFor();");

    /** Each gives no right answer to a puzzle that has one. */
    private static final List<String> WRONG = List.of(
            "solved = false;",
            "solved = true;",
            "solved = search(0); int kept = board[0][0]; board[0][0] = board[0][1]; board[0][1] = kept;",
            "solved = search(0); board[4][4] = 0;",
            "solved = search(0); for (int[] row : board) for (int c = 0; c < n; c++) row[c] = row[c] % n + 1;",
            "solved = board[n][0] > 0;");

    private static final List<String> NAMES =
            List.of("Sudoku", "hw.Main", "\u00fcbung.L\u00f6ser", "edu.uni.cs.Driver");

    private static final List<Function<Program, Tree>> PACKAGING = List.of(
            RandomHabitsIT::source,
            program -> source(program).under("project/src"),
            program -> Tree.of("inner.tar.gz", source(program).tar("gz")),
            program -> source(program).with("Hello.java", "class Hello { public static void main(String[] a) { } }"),
            program -> source(program).with("Broken.java", "class Broken { int x = }"));

    @TempDir
    Path temp;

    @TestFactory
    Stream<DynamicTest> noCorrectSolverIsGradedDownAndNoWrongOneEarnsAnything() throws IOException {
        Random random = new Random(SEED);
        List<Fixture> fixtures = new ArrayList<>();
        Map<String, String> sources = new HashMap<>();
        for (int i = 0; i < COMBINATIONS; i++) {
            Program around = Program.PLAIN
                    .named(any(NAMES, random))
                    .reading(any(List.of(Reads.values()), random))
                    .writing(any(List.of(Writes.values()), random));
            String chatter = any(CHATTER, random) + " " + any(CHATTER, random) + " ";
            Function<Program, Tree> packaging = any(PACKAGING, random);
            Map.of("correct-" + i, around.solving(), "wrong-" + i, any(WRONG, random))
                    .forEach((id, solving) -> {
                        Program program = around.solving(chatter + solving);
                        fixtures.add(Fixture.of(id, packaging.apply(program)));
                        sources.put(id, String.join("\n", program.input(), program.solving(), program.output()));
                    });
        }
        Graded graded = Fixture.grade(Course.create(temp.resolve("course")), temp, fixtures);
        long forReview = sources.keySet().stream()
                .filter(id ->
                        id.startsWith("correct") && !graded.of(id).status().equals("graded"))
                .count();
        // Sending everyone to a person would keep the rule too, and help nobody.
        assertThat(forReview).isLessThanOrEqualTo(COMBINATIONS / 8);
        System.out.println(forReview + " of " + COMBINATIONS + " correct programs went to a person.");
        return new TreeMap<>(sources)
                .entrySet().stream()
                        .map(entry -> dynamicTest(
                                entry.getKey(),
                                () -> check(entry.getKey(), graded.of(entry.getKey()), entry.getValue())));
    }

    private static void check(String id, Grade grade, String source) {
        double solving = 0;
        for (JsonNode section : grade.json().get("sections")) {
            solving += section.get("id").asText().matches("9x9|unsolvable")
                    ? section.get("earned").asDouble()
                    : 0;
        }
        assertThat(grade.status()).as("%s", source).isIn("graded", "needs-review");
        if (id.startsWith("wrong") || grade.status().equals("graded")) {
            assertThat(solving)
                    .as("%s%n%s", source, grade.feedback())
                    .isEqualTo(id.startsWith("wrong") ? 0 : SOLVING_POINTS);
        }
    }

    private static Tree source(Program program) {
        return Tree.of("Sudoku.java", program.source());
    }

    private static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
