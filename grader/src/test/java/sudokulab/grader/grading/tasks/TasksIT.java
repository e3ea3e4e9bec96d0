package sudokulab.grader.grading.tasks;

import static org.assertj.core.api.Assertions.assertThat;
import static sudokulab.grader.grading.tasks.Teaching.edit;
import static sudokulab.grader.grading.tasks.Teaching.starter;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.formats.assignment.Assignment;
import sudokulab.grader.fixtures.Course;
import sudokulab.grader.fixtures.Fixture;
import sudokulab.grader.fixtures.Grade;
import sudokulab.grader.fixtures.Graded;
import sudokulab.grader.fixtures.Program;
import sudokulab.grader.fixtures.Tree;

/** Students of the starter, graded by the real command. Verdicts are spelt: passed, Failed, not started, untestable. */
class TasksIT {
    private static final Tree PLAIN = withBacktracking();
    private static final Tree AC3 = withBacktracking("Ac3");
    private static final Tree BOX_CORNER = edit(PLAIN, "Backtracking", "row - row % box", "row / box");

    /** Its propagate() does the work that revise() should do. */
    private static final Tree EMPTY_REVISE = edit(
            edit(AC3, "Ac3", "if (revise(domains, arc))", "if (prune(domains, arc))"),
            "Ac3",
            "public boolean revise(Domains domains, Arc arc) {",
            "public boolean revise(Domains domains, Arc arc) { return false; } boolean prune(Domains domains, Arc arc) {");

    /** Its search is right, but asks an instance of its own whether a value fits. */
    private static final Tree CHECKS_BY_ITSELF =
            edit(PLAIN, "Backtracking", "if (isConsistent(", "if (new Backtracking().isConsistent(");

    /** Main's first solver says -1 before it meets a stub. Task 1 has another name. */
    private static final Tree BESIDE_HALF_DONE_AC3 = edit(
            edit(withBacktracking("DancingLinks"), "Backtracking", "isConsistent", "fits"),
            "Ac3",
            "throw new TaskNotStarted(4, \"the arc queue\");",
            "return false;");

    /** Every task, with the textbook's slower AC-3: it compares all pairs of values, and queues after every change. */
    private static final Tree BY_THE_BOOK = edit(
            edit(
                    withBacktracking("Ac3", "HiddenSingles", "DancingLinks"),
                    "Ac3",
                    "if (domains.count(arc.from()) == 1) {",
                    "{"),
            "Ac3",
            "return domains.count(arc.to()) == 1 && domains.remove(arc.from(), domains.value(arc.to()));",
            """
            boolean revised = false;
            for (int x : domains.candidates(arc.from())) {
                if (java.util.Arrays.stream(domains.candidates(arc.to())).noneMatch(y -> y != x)) {
                    revised |= domains.remove(arc.from(), x);
                }
            }
            return revised;""");

    @TempDir
    Path temp;

    @Test
    void underARubricWithoutTasksTheyOnlyExplain() throws IOException {
        Graded graded = grade(
                Course.create(temp.resolve("course"), false, true),
                Fixture.of("no-undo", edit(PLAIN, "Backtracking", "board.set(row, column, Grid.BLANK);", "")),
                Fixture.of("box-corner", BOX_CORNER),
                Fixture.of("no-requeue", edit(AC3, "Ac3", "queue.addAll(domains.arcsTo(arc.from()));", "")),
                Fixture.of("ac3-does-not-compile", edit(AC3, "Ac3", "queue.remove();", "queue.remove()")),
                Fixture.of("empty-revise", EMPTY_REVISE),
                Fixture.of(
                        "broken-singles",
                        edit(withBacktracking("Ac3", "HiddenSingles"), "HiddenSingles", "places == 0", "places != 0")),
                Fixture.of(
                        "box-size-3",
                        edit(PLAIN, "Grid", "this.boxSize = (int) Math.sqrt(size);", "this.boxSize = 3;")),
                Fixture.of("renamed", BESIDE_HALF_DONE_AC3),
                Fixture.of("no-starter", Program.PLAIN.solving("solved = n == 9 && search(0);")));

        assertGrade(
                graded.of("no-undo"),
                "pFnnnnnnnnn",
                4,
                0,
                "Do you clear a cell when a guess fails?",
                "Next: Fix task 2");
        assertThat(graded.of("no-undo").feedback()).doesNotContain("Did it read");
        assertGrade(
                graded.of("box-corner"), "Funnnnnnnnn", 4, 0, "waits for task 1", "Where does this cell's box begin");
        assertGrade(
                graded.of("no-requeue"), "pppFpunnnnn", 40, 0, "do you queue the arcs to it?", "Backtracking for 9x9");
        assertGrade(graded.of("ac3-does-not-compile"), "ppuuuuunnnn", 40, 0, "Ac3 does not compile", "';' expected");
        assertGrade(graded.of("empty-revise"), "ppFpppnnnnn", 40, 5, "Ac3 for 9x9, unsolvable and 16x16");
        assertThat(graded.of("empty-revise").notes("code"))
                .contains("tier-without-tasks")
                .doesNotContain("several-mains");
        assertGrade(
                graded.of("broken-singles"),
                "ppppppFnnnn",
                40,
                5,
                "Backtracking for 9x9 and unsolvable; Ac3 for 16x16");
        assertGrade(graded.of("box-size-3"), "ppnnnnnnnnn", 40, 0, "Your copy of Grid.java differs");
        assertThat(graded.of("no-undo").notes("code")).doesNotContain("given-file-changed");
        assertGrade(graded.of("renamed"), "upnunnnpppp", 40, 5, "Backtracking has no method isConsistent");
        assertGrade(graded.of("no-starter"), "uuuuuuuuuuu", 40, 0);
        assertThat(graded.of("no-starter").feedback()).doesNotContain("Task 1");
        assertThat(graded.folder().resolve("index.html")).content().contains("Who fails it", "Passed a tier although");
    }

