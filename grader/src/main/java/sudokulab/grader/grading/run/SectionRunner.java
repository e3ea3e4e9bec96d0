package sudokulab.grader.grading.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import sudokulab.formats.assignment.Expected;
import sudokulab.formats.assignment.Section;
import sudokulab.formats.assignment.TestCase;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Judgement;
import sudokulab.grader.model.JudgementCode;
import sudokulab.grader.model.Verdict;

/** Runs the cases of a section, and skips those that a gate or an earlier miss has made moot. */
record SectionRunner(Plan plan, CaseRunner runner) {

    /** Why a section is not run, given the runs of the sections before it. */
    Optional<String> closed(Section.Puzzles section, List<CaseRun> earlier) {
        return section.needs()
                .filter(gate -> {
                    List<CaseRun> runs = earlier.stream()
                            .filter(run -> run.section().equals(gate.section()))
                            .toList();
                    // A fault of the grader closes no gate.
                    return !runs.isEmpty()
                            && !gate.opens(
                                    runs.stream().filter(run -> !missed(run)).count(), runs.size());
                })
                .map(gate -> "It needs " + gate + ".");
    }

    List<CaseRun> run(Invocation invocation, Section.Puzzles section) throws IOException, InterruptedException {
        List<CaseRun> runs = new ArrayList<>();
        int timeouts = 0;
        int most = plan.rubric().limits().timeoutsInARow();
        List<TestCase> tests = plan.graded().of(section.id());
        // A claim of "no solution" is judged by what the program says about the other puzzles, so those go first.
        List<TestCase> inTurn = tests.stream()
                .sorted(Comparator.comparing(each -> each.expected() instanceof Expected.Unsolvable))
                .toList();
        if (!section.allOrNothing()) {
            runner.expect(invocation, inTurn.stream().limit(most).toList());
        }
        for (TestCase test : inTurn) {
            if (section.allOrNothing() && runs.stream().anyMatch(SectionRunner::missed)) {
                runs.add(skipped(test, JudgementCode.AFTER_MISS, "This section stops at the first miss."));
            } else if (timeouts >= most && runs.stream().noneMatch(CaseRun::passed)) {
                String reason = "After " + most + " runs in a row hit a limit, and none passed, the rest were not run.";
                runs.add(skipped(test, JudgementCode.REPEATED_TIMEOUTS, reason));
            } else {
                CaseRun run = runner.run(invocation, test);
                timeouts = stopped(run) ? timeouts + 1 : 0;
                runs.add(run);
            }
        }
        List<String> order = tests.stream().map(TestCase::name).toList();
        runs.sort(Comparator.comparingInt(run -> order.indexOf(run.name())));
        return runs;
    }

    List<CaseRun> skip(Section.Puzzles section, String reason) {
        return plan.graded().of(section.id()).stream()
                .map(test -> skipped(test, JudgementCode.NOT_RUN, reason))
                .toList();
    }

    /**
     * Runs the section's public puzzles, to find one that a student may see fail. One run that hits a limit is enough,
     * and an extra-credit section that was merely too slow needs no example at all.
     */
    List<CaseRun> examples(Invocation invocation, Section.Puzzles section, List<CaseRun> graded)
            throws IOException, InterruptedException {
        List<CaseRun> runs = new ArrayList<>();
        boolean wanted = graded.stream()
                .filter(run -> run.hidden() && missed(run) && run.verdict() != Verdict.SKIPPED)
                .anyMatch(run -> !section.extraCredit() || !stopped(run));
        for (TestCase test : wanted ? plan.publicData().of(section.id()) : List.<TestCase>of()) {
            if (runs.stream().noneMatch(SectionRunner::stopped)) {
                runs.add(runner.run(invocation, test));
            }
        }
        return runs;
    }

    static boolean missed(CaseRun run) {
        return !run.passed() && run.verdict() != Verdict.GRADER_ERROR;
    }

    static boolean stopped(CaseRun run) {
        return run.verdict() == Verdict.TIMEOUT || run.verdict() == Verdict.OUTPUT_LIMIT;
    }

    private static CaseRun skipped(TestCase test, JudgementCode code, String reason) {
        Judgement judgement = Judgement.of(Verdict.SKIPPED, code, reason, "");
        return new CaseRun(
                test.section(),
                test.name(),
                test.hidden(),
                List.of(),
                judgement,
                0,
                "",
                CaseRun.Output.NONE,
                List.of(),
                "");
    }
}
