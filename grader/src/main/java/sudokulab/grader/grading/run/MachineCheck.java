package sudokulab.grader.grading.run;

import java.io.IOException;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudokulab.grader.execution.Crash;
import sudokulab.grader.execution.Executable;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Unrunnable;
import sudokulab.grader.model.Verdict;

/**
 * Notices a miss that the student's own computer might not show: the interpreter, a missing library or the sandbox may
 * be to blame. Such a program goes to a person.
 *
 * @param chosen the invocations that were graded
 * @param runs those on public puzzles, other than probes, and the graded cases
 */
record MachineCheck(CaseRunner runner, Collection<Invocation> chosen, List<Probe> probes, List<CaseRun> runs) {
    private static final Note LACKING = Unrunnable.forAPerson(
            NoteCode.MISSING_LIBRARY,
            "Your program needs something that the grader does not have.",
            "Use only what comes with the language: nothing is installed for a submission.");
    private static final Note REFUSED = Unrunnable.forAPerson(
            NoteCode.CAUSE_UNCLEAR,
            "Your program asked for something that the grader's sandbox does not offer.",
            "Use only the puzzle's folder: no other files, no network, no other programs.");

    private record Miss(Invocation invocation, CaseRun run) {
        /** A crash counts also if the program caught it, printed it, and then gave a wrong answer or none. */
        Optional<Crash> crash() {
            return Set.of(Verdict.CRASH, Verdict.WRONG, Verdict.NO_OUTPUT).contains(run.verdict())
                    ? invocation.program().crash(run.output().stderr())
                    : Optional.empty();
        }

        /** A reason for review, with how this run ended. */
        Note showing(Note reason) {
            String ending = "On " + run.name() + ".txt: " + run.judgement().reason();
            return showing(
                    reason,
                    crash().map(crash -> "It crashed" + crash.whereAndWhy()).orElse(ending));
        }

        /** What a run shows can spell out a hidden puzzle, so that of a hidden run is for staff alone. */
        Note showing(Note reason, String seen) {
            String sentence = seen.replaceFirst("\\.*$", ".");
            return run.hidden()
                    ? reason.tellingStaff(sentence + " " + reason.staff())
                    : reason.saying(reason.message() + " " + sentence);
        }
    }

    /** Why a person must look, if something that the program needs may be lacking here. */
    Optional<Note> lackingSupport() {
        // A program that was passed over may be the real solver, if it crashed at its first try.
        Set<Executable> seen = chosen.stream().map(Invocation::program).collect(Collectors.toCollection(HashSet::new));
        Stream<Miss> passedOver = failedProbes()
                .filter(miss ->
                        seen.add(miss.invocation().program()) && miss.run().verdict() == Verdict.CRASH);
        boolean nonePassed = runs.stream().noneMatch(CaseRun::passed);
        return Stream.concat(misses(), passedOver)
                .filter(this::isRequired)
                .flatMap(miss -> askLanguage(miss).stream())
                .findFirst()
                .or(() -> Stream.concat(misses(), failedProbes().filter(miss -> nonePassed))
                        .filter(miss -> miss.crash()
                                .filter(crash -> crash.kind() == Crash.Kind.UNSUPPORTED)
                                .isPresent())
                        .min(Comparator.comparing(miss -> miss.run().hidden()))
                        .map(miss -> miss.showing(LACKING)));
    }

    /** Why a person must look, if the graded program met a wall of the sandbox, or missed a file that it may have at home. */
    Optional<Note> refusal() throws IOException, InterruptedException {
        Optional<Miss> shown = misses().filter(
                        miss -> miss.crash().filter(this::excuses).isPresent())
                .findFirst();
        if (shown.isPresent()) {
            return shown.map(miss -> miss.showing(REFUSED));
        }
        // An empty catch hides a refusal, so one miss of each required section is run again.
        Set<String> sections = new HashSet<>();
        for (Miss miss : misses().filter(this::isRequired).toList()) {
            if (sections.add(miss.run().section())) {
                Optional<Crash> caught =
                        runner.caughtError(miss.invocation(), miss.run()).filter(this::excuses);
                if (caught.isPresent()) {
                    return caught.map(error -> miss.showing(
                            REFUSED, "In " + error.place() + " it got, and then caught, " + error.error()));
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Note> askLanguage(Miss miss) {
        boolean passedAny = allRuns()
                .anyMatch(run -> run.passed() && run.solver().equals(miss.run().solver()));
        return miss.invocation().program().reviewReason(miss.run(), passedAny).map(miss::showing);
    }

    /** Under strict grading, opening any file but the puzzle is the student's own miss. */
    private boolean excuses(Crash crash) {
        return crash.kind().isRefusal()
                && !(crash.kind() == Crash.Kind.MISSING_FILE && runner.plan().strict());
    }

    /** Few programs are meant for the extra credit, so a miss there raises no doubt by itself. */
    private boolean isRequired(Miss miss) {
        return !runner.plan().section(miss.run().section()).extraCredit();
    }

    /** Those of the graded invocations, the public ones first. */
    private Stream<Miss> misses() {
        return allRuns()
                .filter(SectionRunner::missed)
                .sorted(Comparator.comparing(CaseRun::hidden))
                .flatMap(run -> chosen.stream()
                        .filter(invocation -> invocation.toString().equals(run.solver()))
                        .limit(1)
                        .map(invocation -> new Miss(invocation, run)));
    }

    private Stream<CaseRun> allRuns() {
        return Stream.concat(probes.stream().map(Probe::run), runs.stream());
    }

    private Stream<Miss> failedProbes() {
        return probes.stream().filter(probe -> !probe.solved()).map(probe -> new Miss(probe.invocation(), probe.run()));
    }
}
