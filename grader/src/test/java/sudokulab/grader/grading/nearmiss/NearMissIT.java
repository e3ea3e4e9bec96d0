package sudokulab.grader.grading.nearmiss;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.files.Scratch;
import sudokulab.formats.files.Traces;
import sudokulab.grader.commands.student.Forecast;
import sudokulab.grader.execution.sandbox.Isolation;
import sudokulab.grader.execution.sandbox.Jdk;
import sudokulab.grader.fixtures.Course;
import sudokulab.grader.fixtures.Fixture;
import sudokulab.grader.fixtures.Graded;
import sudokulab.grader.fixtures.Program;
import sudokulab.grader.fixtures.Reads;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.grading.Examiner;
import sudokulab.grader.grading.Host;
import sudokulab.grader.grading.run.Plan;
import sudokulab.grader.intake.Submission;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.NearMiss;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Stage;
import sudokulab.grader.testing.Cli;
import sudokulab.grader.testing.Tools;

class NearMissIT {
    private static final Bug NO_UNDO = bug("undo", "static-methods");
    private static final Bug NO_IMPORT = bug("compile", "starter");

    /** It goes wrong in a JVM that has run it before, and tries hard not to end. Its loop ends by itself. */
    private static final Program AWKWARD = Program.PLAIN
            .having("static final List<String> RUNS = new ArrayList<>(); static class Inner { static int runs = 5; }")
            .solving("""
                    RUNS.add(name);
                    for (int tries = 0; tries < 3 && !solved; tries++) {
                        try { solved = RUNS.size() == 1 && Inner.runs++ == 5 && search(0); } catch (Throwable any) { }
                    }""")
            .writing(
                    "save(\"C:\\\\answers\\\\Solution.txt\", answer()); try { System.exit(0); } finally { save(\"-1\"); }");

    @TempDir
    Path temp;

    @Test
    void aClassIsSearchedOnceAndItsScoresStand() throws IOException {
        Course course = Course.smallest(temp.resolve("course")).withOnePublicCase();
        Path submissions = Fixture.writeAll(
                List.of(
                        Fixture.of("no-undo", NO_UNDO.files()),
                        Fixture.of("no-import", NO_IMPORT.files()),
                        Fixture.of("correct", Program.PLAIN),
                        Fixture.of("gives-up", Shells.GIVES_UP)),
                temp.resolve("class"));
        Graded before = course.grade(submissions, temp.resolve("out"));
        assertThat(before.of("no-undo").notes("code")).doesNotContain("near-miss");

        Graded after = Graded.searching(submissions, temp.resolve("out"), course.folder());
        for (Map.Entry<String, Bug> bug :
                Map.of("no-undo", NO_UNDO, "no-import", NO_IMPORT).entrySet()) {
            JsonNode note = after.of(bug.getKey()).json().get("notes").get(0);
            assertThat(note.get("code").asText()).isEqualTo("near-miss");
            assertThat(note.get("file").asText())
                    .isEqualTo("hw.zip/" + bug.getValue().file());
            assertThat(note.get("line").asInt()).isEqualTo(bug.getValue().line());
            assertThat(after.of(bug.getKey()).score())
                    .isEqualTo(before.of(bug.getKey()).score())
                    .isEqualTo(Fixture.FILES_ONLY);
        }
        assertThat(after.of("no-undo").feedback())
                .contains("line 53, for a step that is not undone")
                .doesNotContain("board[row][col] = 0");
        assertThat(after.of("correct").notes("code")).isEmpty();
        assertThat(after.of("gives-up").notes("code")).noneMatch(code -> code.startsWith("near-miss"));

        Path rubric = course.folder().resolve("rubric.json");
        Files.writeString(
                rubric, Files.readString(rubric).replace("\"format\": 1,", "\"format\": 1, \"nearMiss\": 0.5,"));
        Graded again = Graded.searching(submissions, temp.resolve("out"), course.folder());
        assertThat(again.run().err()).contains("4 submissions unchanged");
        assertThat(again.of("no-undo").score()).isEqualTo(Fixture.FILES_ONLY + 18);
        Cli unfair = Cli.run(
                "grade",
                submissions,
                "--out",
                temp.resolve("out"),
                "--assignment",
                course.folder(),
                "--no-near-misses");
        assertThat(unfair.status()).isEqualTo(2);
        assertThat(unfair.err()).contains("--no-near-misses", "\"nearMiss\"");
    }

