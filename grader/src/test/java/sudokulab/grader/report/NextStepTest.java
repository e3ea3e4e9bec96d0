package sudokulab.grader.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import sudokulab.formats.assignment.Rubric;
import sudokulab.grader.commands.student.Forecast;
import sudokulab.grader.grading.score.Scorer;
import sudokulab.grader.model.Essay;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Student;
import sudokulab.grader.model.TaskReport;
import sudokulab.grader.model.TaskResult;
import sudokulab.grader.model.TaskResult.Verdict;
import sudokulab.kit.Grid;

/** A student sees one next step, on the first screen, and it leads to its diagnosis. */
class NextStepTest {
    private static final String BOARD = """
            +-----+-----+
            | . . | . . |
            | .*. | . . |
            +-----+-----+
            | . . | 4 . |
            | . . | . . |
            +-----+-----+
            """;

    static Stream<Arguments> students() {
        Note broken = Note.of(NoteCode.COMPILE_ERROR, Note.Kind.FAULT, "It is broken.", "");
        Note slip = Note.of(NoteCode.SIZE_LINE, Note.Kind.CONTENT_SLIP, "A size line.", "Leave it out.");
        return Stream.of(
                Arguments.of(twoMistakes(), "Fix task 1 (one)", "Where does the box end?"),
                Arguments.of(
                        wrong().note(broken)
                                .compilerOutput("';' expected")
                                .evidence()
                                .with(tasks(Verdict.NOT_TESTABLE)),
                        "Your code does not compile.",
                        "';' expected"),
                Arguments.of(
                        wrong().evidence().with(tasks(Verdict.NOT_STARTED)), "Start with task 1 (one)", "not started"),
                Arguments.of(
                        new Samples().evidence().with(tasks(Verdict.FAILED)),
                        "Fix task 1 (one)",
                        "Where does the box end?"),
                Arguments.of(wrong().evidence(), "Find out why your program fails", "Row 1 has two 2s"),
                Arguments.of(new Samples().note(slip).evidence(), "Make your program read and write", "A size line."),
                Arguments.of(Samples.nearMiss(), "Look at line 2 of src/Sudoku.java.", "a wrong comparison"),
                Arguments.of(Samples.notRun(), "Read why your program could not be graded", "written in Python"),
                Arguments.of(noEssay(), "Finish your essay.", "No essay was found."));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("students")
    void thereIsOneStepAndItLeadsToItsDiagnosis(Evidence evidence, String action, String diagnosis) throws IOException {
        StudentView view = view(evidence);
        Document page = Jsoup.parse(new CheckPage(view, List.of(), List.of(), List.of()).html());
        assertThat(page.select("section").first().text()).contains("Next: " + action);
        assertThat(page.text()).containsOnlyOnce("Next:");
        String target = page.select("#next a").attr("href");
        assertThat(page.select(target).first().closest("section, details[open]").text())
                .contains(diagnosis);

        String text = TextFeedback.render(view);
        assertThat(text.lines().limit(8)).anyMatch(line -> line.startsWith("Next: " + action));
        assertThat(text)
                .containsOnlyOnce("Next:")
                .contains("\n" + view.next().orElseThrow().heading() + "\n---");
    }

    @Test
    void whatIsStillToDoBeginsWithCodeThatDoesNotCompile() throws IOException {
        Note broken = Note.of(NoteCode.COMPILE_ERROR, Note.Kind.FAULT, "It is broken.", "");
        Evidence evidence =
                wrong().note(broken).compilerOutput("';' expected").evidence().with(tasks(Verdict.NOT_TESTABLE));

        assertThat(new Forecast(Samples.rubric(), List.of(), evidence).toDo())
                .first()
                .asString()
                .startsWith("Your code does not compile.");
    }

    @Test
    void aStudentWithNothingToDoIsGivenNoStep() throws IOException {
        assertThat(view(new Samples().evidence()).next()).isEmpty();
    }

    @Test
    void aLaterFailureIsFoldedAwayAndIsNoSecondStep() throws IOException {
        Document page = Jsoup.parse(Templates.render("feedback", view(twoMistakes())));
        assertThat(page.text()).contains("The tests of task 1 and task 4 fail.").doesNotContain("Fix task 4");
        assertThat(page.select("details:not([open]):has(#task-4)").text()).contains("The queue is not empty.");
    }

    @Test
    void aTasksBoardIsDrawnAndMarked() throws IOException {
        StudentView view = view(twoMistakes());
        Document page = Jsoup.parse(Templates.render("feedback", view));
        assertThat(page.select("#tasks .board td")).hasSize(16);
        assertThat(page.select("#tasks .board td").get(5).select("mark")).hasSize(1);
        assertThat(page.select("#tasks mark")).hasSize(1);
        assertThat(TextFeedback.render(view)).contains("2 | . [.]| .  . |", "3 | .  . | 4  . |");
    }

    @Test
    void aBoardOfAnySizeIsReadAsTheKitPrintsIt() {
        for (int size : List.of(4, 9, 16, 36)) {
            Grid grid = new Grid(size);
            grid.set(size - 1, 1, size);
            assertThat(Board.read(grid.toString()).rows().get(size - 1).get(1).value())
                    .isEqualTo(size);
        }
    }

    @Test
    void aProgramThatWaitsHasLostNothing() throws IOException {
        StudentView view = view(Samples.notRun());
        assertThat(List.of(
                        TextFeedback.render(view),
                        Jsoup.parse(Templates.render("feedback", view)).text()))
                .allSatisfy(feedback -> assertThat(feedback)
                        .contains("Score: 4 of 60 so far", "9x9: not graded yet")
                        .doesNotContain("lost", "0 of 26"));
    }

    @Test
    void aMissingEssayIsToldOnce() throws IOException {
        assertThat(TextFeedback.render(view(noEssay())))
                .containsOnlyOnce("No essay was found.")
                .containsOnlyOnce("Hand in")
                .doesNotContain("is missing");
    }

    private static Evidence noEssay() {
        return new Samples()
                .essay(Essay.MISSING)
                .note(Note.of(NoteCode.ESSAY_MISSING, Note.Kind.INFO, "No essay was found.", "Hand in plain text."))
                .evidence();
    }

    private static Samples wrong() {
        return new Samples().cases("9x9", Samples.REPEAT).publicRun("open", Samples.REPEAT, "");
    }

    private static Evidence twoMistakes() {
        TaskResult later = new TaskResult(4, "four", Verdict.FAILED, "", "The queue is not empty.", "");
        return wrong().evidence()
                .with(new TaskReport(true, List.of(first(Verdict.FAILED), later), "", Map.of("9x9", "Fix task 4.")));
    }

    private static TaskReport tasks(Verdict verdict) {
        return new TaskReport(true, List.of(first(verdict)), "", Map.of());
    }

    private static TaskResult first(Verdict verdict) {
        String detail = verdict == Verdict.FAILED ? "It should be true on\n" + BOARD + "Where does the box end?" : "";
        return new TaskResult(1, "one", verdict, "", detail, "");
    }

    private static StudentView view(Evidence evidence) throws IOException {
        Rubric rubric = Samples.rubric();
        return StudentView.of(rubric, new Scorer(rubric).score(Student.withId("s"), evidence), evidence);
    }
}
