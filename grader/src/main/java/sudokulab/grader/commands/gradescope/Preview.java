package sudokulab.grader.commands.gradescope;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.Section;
import sudokulab.formats.text.Printable;
import sudokulab.grader.commands.gradescope.Results.Rank;
import sudokulab.grader.commands.gradescope.Results.Test;
import sudokulab.grader.commands.student.Forecast;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Result;
import sudokulab.grader.model.TaskReport;
import sudokulab.grader.model.TaskResult;

/**
 * All that a student sees before grades are published. It is made from the public puzzles alone: a program can make
 * any outcome of a hidden run depend on the puzzle, so even one word or one rank from there would leak it.
 *
 * @param forecast empty if the run on the public puzzles did not finish
 */
record Preview(Optional<Forecast> forecast) {
    /** The results while there is no grade yet. To a student they look the same as the graded ones. */
    Results ungraded() {
        Test box = Test.warningAfterPublishing("NOT GRADED", Results.NOT_GRADED);
        return with(0, Result.Status.GRADER_ERROR, List.of(box));
    }

    /** Adds what Gradescope keeps back. It hides the score as long as there is a box that it does not show. */
    Results with(double score, Result.Status status, List<Test> afterPublishing) {
        Optional<String> doubt = forecast.flatMap(
                known -> new HiddenGrade(UploadTime.untimed(known.rubric()), known.evidence()).doubt());
        List<Test> tests = new ArrayList<>();
        doubt.ifPresent(why -> tests.add(Test.visible("NOT FINAL", false, why)));
        forecast.ifPresent(known -> tests.addAll(publicTests(known)));
        tests.addAll(afterPublishing);
        String text = forecast.map(known -> "On the public puzzles:\n\n" + known.text())
                .orElse("The run on the public puzzles did not finish. \"sudokulab check\" shows you the same on your"
                        + " own computer.\n");
        return Results.of(
                score,
                status,
                doubt.map(why -> why + "\n\n").orElse("") + text
                        + "\nYour grade comes from the hidden puzzles. You will see it when grades are published.",
                tests,
                forecast.map(Preview::leaderboard).orElse(List.of()));
    }

    /** Extra credit that is missed gets no red box: the text above the boxes tells of it. */
    private static List<Test> publicTests(Forecast forecast) {
        List<Test> tests = new ArrayList<>();
        for (Result.SectionScore section : forecast.result().sections()) {
            boolean full = Forecast.full(section);
            if (!HiddenGrade.manual(forecast.rubric(), section.id()) && (full || !section.extraCredit())) {
                tests.add(Test.visible("Public: " + section.id(), full, section.summary()));
            }
        }
        TaskReport tasks = forecast.evidence().taskReport();
        for (TaskResult task : tasks.results()) {
            // Most tasks are optional, so one that is not started gets no red box either.
            if (task.is(TaskResult.Verdict.PASSED) || task.is(TaskResult.Verdict.FAILED)) {
                tests.add(Test.visible(
                        "Public: " + task.name(), task.is(TaskResult.Verdict.PASSED), Printable.lines(task.detail())));
            }
        }
        List<String> toDo = forecast.toDo();
        tests.add(Test.visible("Everything that is required", toDo.isEmpty(), String.join("\n", toDo)));
        return tests;
    }

    /** The largest board whose public puzzles are all correct, and its time. */
    private static List<Rank> leaderboard(Forecast forecast) {
        Rubric rubric = forecast.rubric();
        if (rubric.sections().stream().noneMatch(Section::extraCredit)) {
            return List.of();
        }
        int size = 0;
        double millis = 0;
        for (Section.Puzzles section : rubric.puzzleSections()) {
            List<CaseRun> runs = forecast.evidence().casesOf(section.id());
            boolean tier =
                    section.extraCredit() || section == rubric.puzzleSections().get(0);
            boolean proved = section.needsTasks().isEmpty()
                    || section.needsTasks().stream()
                            .anyMatch(forecast.evidence().taskReport()::passes);
            if (tier && proved && section.size() > size && runs.stream().allMatch(CaseRun::passed)) {
                size = section.size();
                millis = runs.stream().mapToLong(CaseRun::millis).average().orElse(0);
            }
        }
        return size == 0
                ? List.of()
                : List.of(
                        new Rank("Largest board", size, null),
                        new Rank("CPU seconds a puzzle at that size", Math.round(millis / 100) / 10.0, "asc"));
    }
}
