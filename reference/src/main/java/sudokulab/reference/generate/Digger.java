package sudokulab.reference.generate;

import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;
import sudokulab.reference.measure.Singles;
import sudokulab.reference.measure.Solutions;

/** Removes clues from boards ("digs holes"), in random order. Every method leaves its argument as it was. */
record Digger(SeededRandom random) {
    /** Removes each clue in turn, and puts it back unless the board still passes the test. */
    Grid digWhile(Grid board, Predicate<Grid> test) {
        return dig(board, random.shuffled(clues(board)), 0, (dug, blank) -> test.test(dug));
    }

    /** Removes every clue that the logic can find again, so the logic ends where it ended before. */
    Grid digWithin(Grid board, Singles logic) {
        return dig(board, random.shuffled(clues(board)), 0, logic::finds);
    }

    /** Removes the clues that the logic can find again from the rim inwards, so that few clues stand where a search begins. */
    Grid digFromRim(Grid board, Singles logic) {
        int last = board.size() - 1;
        List<Cell> clues = random.shuffled(clues(board));
        clues.sort(Comparator.comparingInt(cell ->
                Math.min(Math.min(cell.row(), last - cell.row()), Math.min(cell.column(), last - cell.column()))));
        return dig(board, clues, 0, logic::finds);
    }

    /** Removes clues until that many are left, or none can go. Those in {@code kept} stay. */
    Grid digTo(Grid board, int clues, List<Cell> kept) {
        return dig(
                board,
                random.shuffled(clues(board)),
                clues,
                (dug, blank) ->
                        !kept.contains(blank) && Solutions.count(dug, 2, 200).areExactly(1));
    }

    private static Grid dig(Grid board, List<Cell> clues, int fewestClues, BiPredicate<Grid, Cell> mayStayBlank) {
        Grid dug = board.copy();
        int left = clues.size();
        for (int i = 0; i < clues.size() && left > fewestClues; i++) {
            Cell cell = clues.get(i);
            dug.set(cell, Grid.BLANK);
            if (mayStayBlank.test(dug, cell)) {
                left--;
            } else {
                dug.set(cell, board.get(cell));
            }
        }
        return dug;
    }

    /** Gives one clue a random value that repeats no other clue. It may be the value that it had. */
    Grid changeAClue(Grid puzzle) {
        while (true) {
            Grid changed = puzzle.copy();
            changed.set(random.oneOf(clues(puzzle)), random.between(1, puzzle.size()));
            if (Rules.repeats(changed).isEmpty()) {
                return changed;
            }
        }
    }

    static List<Cell> clues(Grid board) {
        return board.cells().stream()
                .filter(cell -> board.get(cell) != Grid.BLANK)
                .toList();
    }
}
