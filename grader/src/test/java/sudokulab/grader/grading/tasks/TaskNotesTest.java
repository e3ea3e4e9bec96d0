package sudokulab.grader.grading.tasks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudokulab.formats.assignment.Starter;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.TaskResult;
import sudokulab.grader.report.Samples;

/** The eleven tasks of csse413 are spelt: passed, Failed, not started, untestable. */
class TaskNotesTest {
    @ParameterizedTest
    @CsvSource({
        "ppFpppnnnnn, true",
        "ppnnnnnpFuu, true",
        "ppppppFnnnn, false",
        "ppFpppnpppp, false",
        "ppnnnnnnnnn, false",
        "Fpnnnnnnnnn, false"
    })
    void aPassedTierIsQuestionedOnlyIfNoRouteToItPassesAndOneFails(String tasks, boolean noted) throws IOException {
        Evidence passed = added(new Samples().cases("16x16", Samples.CORRECT), tasks);
        assertThat(passed.notes().stream().anyMatch(note -> note.is(NoteCode.TIER_WITHOUT_TASKS)))
                .isEqualTo(noted);
        assertThat(added(new Samples(), tasks).notes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "pFnnnnnnnnn, 9x9,   Fix task 2",
        "pFnnnnnnnnn, 16x16, ''",
        "pppFpunnnnn, 16x16, Fix task 4",
        "ppppppFnnnn, 36x36, Fix task 7",
        "ppppppnnnnn, 16x16, The tasks ",
        "ppppppnnnnn, 25x25, ''"
    })
    void adviceComesFromTheTasksThatASectionRestsOn(String tasks, String section, String start) throws IOException {
        String advice = added(new Samples().cases(section, Samples.TIMEOUT), tasks)
                .taskReport()
                .advice()
                .getOrDefault(section, "");
        assertThat(advice).startsWith(start);
        assertThat(advice.isEmpty()).isEqualTo(start.isEmpty());
    }

    @Test
    void theSolversNameIsTakenFromPublicRunsAlone() throws IOException {
        Samples samples =
                new Samples().cases(Samples.run("9x9", "a", true, Samples.CORRECT, "Solved by DancingLinks."));
        assertThat(added(samples, "ppppppnnnnn").taskReport().solvers()).isEmpty();
        samples.publicRun("open", Samples.CORRECT, "Solved by Ac3.");
        assertThat(added(samples, "ppppppnnnnn").taskReport().solvers()).startsWith("The solver that ran: Ac3 for 9x9");
    }

    private static Evidence added(Samples samples, String letters) throws IOException {
        Lab lab = Lab.of(Starter.bundled("sudokulab.csse413"));
        List<TaskResult> results = lab.tasks().stream()
                .map(task -> new TaskResult(
                        task.number(),
                        task.title(),
                        TaskResult.Verdict.values()["pFnu".indexOf(letters.charAt(task.number() - 1))],
                        "",
                        "",
                        ""))
                .toList();
        return new TaskNotes(lab, Samples.rubric(), samples.evidence(), results, Set.of()).added(true);
    }

    @ParameterizedTest
    @CsvSource({"csse413", "easylab"})
    void theListOfTasksMatchesTheStubs(String name) throws IOException {
        Lab lab = Lab.of(Starter.bundled("sudokulab." + name));
        assertThat(lab.tasks())
                .isNotEmpty()
                .allSatisfy(task -> assertThat(Teaching.STUBS.text(lab.path(task.className() + ".java")))
                        .containsPattern(" " + task.method() + "\\(.*\\s+throw new TaskNotStarted\\(" + task.number()
                                + ", \"" + task.title() + "\""));
    }
}
