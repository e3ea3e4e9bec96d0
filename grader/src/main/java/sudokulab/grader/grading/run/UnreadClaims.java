package sudokulab.grader.grading.run;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Expected;
import sudokulab.formats.text.Printable;
import sudokulab.grader.grading.judge.Habits;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.JudgementCode;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;

/** Notices a program that may have said "no solution" in words that the grader does not know, such as German. */
final class UnreadClaims {
    private UnreadClaims() {}

    /** Why a person must look, if a program that solves puzzles said something new about one that has no solution. */
    static Optional<Note> reviewReason(List<CaseRun> cases, Plan plan) {
        Map<Boolean, List<CaseRun>> byUnsolvable = cases.stream()
                .collect(Collectors.partitioningBy(run -> plan.caseOf(run).expected() instanceof Expected.Unsolvable));
        Set<String> usual = byUnsolvable.getOrDefault(false, List.of()).stream()
                .flatMap(UnreadClaims::lines)
                .map(Habits::form)
                .collect(Collectors.toSet());
        return byUnsolvable.getOrDefault(true, List.of()).stream()
                .flatMap(run -> remark(run, usual).map(said -> note(run, said)).stream())
                .findFirst();
    }

    private static Optional<String> remark(CaseRun run, Set<String> usual) {
        if (run.judgement().is(JudgementCode.NOT_A_BOARD)) {
            return Optional.of("a solution file that is no board");
        }
        boolean ended = run.judgement()
                .is(
                        JudgementCode.NO_ANSWER,
                        JudgementCode.EMPTY_FILE,
                        JudgementCode.MISSED_UNSOLVABLE,
                        JudgementCode.EXIT_STATUS);
        // A crash is an answer only if its message is one, as with "throw new Exception("No solution")".
        boolean thrown = run.judgement().is(JudgementCode.EXCEPTION);
        int size = (int) Math.sqrt(run.puzzle().size());
        return lines(run)
                .filter(line -> ended || (thrown && Habits.isClaim(line, size)))
                .filter(line -> !Habits.form(line).isEmpty() && !usual.contains(Habits.form(line)))
                .reduce((earlier, later) -> later)
                .map(line -> "\"" + Printable.line(line, 120) + "\"");
    }

    private static Stream<String> lines(CaseRun run) {
        return Stream.concat(
                run.output().stdout().lines(), run.output().stderr().lines());
    }

    private static Note note(CaseRun run, String said) {
        return new Note(
                NoteCode.CLAIM_UNCLEAR,
                Note.Kind.REVIEW,
                "For a puzzle with no solution, your program gave an answer that the grader does not understand.",
                "Write just -1 in the solution file.",
                "For " + run.section() + "/" + run.name() + " it gave " + said + ". If that means \"no solution\", the"
                        + " case is right. Either way, give a \"score\" and a \"reason\", in review or in overrides.json.");
    }
}
