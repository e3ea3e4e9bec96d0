package sudokulab.grader.grading;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudokulab.formats.assignment.TestCase;
import sudokulab.formats.text.Words;
import sudokulab.grader.grading.judge.Judge;
import sudokulab.grader.grading.judge.Written;
import sudokulab.grader.grading.run.Plan;
import sudokulab.grader.grading.run.Runs;
import sudokulab.grader.intake.SolutionFiles;
import sudokulab.grader.intake.Unpacked;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Evidence.HandedSolution;
import sudokulab.grader.model.HandedFile;
import sudokulab.grader.model.Judgement;
import sudokulab.grader.model.JudgementCode;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Verdict;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;
import sudokulab.kit.SolutionFile;
import sudokulab.kit.TextFile;

/** Checks the solution files that a student handed in for the public puzzles. */
public final class HandedSolutions {

    private HandedSolutions() {}

    /** One for each puzzle whose file is asked for. Of several copies, a valid one counts. */
    public static List<HandedSolution> check(Plan plan, Unpacked unpacked) throws IOException {
        List<HandedSolution> solutions = new ArrayList<>();
        for (TestCase test : plan.publicData().handedIn(plan.rubric())) {
            solutions.add(check(test, SolutionFiles.find(unpacked, test.name(), plan.strict()), plan.strict()));
        }
        return solutions;
    }

    /** Says so when valid files did not come from this code. They keep their points: a person decides what it means. */
    static Optional<Note> notReproduced(List<HandedSolution> solutions, Runs runs) {
        boolean solvesNothing = runs.cases().stream().noneMatch(CaseRun::passed);
        List<CaseRun> publicRuns = Stream.concat(runs.publicRuns().stream(), runs.cases().stream())
                .filter(run -> !run.hidden() && run.verdict() != Verdict.SKIPPED)
                .toList();
        List<String> files = new ArrayList<>();
        for (HandedSolution solution : solutions) {
            List<CaseRun> tries = publicRuns.stream()
                    .filter(run -> run.name().equals(solution.puzzle()))
                    .toList();
            boolean unproven = tries.stream().noneMatch(CaseRun::passed) && (solvesNothing || !tries.isEmpty());
            if (solution.judgement().verdict() == Verdict.CORRECT && unproven) {
                files.add(solution.puzzle() + SolutionFile.ENDING);
            }
        }
        // A program that needs review may not have been run properly, so its failures prove nothing.
        if (files.isEmpty() || runs.notes().stream().anyMatch(note -> note.kind() == Note.Kind.REVIEW)) {
            return Optional.empty();
        }
        return Optional.of(new Note(
                NoteCode.FILES_NOT_REPRODUCED,
                Note.Kind.INFO,
                "Valid, but the code that you handed in does not produce them: " + Words.list(files, 3) + ".",
                "Hand in the version of your code that wrote them.",
                "They keep their points. They may come from another version of the code, or from someone else."));
    }

    private static HandedSolution check(TestCase test, List<HandedFile> copies, boolean strict) throws IOException {
        String reason = test.name() + SolutionFile.ENDING + " is missing.";
        HandedSolution best = new HandedSolution(
                test.name(), "", Judgement.of(Verdict.NO_OUTPUT, JudgementCode.MISSING, reason, "Put it in your zip."));
        for (HandedFile copy : copies) {
            if (valid(best)) {
                break;
            }
            try (InputStream in = Files.newInputStream(copy.content())) {
                Judgement judgement =
                        new Judge(test, strict).handedIn(TextFile.decode(in.readNBytes(Written.MAX_BYTES)));
                if (best.file().isEmpty() || judgement.verdict() == Verdict.CORRECT) {
                    best = new HandedSolution(test.name(), copy.path(), explained(test, judgement));
                }
            }
        }
        return best;
    }

    /** Is the answer a full, valid board that belongs to another puzzle? A transposed solution does not count. */
    public static boolean solvesAnotherPuzzle(TestCase test, Judgement judgement) {
        int size = test.puzzle().size();
        List<Integer> values = judgement.answer();
        if (values.size() != size * size || values.stream().anyMatch(value -> value < 1 || value > size)) {
            return false;
        }
        Grid board = Grid.of(values.stream().mapToInt(Integer::intValue).toArray());
        Grid transposed = Grid.of(IntStream.range(0, size * size)
                .map(at -> board.get(at % size, at / size))
                .toArray());
        return Rules.repeats(board).isEmpty()
                && !Rules.solves(test.puzzle(), board)
                && !Rules.solves(test.puzzle(), transposed);
    }

    /** The judge's hints are about a running program, and would mislead here. */
    private static Judgement explained(TestCase test, Judgement judgement) {
        if (!solvesAnotherPuzzle(test, judgement)) {
            return judgement;
        }
        String hint = "It is a valid board, but of another puzzle. If you made it from the " + test.name()
                + ".txt that you were given, tell your instructor.";
        return judgement.worded(judgement.reason(), hint);
    }

    private static boolean valid(HandedSolution solution) {
        return solution.judgement().verdict() == Verdict.CORRECT;
    }
}
