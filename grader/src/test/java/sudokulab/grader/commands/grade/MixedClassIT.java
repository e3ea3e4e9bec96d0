package sudokulab.grader.commands.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static sudokulab.grader.fixtures.Fixture.of;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.formats.assignment.Language;
import sudokulab.grader.execution.matlab.Matlabs;
import sudokulab.grader.execution.python.Pythons;
import sudokulab.grader.execution.script.ScriptCourse;
import sudokulab.grader.fixtures.Course;
import sudokulab.grader.fixtures.Fixture;
import sudokulab.grader.fixtures.Graded;
import sudokulab.grader.fixtures.Program;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.testing.Cli;

/** Classes, and single submissions, that hold more than one language. */
class MixedClassIT {
    private static final Tree PYTHON = Tree.of("sudoku.py", Pythons.PLAIN);
    private static final Tree HELPER = Tree.of("plot.py", "import matplotlib.pyplot as plt\nplt.plot([1, 2])\n");
    private static final Tree STARTER =
            Tree.read(Cli.ROOT.resolve("starter/labs/src/main/java")).only(path -> path.contains("csse413"));

    @TempDir
    Path temp;

    @TestFactory
    Stream<DynamicTest> aMixedClassIsGradedWithNoOverride() throws IOException, InterruptedException {
        ScriptCourse.need(Language.PYTHON);
        ScriptCourse.need(Language.MATLAB);
        Course course = ScriptCourse.allowing(temp.resolve("course"), 4, Language.values())
                .withOnePublicCase();
        course.keepOneHiddenCase();
        Program wrong = Program.PLAIN.solving("solved = false;");
        List<Fixture> fixtures = List.of(
                of("java-and-a-helper", Program.PLAIN.sources().with(HELPER)),
                of("wrong-java-and-a-helper", wrong.sources().with(HELPER)).failing(),
                of(
                                "wrong-java-and-a-solver-that-needs-a-library",
                                wrong.sources().with("sudoku.py", "from pulp import *\n" + Pythons.PLAIN))
                        .failing()
                        .forReview()
                        .noted("missing-library")
                        .told("also code in Python", "imports pulp"),
                of(
                                "broken-java-and-a-solver-that-needs-a-library",
                                wrong.solving("solved = ;")
                                        .sources()
                                        .with("sudoku.py", "from pulp import *\n" + Pythons.PLAIN))
                        .failing()
                        .forReview()
                        .noted("compile-error", "missing-library")
                        .told("imports pulp"),
                of("python", PYTHON),
                of("wrong-python", Tree.of("sudoku.py", Pythons.WRONG)).failing(),
                of("matlab", Tree.of("sudoku.m", Matlabs.CONTRACT.replace("eliminate(", "solve(") + Matlabs.SEARCH)),
                of("matlab-with-a-typed-matrix", Tree.of("lab.m", Matlabs.TYPED + "solve(M)\n" + Matlabs.SEARCH))
                        .slipping(1)
                        .noted("input-matrix"),
                of("wrong-matlab", Tree.of("solve.m", Matlabs.SEARCH.replace("; near(:)", "")))
                        .failing(),
                of("python-and-the-starter", STARTER.with(PYTHON)),
                of("a-notebook-and-the-starter", STARTER.with("sudoku.ipynb", "{}"))
                        .failing()
                        .forReview()
                        .told("notebook"));
        return Fixture.tests(Fixture.grade(course, temp, fixtures), fixtures);
    }

    @Test
    void aLanguageThatIsNotAllowedIsRunOnceItCanBeAndCountsOnceItIsAccepted() throws IOException, InterruptedException {
        ScriptCourse.need(Language.PYTHON);
        Course course = Course.create(temp.resolve("course"));
        Fixture waiting = of("s1", PYTHON).failing().forReview().told("is in Python, and the assignment asks for Java");

        Graded unrun = Fixture.grade(course, temp, List.of(waiting), "--isolation", "none");
        waiting.check(unrun.of("s1"));
        assertThat(unrun.of("s1").notes("staff")).anyMatch(staff -> staff.contains("only under bubblewrap"));
        assertThat(unrun.of("s1").json().has("wouldEarn")).isFalse();

        Graded run = course.grade(temp.resolve("class"), temp.resolve("out"), "--isolation", "auto");
        waiting.check(run.of("s1"));
        assertThat(run.run().out()).contains("Python: would earn 40");
        assertThat(run.run().err()).containsSubsequence("Done with the required sections", "other language [1/1] s1");
        String name = run.of("s1").cases("9x9", "name").get(0);
        assertThat(Cli.run("replay", run.folder(), "s1", "9x9/" + name).out()).contains("correct");

        Files.writeString(
                run.folder().resolve("overrides.json"),
                "{\"format\": 1, \"submissions\": {\"s1\": {\"acceptLanguage\": true}}}");
        of("s1", PYTHON)
                .noted("language-accepted")
                .check(course.grade(temp.resolve("class"), temp.resolve("out")).of("s1"));
    }

    @Test
    void pointsForTasksWaitForAPerson() throws IOException, InterruptedException {
        ScriptCourse.need(Language.PYTHON);
        Course course = ScriptCourse.allowing(temp.resolve("course"), 4, Language.PYTHON);
        Path rubric = course.folder().resolve("rubric.json");
        Files.writeString(
                rubric,
                Files.readString(rubric)
                        .replace(
                                "{ \"id\": \"format\"",
                                "{ \"id\": \"tasks\", \"kind\": \"tasks\", \"points\": 9 }, { \"id\": \"format\""));
        Fixture fixture = of("s1", PYTHON).forReview().noted("tasks-undecided").told("in your Python code");
        fixture.check(Fixture.grade(course, temp, List.of(fixture)).of("s1"));
    }
}
