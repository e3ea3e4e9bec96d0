package sudokulab.csse413;

import static org.junit.jupiter.api.Assertions.fail;

import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;
import sudokulab.kit.Solver;
import sudokulab.kit.Violation;

/** The boards that the tests use, and checks that show them when they fail. Any valid solution passes. */
final class Boards {
    /** Small boards come first, so that a failure is shown on the smallest board that has it. */
    static final List<Integer> SIZES = List.of(4, 9, 16);

    static final String FOUR_FULL = "1234 3412 2143 4321";

    /** The 1 that fits the first blank is wrong. */
    static final String FOUR_WRONG_TURN = "0042 0410 4321 0034";

    /** AC-3 does not finish it, and the first guess is wrong. */
    static final String FOUR_NEEDS_GUESS = "0003 0004 0002 2401";

    /** Every blank has a candidate, and yet there is no solution. Elimination shows that. */
    static final String FOUR_UNSOLVABLE = "0401 1024 0002 2143";

    /** Two clues break the rules. */
    static final String FOUR_CLASH = "1100 0000 0000 0000";

    /** Only a search shows that it has no solution. */
    static final String FOUR_HARD_UNSOLVABLE = "0200 0032 2003 3000";

    /** The handout's worked example. */
    static final String EXAMPLE =
            "360020089 000361000 000000000 803000602 400603007 607000108 000000000 000418000 970030014";

    /** Elimination alone finishes it. */
    static final String EASY =
            "000300050 005406002 270010360 704230000 510000037 000047901 046090015 100608700 050004000";

    /** Hidden singles finish it, and elimination alone does not. */
    static final String HIDDEN =
            "601000000 000000008 030000040 350100692 000600000 100000530 207000004 004007003 000900060";

    /** Every method here has to guess. */
    static final String HARD =
            "070400059 001000600 008000000 000500702 480006000 500020040 000080027 000050000 006073400";

    /** Plain backtracking can take over 27,000 guesses on it. With inference, a few are enough. */
    static final String FEW_GUESSES =
            "000000304 430275009 000630050 100050043 600000008 008400210 206000870 007900000 000020060";

    /** Twice as many guesses as AC-3 or dancing links can need on that board, however they break ties. */
    static final int MOST_GUESSES = 24;

    /** The easy board with one more clue, which is wrong though it repeats no value. */
    static final String UNSOLVABLE =
            "600300050 005406002 270010360 704230000 510000037 000047901 046090015 100608700 050004000";

    /** The hard board with a wrong clue. Only a search shows that it has no solution. */
    static final String HARD_UNSOLVABLE =
            "070400059 051000600 008000000 000500702 480006000 500020040 000080027 000050000 006073400";

    /** AC-3 finishes it with no guess. */
    static final String SIXTEEN = """
             0  0  0  0  0  0  0  0  0  0  0  0  0  0 15  0
             4  9  0  8  1  0 11  0  0  0  0  0  0  5 13 14
            15  0 16  0  8  0 12  0  0  0  0  0  0  0  4  0
             0  2  0 12 15  6  0  5  1  0  4 16  7  0  9  0
             0  0  6  0  0  0 14  0 15  0  0  0  0 13  2 12
             0  0 10  0  0  0  0  2  9  0  0  8  0  0  0  3
             0  0  0  0 13  0  0  0  0  0  0  4  5  0  0  0
            14  0 12  0  0  1  3  0  0 10  2  0  6  0  0  4
             0  0  0  0  0  0  0  0 16 14  0  6  0  3  7  0
             6  0  0 10  0 14  0  0  7  0  0  0  0  0  1  2
             0  0  0  0  2 16  0  3  0 13  1  0  9  6  0 10
             8  0  0 15  0  7  1 10  3  2  0 12  0 11  0  5
             0  0  4  0 16  0  0  0  0  0  0  0  0 14  0 13
             0 14  0  1  7  5  0  4  0  9  0  2  8 10 16  0
             0  8  5  0  0  2  0  0  0  0  0 10  0  0  3  0
             0  7  0 11  0 13  0  0  6  8  3  0  0  0  0  0
            """;

