package sudokulab.grader.gradescope;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudokulab.grader.assignment.Rubric;
import sudokulab.grader.assignment.Section;
import sudokulab.grader.gradescope.Results.Rank;
import sudokulab.grader.gradescope.Results.Test;
import sudokulab.grader.report.Headline;
import sudokulab.grader.report.StudentView;
import sudokulab.grader.report.TextFeedback;
import sudokulab.grader.result.CaseRun;
import sudokulab.grader.result.Evidence;
import sudokulab.grader.result.Result;
import sudokulab.grader.result.Student;
import sudokulab.grader.result.Verdict;
import sudokulab.grader.score.Scorer;
import sudokulab.grader.student.Forecast;
import sudokulab.grader.text.Words;

/** Puts the evidence from the hidden puzzles, and the forecast from the public ones, into Gradescope's terms. */
record Grade(Rubric rubric, Evidence evidence) {
    /** The exit status after SIGKILL, which is how a container that is out of memory ends its largest process. */
    private static final int KILLED = 137;

    Results results(Optional<Forecast> forecast) {
        Result result = result();
        List<Test> tests = new ArrayList<>();
        Optional<String> doubt = doubt();
        doubt.ifPresent(why -> tests.add(Test.visible("NOT FINAL", false, why)));
        forecast.ifPresent(known -> tests.addAll(publicTests(known)));
        for (Result.SectionScore section : result.sections()) {
            if (!manual(section.id())) {
                tests.add(Test.afterPublishing(
                        section.id() + (section.extraCredit() ? " (extra credit)" : ""),
                        section.earned(),
                        section.extraCredit() ? 0 : section.possible(),
                        section.summary()));
            }
        }
        tests.add(
                Test.afterPublishing("Feedback", 0, 0, TextFeedback.render(StudentView.of(rubric, result, evidence))));
        String preview = forecast.map(known -> "On the public puzzles:\n\n" + known.text())
                .orElse("Your submission is graded, but the run on the public puzzles did not finish. \"sudokulab"
                        + " check\" shows you the same on your own computer.\n");
        return Results.of(
                Double.parseDouble(Words.number(result.score() + result.extraCredit())),
                killed() ? Result.Status.GRADER_ERROR : result.status(),
                doubt.map(why -> why + "\n\n").orElse("") + preview
                        + "\nYour grade comes from the hidden puzzles. You will see it when grades are published.",
                tests,
                leaderboard());
    }

    /** For the autograder's own output, which only the staff see. */
    List<String> forStaff() {
        List<String> lines = new ArrayList<>();
        Headline.open(result()).forEach(note -> lines.add("Needs a look: " + note.message() + " " + note.staff()));
        if (killed()) {
            lines.add("A run was killed from outside. Give the container " + AutograderZip.megabytesNeeded(rubric)
                    + " MB of memory or more, and run the autograder again.");
        }
        return lines;
    }

    private Result result() {
        return new Scorer(rubric).score(Student.withId("No name"), evidence);
    }

    private Optional<String> doubt() {
        if (killed()) {
            return Optional.of("NOT FINAL. A run of your program was killed from outside, most likely because this"
                    + " container has less memory than the assignment allows you. Tell your instructor.");
        }
        return Optional.of("NOT FINAL. The autograder could not judge all of this submission by itself. Mend what is"
                        + " named below and submit again, or tell your instructor.")
                .filter(why -> result().status() != Result.Status.GRADED);
    }

    /** The grader also kills, at a limit, but then the verdict names that limit. */
    private boolean killed() {
        return Stream.concat(evidence.cases().stream(), evidence.publicRuns().stream())
                .filter(run -> run.output().exitStatus() == KILLED)
                .map(CaseRun::verdict)
                .anyMatch(verdict -> verdict == Verdict.CRASH || verdict == Verdict.NO_OUTPUT);
    }

    private boolean manual(String id) {
        return rubric.essay()
                .filter(essay -> essay.id().equals(id) && !essay.automatic())
                .isPresent();
    }

    /** Extra credit that is missed gets no red box: the text above the boxes tells of it. */
    private List<Test> publicTests(Forecast forecast) {
        List<Test> tests = new ArrayList<>();
        for (Result.SectionScore section : forecast.result().sections()) {
            boolean full = section.earned() >= section.possible() - 0.005;
            if (!manual(section.id()) && (full || !section.extraCredit())) {
                tests.add(Test.visible("Public: " + section.id(), full, section.summary()));
            }
        }
        List<String> toDo = forecast.toDo();
        tests.add(Test.visible("Everything that is required", toDo.isEmpty(), String.join("\n", toDo)));
        return tests;
    }

    /** The largest board whose section is all correct, and its time. Hidden puzzles cannot be learnt by heart. */
    private List<Rank> leaderboard() {
        if (rubric.sections().stream().noneMatch(Section::extraCredit)) {
            return List.of();
        }
        int size = 0;
        double millis = 0;
        for (Section.Puzzles section : rubric.puzzleSections()) {
            List<CaseRun> runs = evidence.casesOf(section.id());
            boolean tier =
                    section.extraCredit() || section == rubric.puzzleSections().get(0);
            if (tier && section.size() > size && runs.stream().allMatch(CaseRun::passed)) {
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
