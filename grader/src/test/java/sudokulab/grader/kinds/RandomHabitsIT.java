package sudokulab.grader.kinds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.formats.assignment.Language;
import sudokulab.grader.execution.script.ScriptCourse;
import sudokulab.grader.fixtures.Course;
import sudokulab.grader.fixtures.Fixture;
import sudokulab.grader.fixtures.Grade;
import sudokulab.grader.fixtures.Graded;

/**
 * Ways of input, output, chatter and packaging, drawn at random and put around a correct solver and around a wrong one.
 * {@code -Dcombinations=200} draws more, and {@code -Dseed=N} others.
 */
class RandomHabitsIT {
    private static final int COMBINATIONS = Integer.getInteger("combinations", 6);
    private static final long SEED = Long.getLong("seed", 1);
    private static final double SOLVING_POINTS = 32;

    @TempDir
    Path temp;

    @TestFactory
    Stream<DynamicTest> inJava() throws IOException {
        return check(Course.smallest(temp.resolve("course")), JavaHabits::draw);
    }

    @TestFactory
    Stream<DynamicTest> inPython() throws IOException, InterruptedException {
        ScriptCourse.need(Language.PYTHON);
        Course course = ScriptCourse.allowing(temp.resolve("course"), 4, Language.PYTHON);
        course.keepOneHiddenCase();
        return check(course, PythonHabits::draw);
    }

    /** No correct solver is graded down, and no wrong one earns anything. */
    private Stream<DynamicTest> check(Course course, Function<Random, Twins> habits) throws IOException {
        Random random = new Random(SEED);
        List<Twins> drawn =
                Stream.generate(() -> habits.apply(random)).limit(COMBINATIONS).toList();
        List<Fixture> fixtures = new ArrayList<>();
        for (int i = 0; i < COMBINATIONS; i++) {
            fixtures.add(Fixture.of("correct-" + i, drawn.get(i).correct()));
            fixtures.add(Fixture.of("wrong-" + i, drawn.get(i).wrong()));
        }
        Graded graded = Fixture.grade(course.withOnePublicCase(), temp, fixtures);
        List<String> forReview = IntStream.range(0, COMBINATIONS)
                .filter(i -> !graded.of("correct-" + i).status().equals("graded"))
                .mapToObj(i ->
                        drawn.get(i).habits() + "\n" + graded.of("correct-" + i).notes("message"))
                .toList();
        System.out.println(
                forReview.size() + " of " + COMBINATIONS + " correct programs went to a person. " + forReview);
        // Sending everyone to a person would keep the rule too, and help nobody.
        assertThat(forReview).hasSizeLessThanOrEqualTo(COMBINATIONS / 8);
        return IntStream.range(0, COMBINATIONS)
                .mapToObj(i -> dynamicTest("pair " + i, () -> {
                    Grade correct = graded.of("correct-" + i);
                    Grade wrong = graded.of("wrong-" + i);
                    String drew = drawn.get(i).habits();
                    assertThat(List.of(correct.status(), wrong.status()))
                            .as("%s", drew)
                            .isSubsetOf("graded", "needs-review");
                    assertThat(solvingPoints(wrong))
                            .as("%s%n%s", drew, wrong.feedback())
                            .isZero();
                    if (correct.status().equals("graded")) {
                        assertThat(solvingPoints(correct))
                                .as("%s%n%s", drew, correct.feedback())
                                .isEqualTo(SOLVING_POINTS);
                    }
                }));
    }

    private static double solvingPoints(Grade grade) {
        double points = 0;
        for (JsonNode section : grade.json().get("sections")) {
            points += section.get("id").asText().matches("9x9|unsolvable")
                    ? section.get("earned").asDouble()
                    : 0;
        }
        return points;
    }
}
