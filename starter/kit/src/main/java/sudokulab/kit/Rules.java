package sudokulab.kit;

import java.util.ArrayList;
import java.util.List;

/** Checks a whole board against the rules. A unit is a row, a column or a box; no unit may hold a value twice. */
public final class Rules {
    private Rules() {}

    /** Does the answer keep every clue, fill every cell and repeat no value in a unit? */
    public static boolean solves(Grid puzzle, Grid answer) {
        return puzzle.size() == answer.size() && check(puzzle, answer).isEmpty();
    }

    /** Everything that keeps a board of the puzzle's size from being its solution, the gravest first. */
    public static List<Violation> check(Grid puzzle, Grid answer) {
        List<Violation> violations = new ArrayList<>();
        List<Cell> blanks = new ArrayList<>();
        for (Cell cell : puzzle.cells()) {
            int clue = puzzle.get(cell);
            if (clue != Grid.BLANK && answer.get(cell) != clue) {
                String message = "The clue " + clue + " at " + cell + " became " + answer.get(cell) + ".";
                violations.add(new Violation(Violation.Kind.CHANGED_CLUE, List.of(cell), message));
            } else if (answer.get(cell) == Grid.BLANK) {
                blanks.add(cell);
            }
        }
        violations.addAll(repeats(answer));
        if (!blanks.isEmpty()) {
            String count = blanks.size() == 1 ? "1 cell is blank, at " : blanks.size() + " cells are blank, from ";
            violations.add(new Violation(Violation.Kind.BLANKS_LEFT, blanks, count + blanks.get(0) + "."));
        }
        return violations;
    }

    /** Every value that stands twice in a unit. Blanks break no rule. */
    public static List<Violation> repeats(Grid grid) {
        List<Violation> repeats = new ArrayList<>();
        List<List<Cell>> units = Units.of(grid.size()).all();
        for (int unit = 0; unit < units.size(); unit++) {
            Cell[] seenAt = new Cell[grid.size() + 1];
            for (Cell cell : units.get(unit)) {
                int value = grid.get(cell);
                if (value != Grid.BLANK && seenAt[value] != null) {
                    repeats.add(repeat(grid.size(), unit, value, seenAt[value], cell));
                }
                seenAt[value] = cell;
            }
        }
        return repeats;
    }

    /** For example "Row 4 has two 7s (columns 2 and 9)." */
    private static Violation repeat(int size, int unit, int value, Cell a, Cell b) {
        String two = " " + (unit % size + 1) + " has two " + value + "s (";
        String message = switch (unit / size) {
            case 0 -> "Row" + two + "columns " + (a.column() + 1) + " and " + (b.column() + 1);
            case 1 -> "Column" + two + "rows " + (a.row() + 1) + " and " + (b.row() + 1);
            default -> "Box" + two + a + " and " + b;
        };
        return new Violation(Violation.Kind.REPEATED_VALUE, List.of(a, b), message + ").");
    }
}
