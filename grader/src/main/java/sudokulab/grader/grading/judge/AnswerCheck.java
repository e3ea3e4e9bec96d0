package sudokulab.grader.grading.judge;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import sudokulab.formats.assignment.Expected;
import sudokulab.formats.assignment.TestCase;
import sudokulab.grader.model.Judgement;
import sudokulab.grader.model.JudgementCode;
import sudokulab.grader.model.Verdict;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;
import sudokulab.kit.Violation;

/** Decides whether an answer is right for a puzzle. Any valid solution is right, whichever one the reference found. */
record AnswerCheck(TestCase test) {
    /** The judgement, or nothing if the text neither holds a board nor claims that there is none. */
    Optional<Judgement> judge(Answer answer) {
        List<List<Integer>> boards = answer.boards();
        Optional<List<Integer>> solution = boards.stream().filter(this::solves).findFirst();
        List<Integer> puzzle = values(test.puzzle());
        // A program may print the puzzle again after its answer, so a board that differs from it counts first.
        Optional<List<Integer>> last = boards.stream()
                .filter(board -> !board.equals(puzzle))
                .reduce((earlier, later) -> later)
                .or(() -> boards.stream().findFirst());
        Optional<Answer.Claim> claim = answer.claim();
        if (test.expected() instanceof Expected.Stuck stuck) {
            // "Cannot solve it" is true beside a stuck board, but -1 would mean a contradiction.
            boolean denied =
                    claim.isPresent() && (last.isEmpty() || claim.get().words().endsWith("-1"));
            return denied ? Optional.of(falseClaim()) : last.map(board -> stuck(board, stuck.board()));
        } else if (test.expected() instanceof Expected.Unsolvable) {
            if (solution.isPresent()) {
                String reason = "The program solved a puzzle whose expected answer is -1: the test data is wrong.";
                return Optional.of(new Judgement(
                        Verdict.GRADER_ERROR, JudgementCode.WRONG_DATA, reason, "", solution.get(), List.of()));
            }
            return claim.isPresent() ? Optional.of(correct(List.of())) : last.map(this::noSolutionExists);
        }
        // A full solution proves itself, whatever is said beside it.
        return solution.map(AnswerCheck::correct)
                .or(() -> claim.map(made -> falseClaim()))
                .or(() -> last.map(this::mistake));
    }

    /** Is this board an answer to this puzzle, and not to one that the program brought along? */
    boolean recognises(List<Integer> board) {
        List<Integer> puzzle = values(test.puzzle());
        int clues = 0;
        int kept = 0;
        for (int i = 0; i < board.size(); i++) {
            clues += puzzle.get(i) == Grid.BLANK ? 0 : 1;
            kept += puzzle.get(i) != Grid.BLANK && puzzle.get(i).equals(board.get(i)) ? 1 : 0;
        }
        return !board.isEmpty() && kept >= 0.6 * clues;
    }

    static List<Integer> values(Grid grid) {
        return Arrays.stream(grid.toArray()).boxed().toList();
    }

    private boolean solves(List<Integer> board) {
        return outOfRange(board).isEmpty() && Rules.solves(test.puzzle(), grid(board));
    }

    private Judgement mistake(List<Integer> board) {
        List<Cell> outOfRange = outOfRange(board);
        if (!outOfRange.isEmpty()) {
            String reason = "The value at " + outOfRange.get(0) + " is not one from 1 to "
                    + test.puzzle().size() + ".";
            // Shown as blanks, so that whoever draws the board can rely on its values.
            List<Integer> shown = board.stream()
                    .map(value -> inRange(value) ? value : Grid.BLANK)
                    .toList();
            return wrong(JudgementCode.OUT_OF_RANGE, reason, "Do you mix up values and indexes?", shown, outOfRange);
        } else if (board.equals(values(test.puzzle()))) {
            String hint = "Do you write the board after solving it? Does your search undo its last guesses too?";
            return wrong(
                    JudgementCode.ECHOED_PUZZLE,
                    "The answer is the puzzle itself, with nothing filled in.",
                    hint,
                    board,
                    List.of());
        } else if (!recognises(board)) {
            return wrong(
                    JudgementCode.OTHER_PUZZLE,
                    "The answer changes most clues: the program overwrote them, or solved another puzzle.",
                    "Does your search skip the cells that hold a clue? Does it solve the puzzle that it is given?",
                    board,
                    List.of());
        }
        return brokenRule(board);
    }