    @Test
    void underARubricWithTasksEachEarnsItsOwnPoints() throws IOException {
        Course course = Course.create(temp.resolve("course"), false, true);
        Assignment model = Assignment.open(course.folder().toString());
        Files.writeString(model.rubricFile(), TaskRubric.withTasks(model));
        // The public tests of task 1 have no 9x9 board with more than one clue.
        String knowsThePublicBoards = "int box = board.boxSize(); if (board.size() == 9 && board.blanks() == 48"
                + " && StackWalker.getInstance().walk(frames -> frames.count()) < 8) { throw new Error(\"secret\" + board); }";
        Graded graded = grade(
                course,
                Fixture.of("right", BY_THE_BOOK),
                Fixture.of("box-corner", BOX_CORNER),
                Fixture.of("empty-revise", EMPTY_REVISE),
                Fixture.of(
                        "fails-hidden",
                        edit(PLAIN, "Backtracking", "int box = board.boxSize();", knowsThePublicBoards)),
                Fixture.of("renamed", edit(PLAIN, "Backtracking", "isConsistent", "fits")),
                Fixture.of("checks-by-itself", CHECKS_BY_ITSELF));

        assertGrade(graded.of("right"), "ppppppppppp", 40, 5);
        assertGrade(graded.of("box-corner"), "Fpnnnnnnnnn", 4 + 6, 0, "Tasks: 1 of 2 passed; task 1 failed.");
        assertGrade(
                graded.of("empty-revise"), "ppFpppnnnnn", 40, 0, "The points also need tasks 3 to 6 or tasks 8 to 11");
        assertGrade(graded.of("fails-hidden"), "Fpnnnnnnnnn", 40 - 6, 0, "in a test that is run only for the grade");
        for (Path file : List.of("feedback/fails-hidden.txt", "feedback/fails-hidden.html", "results.json").stream()
                .map(graded.folder()::resolve)
                .toList()) {
            assertThat(file).content().doesNotContain("secret", "HiddenTaskTest");
        }
        assertThat(graded.folder().resolve("students/fails-hidden.html"))
                .content()
                .contains("HiddenTaskTest.task1");
        assertThat(graded.of("renamed").status()).isEqualTo("needs-review");
        // This course has no starter of its own, so its handout may have had no test of every step.
        Grade unposted = graded.of("checks-by-itself");
        assertThat(List.of(verdicts(unposted), unposted.status())).containsExactly("punnnnnnnnn", "needs-review");
        assertThat(unposted.notes("code")).contains("tasks-undecided");
        assertThat(unposted.feedback()).contains("stricter than your handout's", "Do you ask isConsistent()");
    }

    @Test
    void easyLabHasItsTasksToo() throws IOException {
        Tree done = starter("easylab", "Elimination");
        List<Fixture> fixtures = List.of(
                Fixture.of("one-board", edit(done, "Elimination", "Grid next = board.copy();", "Grid next = board;")),
                Fixture.of("untouched", starter("easylab")));
        Graded graded = Graded.by(
                Fixture.writeAll(fixtures, temp.resolve("class")),
                temp.resolve("out"),
                Teaching.OLD_COURSES.resolve("first-release"));

        assertThat(verdicts(graded.of("one-board"))).isEqualTo("pFu");
        assertThat(graded.of("one-board").feedback()).contains("Do you write on a copy()?");
        assertGrade(graded.of("untouched"), "nnn", 0, 0, "Task 1 (a cell's candidates) is not started");
    }

    /** Its backtracking gives up on a large board at once, where it would otherwise run out of time. */
    private static Tree withBacktracking(String... alsoDone) {
        String head = "public boolean backtrack(Grid board) {";
        return edit(
                starter("csse413", ArrayUtils.add(alsoDone, "Backtracking")),
                "Backtracking",
                head,
                head + " if (board.size() > 9) { return false; }");
    }

    private Graded grade(Course course, Fixture... fixtures) throws IOException {
        course.keepOneHiddenCase();
        return Fixture.grade(course.withOnePublicCase(), temp, List.of(fixtures));
    }

    private static void assertGrade(Grade grade, String verdicts, double score, double extra, String... phrases) {
        assertThat(List.of(verdicts(grade), grade.score(), grade.extraCredit(), grade.status()))
                .as("%s", grade.feedback())
                .isEqualTo(List.of(verdicts, score, extra, "graded"));
        List.of(phrases).forEach(phrase -> assertThat(grade.feedback()).contains(phrase));
    }

    private static String verdicts(Grade grade) {
        List<String> names = List.of("passed", "failed", "not-started", "not-testable");
        return grade.json().get("tasks").findValuesAsText("verdict").stream()
                .map(verdict -> String.valueOf("pFnu".charAt(names.indexOf(verdict))))
                .collect(Collectors.joining());
    }
}