    @Test
    void eachTryStartsAfreshUnderTheSecurityManager() throws IOException, InterruptedException {
        Tools.need(Runtime.version().feature() < 24, "a JDK with a security manager");
        NearMiss found = findTheBugOf(AWKWARD.reading(Reads.ASKS_FOR_PATH), new Host(Jdk.current(), Isolation.JVM, 1));

        assertThat(found.cases()).hasSize(2).allMatch(run -> run.hidden() && run.passed());
    }

    @Test
    void aSecondFlawOnUnsolvablePuzzlesHidesNoEditOnANewerJdkWithoutIsolation()
            throws IOException, InterruptedException {
        Program alsoCrashes = AWKWARD.writing(
                "if (!solved) throw new Error(); save(answer()); try { System.exit(0); } finally { save(\"-1\"); }");

        NearMiss found = findTheBugOf(
                alsoCrashes.reading(Reads.ASKS_BEHIND_A_MENU), new Host(Jdk.at(Tools.jdk25()), Isolation.NONE, 1));

        assertThat(found.cases()).map(CaseRun::passed).containsExactly(true, false);
        assertThat(found.note().message()).contains("every required puzzle that has a solution.");
    }

    @Test
    void aFailedSearchLeavesATraceAndIsTriedAgainAndTheSelfCheckMakesNone() throws IOException, InterruptedException {
        Plan plan = plan();
        Host host = new Host(Jdk.current(), Isolation.NONE, 1);
        Path folder = NO_UNDO.files().writeTo(temp.resolve("student"));
        Evidence checked = Forecast.of(
                        plan.rubric(),
                        Assignment.open("csse413").publicCode(),
                        plan.publicData(),
                        host,
                        folder,
                        Stage.SEARCH)
                .evidence();
        assertThat(checked.lacks(Stage.NEAR_MISS)).isTrue();

        try (Scratch scratch = Scratch.create()) {
            Examiner examiner = new Examiner(
                    plan, Assignment.open("csse413").publicCode(), host, scratch, Traces.in(temp.resolve("traces")));
            Examiner.Job job = Examiner.Job.of(Submission.of(folder));
            scratch.abandon();
            Evidence failed = examiner.examine(job, checked, Stage.NEAR_MISS);
            Evidence twice = examiner.examine(job, failed, Stage.NEAR_MISS);
            assertThat(twice.cases()).isEqualTo(checked.cases());
            assertThat(twice.lacks(Stage.NEAR_MISS)).isTrue();
            assertThat(twice.notes())
                    .filteredOn(note -> note.is(NoteCode.NEAR_MISS_SEARCH))
                    .singleElement()
                    .matches(note ->
                            note.kind() == Note.Kind.INFO && note.staff().contains("traces"));
            assertThat(temp.resolve("traces")).isNotEmptyDirectory();
        }
    }

    private NearMiss findTheBugOf(Program program, Host host) throws IOException, InterruptedException {
        String source = program.source().replace("board[i][column] == value", "board[column][i] == value");
        Submission submission = Submission.of(Tree.of("Sudoku.java", source).writeTo(temp.resolve("student")));
        try (Scratch scratch = Scratch.create()) {
            Examiner examiner =
                    new Examiner(plan(), Assignment.open("csse413").publicCode(), host, scratch, Traces.NONE);
            Evidence evidence = examiner.examine(Examiner.Job.of(submission), Evidence.NONE, Stage.NEAR_MISS);
            NearMiss found = evidence.nearMiss().orElseThrow(() -> new AssertionError(evidence.notes()));
            assertThat(found.mistake()).isEqualTo(NearMiss.Mistake.SWAPPED);
            assertThat(found.slips()).map(Note::kind).contains(Note.Kind.INPUT_SLIP);
            assertThat(found.after()).contains("board[i][column] == value");
            return found;
        }
    }

    private Plan plan() throws IOException {
        Assignment course = Assignment.open(Course.smallest(temp.resolve("course"))
                .withOnePublicCase()
                .folder()
                .toString());
        return new Plan(
                course.rubric(), course.hiddenData(Optional.empty()), course.publicData(Optional.empty()), false);
    }

    private static Bug bug(String kind, String solver) {
        return Bug.listedIn("bugs.txt").stream()
                .filter(bug -> bug.kind().equals(kind) && bug.solver().equals(solver))
                .findFirst()
                .orElseThrow();
    }
}