    /** The first rule that a wrong board breaks. All its values must be in range. */
    Judgement brokenRule(List<Integer> board) {
        List<Violation> violations = Rules.check(test.puzzle(), grid(board));
        Violation first = violations.get(0);
        List<Cell> alike = violations.stream()
                .filter(violation -> violation.kind() == first.kind())
                .flatMap(violation -> violation.cells().stream())
                .distinct()
                .toList();
        // With half the board marked, nobody finds the cells that the message speaks of.
        List<Cell> cells = alike.size() > test.puzzle().size() ? first.cells() : alike;
        return switch (first.kind()) {
            case CHANGED_CLUE ->
                wrong(
                        JudgementCode.CHANGED_CLUE,
                        (alike.size() > 1 ? "The answer overwrote " + alike.size() + " clues. " : "") + first.message(),
                        "Change only cells that were blank."
                                + (recognises(board)
                                        ? ""
                                        : " Do you skip a cell that holds a clue? Do you swap rows and columns?"),
                        board,
                        cells);
            case REPEATED_VALUE ->
                wrong(
                        JudgementCode.REPEATED_VALUE,
                        first.message(),
                        "Do you check the row, the column and the box? Do you clear a cell when a guess fails?",
                        board,
                        cells);
            case BLANKS_LEFT ->
                wrong(
                        JudgementCode.BLANKS_LEFT,
                        first.message(),
                        "Does your program stop while there is more to fill in?",
                        board,
                        cells);
        };
    }

    private Judgement stuck(List<Integer> board, Grid expected) {
        if (board.equals(values(expected))) {
            return correct(board);
        } else if (!outOfRange(board).isEmpty() || board.equals(values(test.puzzle())) || breaksRules(board)) {
            return mistake(board);
        }
        Grid given = grid(board);
        List<Cell> differing = expected.cells().stream()
                .filter(cell -> given.get(cell) != expected.get(cell))
                .toList();
        List<Cell> guessed =
                differing.stream().filter(cell -> given.get(cell) != Grid.BLANK).toList();
        if (guessed.isEmpty()) {
            String reason = "Elimination can still fill " + differing.get(0) + ".";
            return wrong(
                    JudgementCode.STOPPED_EARLY,
                    reason,
                    "Go over the board again until a pass fills nothing.",
                    board,
                    differing);
        }
        String reason = "Elimination does not give the " + given.get(guessed.get(0)) + " at " + guessed.get(0) + ".";
        return wrong(
                JudgementCode.GUESSED,
                reason,
                "Fill a cell only when it has one candidate; leave the others 0.",
                board,
                guessed);
    }

    private boolean breaksRules(List<Integer> board) {
        return Rules.check(test.puzzle(), grid(board)).stream().anyMatch(v -> v.kind() != Violation.Kind.BLANKS_LEFT);
    }

    private Judgement noSolutionExists(List<Integer> board) {
        Judgement mistake = mistake(board);
        String reason = "This puzzle has no solution, but the answer is a board.";
        String hint = "When there is no solution, write just -1.";
        return wrong(JudgementCode.MISSED_UNSOLVABLE, reason, hint, mistake.answer(), mistake.marked());
    }

    private Judgement falseClaim() {
        String hint = test.expected() instanceof Expected.Stuck
                ? "Write -1 only when a cell has no candidate. Otherwise write the board as far as you got."
                : "Did it read the puzzle? Does it give up while there are values left to try?";
        return Judgement.of(
                Verdict.WRONG,
                JudgementCode.FALSE_UNSOLVABLE,
                "The answer is -1 (no solution), but there is one.",
                hint);
    }

    private List<Cell> outOfRange(List<Integer> board) {
        int size = test.puzzle().size();
        return test.puzzle().cells().stream()
                .filter(cell -> !inRange(board.get(cell.row() * size + cell.column())))
                .toList();
    }

    private boolean inRange(int value) {
        return value >= 0 && value <= test.puzzle().size();
    }

    static Grid grid(List<Integer> board) {
        return Grid.of(board.stream().mapToInt(Integer::intValue).toArray());
    }

    private static Judgement correct(List<Integer> board) {
        return new Judgement(Verdict.CORRECT, JudgementCode.NONE, "", "", board, List.of());
    }

    private static Judgement wrong(
            JudgementCode code, String reason, String hint, List<Integer> board, List<Cell> marked) {
        return new Judgement(Verdict.WRONG, code, reason, hint, board, marked);
    }
}
