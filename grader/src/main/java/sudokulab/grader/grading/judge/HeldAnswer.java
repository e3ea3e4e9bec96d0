package sudokulab.grader.grading.judge;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sudokulab.formats.assignment.TestCase;
import sudokulab.grader.execution.Held;
import sudokulab.grader.execution.sandbox.Facts;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;

/**
 * Shows the answer that a program left in a variable, as a person would by typing its name. The choice rests on the
 * puzzle alone, never on the expected answer, so keeping many boards gains a program nothing.
 */
public record HeldAnswer(TestCase test) {
    private static final String LABEL = "\n(The grader shows what was left in a variable.)\n";

    /** The facts, with that answer at the end of the screen, unless the screen ends with one that is as good. */
    public Facts shown(Facts facts, List<Held> held) {
        if (held.isEmpty()) {
            return facts;
        }
        Answer screen = Answer.inOutput(facts.stdout(), test.puzzle().size());
        Optional<String> added = held.stream().anyMatch(value -> value.kind() == Held.Kind.MINUS_ONE)
                ? Optional.of("-1\n")
                : board(screen, held).map(board -> AnswerCheck.grid(board).toString());
        return added.map(text -> facts.withOutput(facts.stdout() + LABEL + text, facts.stderr()))
                .orElse(facts);
    }

    private Optional<List<Integer>> board(Answer screen, List<Held> held) {
        List<List<Integer>> boards = screen.boards();
        Optional<List<Integer>> shown = boards.stream().filter(this::showsWork).reduce((earlier, later) -> later);
        Optional<List<Integer>> kept = furthest(held, Held.Kind.BOARD);
        if (shown.isEmpty() && kept.isEmpty()) {
            kept = furthest(held, Held.Kind.CANDIDATES);
        }
        // A script may show the board before each pass, and so never the last one.
        return kept.filter(board -> shown.isEmpty() || continues(board, shown.get()))
                .or(() -> shown)
                .filter(board -> boards.isEmpty() || !board.equals(boards.get(boards.size() - 1)))
                // A full board would take back a "no solution", which only a solution may do.
                .filter(board -> screen.claim().isEmpty() || board.contains(Grid.BLANK) || keepsRules(board));
    }

    /** Scripts also keep the board of the pass before, and tables that only look like a board. */
    private Optional<List<Integer>> furthest(List<Held> held, Held.Kind kind) {
        return held.stream()
                .filter(value -> value.kind() == kind)
                .map(Held::values)
                .filter(this::showsWork)
                .max(Comparator.comparing(this::keepsRules)
                        .thenComparing(board -> -AnswerCheck.grid(board).blanks()));
    }

    private boolean showsWork(List<Integer> board) {
        int size = test.puzzle().size();
        return board.size() == size * size
                && board.stream().allMatch(value -> value >= 0 && value <= size)
                && new AnswerCheck(test).recognises(board)
                && !board.equals(AnswerCheck.values(test.puzzle()));
    }

    private boolean keepsRules(List<Integer> board) {
        return continues(board, AnswerCheck.values(test.puzzle()))
                && Rules.repeats(AnswerCheck.grid(board)).isEmpty();
    }

    private static boolean continues(List<Integer> later, List<Integer> earlier) {
        return IntStream.range(0, later.size())
                .allMatch(i -> earlier.get(i) == Grid.BLANK || earlier.get(i).equals(later.get(i)));
    }
}
