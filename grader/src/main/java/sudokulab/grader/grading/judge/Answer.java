package sudokulab.grader.grading.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a text says about a puzzle: the boards in it, and its claims that there is no solution, in their order. */
record Answer(List<Statement> statements) {
    private static final Pattern CLAIM = Pattern.compile("(?i)^\\W*-1\\W*$|[:=]\\s*-1\\s*$"
            + "|\\bno\\s+(valid\\s+|possible\\s+)?(solutions?|answers?)\\b(?!\\s+(file|yet))"
            + "|\\b(un|in|not\\s+|isn't\\s+)sol(v|u)e?a?ble\\b(?!\\s*[:=?]\\s*(false|no))|\\b(impossible|infeasible|unsatisfiable)\\b"
            + "|\\bcontradict(?!\\w*+[\\w ]{0,20}[:=]\\s*\\d)|\\b(cannot|can\\s*not|can't|could\\s+not|couldn't|unable\\s+to|failed\\s+to)\\s+(be\\s+)?"
            + "(solve|find\\s+(a|any)\\s+(valid\\s+)?solution)|\\bsolution\\s+((does\\s+not|doesn't)\\s+exist|(was\\s+)?not\\s+found)"
            + "|(?<![\\d.,])\\b0\\s+solutions?\\b|\\bsolutions(\\s+found)?\\s*[:=]\\s*0\\s*$"
            + "|\\b(does\\s+not|doesn't)\\s+have\\s+(a|any)\\s+solution|\\bsol(vable|ved)\\W+(false|no)\\b"
            + "|^\\W*(false|fail(ed|ure)?)\\W*$|\\b(invalid|inconsistent)\\s+(puzzle|board|sudoku|grid)\\b(?!\\s+(size|file|format))"
            + "|\\b(puzzle|board|sudoku|grid)\\s+is\\s+(invalid|inconsistent|not\\s+valid)\\b");

    /** Words that are a claim when they are all that a solution file holds, but not among a program's chatter. */
    private static final Pattern TERSE_CLAIM = Pattern.compile("(?i)\\W*(none|null|unsolved)\\W*");

    /** One thing that a text says. */
    sealed interface Statement {}

    /** A board, row after row. Its values may be out of range. */
    record Board(List<Integer> values) implements Statement {}

    /** "There is no solution", in whatever words. */
    record Claim(String words) implements Statement {}

    /** Reads a file, which is meant to hold nothing but the answer. */
    static Answer inFile(String text, int size) {
        Answer answer = inOutput(text, size);
        List<Integer> numbers = answer.statements.isEmpty() ? Rows.numbers(text) : List.of();
        int extra = numbers.size() - size * size;
        if (extra == 0 || (extra == 1 && numbers.get(0) == size)) {
            return new Answer(List.of(new Board(numbers.subList(extra, numbers.size()))));
        }
        return TERSE_CLAIM.matcher(text).matches() ? new Answer(List.of(new Claim(text.strip()))) : answer;
    }

    /** Reads what a program printed. Rows that follow each other, with at most ruled lines between, make boards. */
    static Answer inOutput(String text, int size) {
        List<Statement> statements = new ArrayList<>();
        List<Integer> rows = new ArrayList<>();
        for (String line : text.lines().toList()) {
            List<Integer> values = Rows.values(line, size);
            if (values.isEmpty() && !Rows.isRule(line)) {
                addBoards(rows, size, statements);
                if (isClaim(line)) {
                    statements.add(new Claim(line.strip()));
                }
            }
            rows.addAll(values);
        }
        addBoards(rows, size, statements);
        return new Answer(statements);
    }

    static boolean isClaim(String line) {
        return CLAIM.matcher(line).find();
    }

    /** This answer without the claims whose words are not to count. */
    Answer without(Predicate<String> words) {
        return new Answer(statements.stream()
                .filter(statement -> !(statement instanceof Claim claim && words.test(claim.words())))
                .toList());
    }

    /** The words of every claim, also of one that a board follows. */
    Stream<String> claims() {
        return statements.stream().filter(Claim.class::isInstance).map(claim -> ((Claim) claim).words());
    }

    List<List<Integer>> boards() {
        return statements.stream()
                .filter(Board.class::isInstance)
                .map(statement -> ((Board) statement).values())
                .toList();
    }

    /** The last claim, unless a full board follows it: programs say "no solution" of branches too. */
    Optional<Claim> claim() {
        for (int i = statements.size() - 1; i >= 0; i--) {
            if (statements.get(i) instanceof Claim claim) {
                return Optional.of(claim);
            } else if (!((Board) statements.get(i)).values().contains(0)) {
                break;
            }
        }
        return Optional.empty();
    }

    /** Counts from the end: what comes first may be a heading of column numbers, or a board that was cut short. */
    private static void addBoards(List<Integer> rows, int size, List<Statement> statements) {
        int cells = size * size;
        for (int start = rows.size() % cells; start < rows.size(); start += cells) {
            statements.add(new Board(List.copyOf(rows.subList(start, start + cells))));
        }
        rows.clear();
    }
}