    /** Hidden singles finish it with no guess. */
    static final String TWENTY_FIVE = """
             0  0  0  0  0  3 21  6  0  5  0  0  8  9  0  0 14 15  0 19 20  0 23  0  0
            14  0  8  0 15  0  0  9  0  0  0  0 17  0  0  0 21  0 24  0  0  3  5  0  0
             0  0  1  0  0 19  0  0 16 17  0  0  0  0  0  0  0  7  0 20  0  0  0 15  0
            12  0  0  0  0  2  0  0 13  0  5  0  0  0 22  0  6  0  0 23  1  0  0  0  0
             0  0 23  0  0 22  7  0  0  0  0  0  0 24  0  0  4  9  0 12 13  0  0  0  0
             0 22  0  0  0  0 10  0 11  0 23  2  0  0  0 24  0 17  0  0 25 19  0 21  0
            23  0  0 13  0  0  0  0  0  0 20  0 11  0 21  0  1  4 14  3  0  0  0  5  0
             0  0  6  0 12 21  0  0  0  9  0 25  0  8  1 18  0  0  0  0  0  0  0 22  0
            19  0  0  0 17  0  4  0  0  0  0  0  7 14  0  0  0  0  0  6 10  9  0  8  0
             4  0 18  7  0 13  6 14 24  0  0 10  0  5  0 22  0  0  0  9  0  0  2  0 16
             0  0  0  0  0  0  0  0  8  0 13  0 20  0  0  0 22  0  0 17 21  0 25 16  9
             0  6  0  0  5  0  0  0 19  0  0 23 22  0  3  0  0  0  0 10 12  0  0  0  0
            18  0  0 11  0  0 23 24 25 22  0 15  2  0  0  0  3  0  0  0  0 13 19  0  0
             0  0  0 15  8  0 13  0  1  0 21  0  0  0  0  0  0 23  0  5  0 17  3  0 18
            25 16  0  0  9  5  0  0  0  4 19 17  0  0 12  7  2  0 21  0  6  0  0 14  0
             2  0  3  0  0  0  0 17  6  0  0 12  0  0  4  0 25  0  7  0 18  0 20 19  8
             0  0  0  0  1 14 12 16  0 23  0  0  0  0 13  9 17 18  0 11  3 10  0 25  0
            16  0  0 12  0  0 20 11  0  0  0  1  0 15  2  4  0  0  0 21  0  0  0  0  0
            22 19  0 20 13 18  0  0  0  0  0  0 23 17  0  5 24 10  0  8  0  0  1  4  0
             9  0  5  0  0  0  0  1  0  0  7  0 10 25 24  6 12  2  0 14 16  0 13  0 11
             0  8  0  0  3  7  0 21  0  0 15  0 16 12  0  0  0  0  0 24 22  0 14  0 20
             0 18  2 22  0 10 11  0  0  0 25  0  0  0  0  8  0  0 19 16  0  0  6  0  4
             0  1 16 17 19  0  0  0 18  0  4  0 24 13  6  0  0 21  9 22  0  5 15  0  3
             5 21  0  0 20 25 19  0  0  0  8  0  0  0  0  0 18  0  0  0  0  2  0 17  0
             0  0 15  0  0  0  8  4  3 14 22  0  5  0 18  0 13  0  1  0  0  0 16  0 10
            """;

    /** The board that the running test is about. "check" shows it if your code crashes or never ends. */
    static volatile Grid latest;

    private Boards() {}

    /** Reads a small board as rows of digits, or a large one as lines of numbers. */
    static Grid board(String text) {
        String[] values = text.contains("\n")
                ? text.strip().split("\\s+")
                : text.replace(" ", "").split("");
        return Grid.of(Arrays.stream(values).mapToInt(Integer::parseInt).toArray());
    }

    /** A copy of the board, to give to your code. */
    static Grid trying(Grid board) {
        latest = board;
        return board.copy();
    }

    /** The board as text, with a * before each of these cells. "check" draws them circled. */
    static String marking(Grid board, List<Cell> cells) {
        Iterator<Cell> inOrder = board.cells().iterator();
        return Pattern.compile(" (?=[.\\d])")
                .matcher(board.toString())
                .replaceAll(space -> cells.contains(inOrder.next()) ? "*" : " ");
    }

    /** Your board as text, marked wherever it differs from the expected one. */
    static String markingDifferences(Grid yours, Grid expected) {
        return marking(
                yours,
                yours.cells().stream()
                        .filter(cell -> yours.size() == expected.size() && yours.get(cell) != expected.get(cell))
                        .toList());
    }

    /** Your answer as text, marked where it first fails to solve the puzzle. */
    static String markingFault(Grid puzzle, Grid answer) {
        return marking(
                answer,
                Rules.check(puzzle, answer).stream()
                        .findFirst()
                        .map(Violation::cells)
                        .orElse(List.of()));
    }

    /** Fails the test unless the condition holds. Each %s of the message stands for one of the values. */
    static void expect(boolean condition, String message, Object... values) {
        if (!condition) {
            fail(message.formatted(values));
        }
    }

    /** The hint is a question to ask yourself if you find no solution. */
    static void expectSolves(Solver solver, Grid puzzle, String hint) {
        Optional<Grid> answer = solver.solve(trying(puzzle));
        expect(answer.isPresent(), "This puzzle has a solution, but you found none:\n%s%s", puzzle, hint);
        List<Violation> faults = Rules.check(puzzle, answer.get());
        if (!faults.isEmpty()) {
            fail("For the puzzle\n" + puzzle + "you gave\n"
                    + markingFault(puzzle, answer.get())
                    + faults.get(0).message());
        }
    }

    static void expectFewGuesses(int guesses) {
        expect(
                guesses <= MOST_GUESSES,
                "Your search made %s guesses on\n%sbut no correct one needs more than %s. Does it try things twice?",
                guesses,
                board(FEW_GUESSES),
                MOST_GUESSES);
    }

    static void expectNoSolution(Solver solver, Grid puzzle) {
        solver.solve(trying(puzzle))
                .ifPresent(answer -> fail(
                        "This puzzle has no solution:\n" + puzzle + "But you gave\n" + markingFault(puzzle, answer)));
    }
}
