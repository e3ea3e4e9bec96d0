package sudokulab.reference.hp41;

import java.math.BigDecimal;
import java.util.stream.IntStream;
import sudokulab.kit.Grid;

/**
 * The calculator's program GRID: shuffles one fixed solution, then blanks cells until enough are gone.
 *
 * @param puzzle solvable, and often in many ways
 * @param solution the shuffled grid, which the calculator keeps
 */
public record GridProgram(Grid puzzle, Grid solution) {
    private static final String START = "798642315" + "415973628" + "362185974" + "674528193" + "521739486"
            + "839461752" + "943857261" + "186294537" + "257316849";

    /** GRID(clues, seed), for 1 to 81 clues. */
    public static GridProgram run(int clues, BigDecimal seed) throws UnusableSeed {
        if (clues < 1 || clues > 81) {
            throw new IllegalArgumentException("A puzzle has 1 to 81 clues, not " + clues + ".");
        }
        CalculatorRandom draws = new CalculatorRandom(seed);
        int[] rows = IntStream.range(0, 9).toArray();
        int[] columns = rows.clone();
        for (int round = 0; round < 5; round++) {
            swapInEachThird(rows, draws);
            swapInEachThird(columns, draws);
        }
        Grid solution = Grid.of(IntStream.range(0, 81)
                .map(cell -> START.charAt(rows[cell / 9] * 9 + columns[cell % 9]) - '0')
                .toArray());
        Grid puzzle = solution.copy();
        for (int row = 8; 81 - puzzle.blanks() > clues; row = (row + 8) % 9) {
            blankOne(puzzle, row, draws);
        }
        return new GridProgram(puzzle, solution);
    }

    private static void swapInEachThird(int[] lines, CalculatorRandom draws) throws UnusableSeed {
        for (int first = 6; first >= 0; first -= 3) {
            int a = draws.draw(3);
            int b = draws.drawUntil(3, drawn -> drawn != a);
            int line = lines[first + a];
            lines[first + a] = lines[first + b];
            lines[first + b] = line;
        }
    }

    /** Rows lose their clues in step, so the original's check for an empty row never fires. */
    private static void blankOne(Grid puzzle, int row, CalculatorRandom draws) throws UnusableSeed {
        puzzle.set(row, draws.drawUntil(9, column -> puzzle.get(row, column) != Grid.BLANK), Grid.BLANK);
    }
}
