package sudokulab.reference.measure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** An order in which a student's search might take cells and values. */
public record Order(Scan scan, boolean fromBottom, boolean fromRight, boolean valuesDown) {
    /** By rows or columns from each corner, and by boxes from the first or the last cell; values up or down. */
    public static final List<Order> USUAL = usual();

    /** Whether cells are visited row by row, column by column, or box by box. */
    public enum Scan {
        ROWS,
        COLUMNS,
        BOXES
    }

    private static List<Order> usual() {
        List<Order> orders = new ArrayList<>();
        for (Scan scan : Scan.values()) {
            for (int corner : scan == Scan.BOXES ? List.of(0, 3) : List.of(0, 3, 1, 2)) {
                orders.add(new Order(scan, corner >= 2, corner % 2 == 1, false));
                orders.add(new Order(scan, corner >= 2, corner % 2 == 1, true));
            }
        }
        return List.copyOf(orders);
    }

    int[] blanks(CandidateBoard board) {
        int size = board.size;
        return IntStream.range(0, size)
                .flatMap(unit -> Arrays.stream(board.units[scan.ordinal() * size + unit]))
                .map(cell -> flip(cell / size, fromBottom, size) * size + flip(cell % size, fromRight, size))
                .filter(board::isBlank)
                .toArray();
    }

    private static int flip(int index, boolean flipped, int size) {
        return flipped ? size - 1 - index : index;
    }

    /** The candidate that is tried first. */
    long first(long candidates) {
        return valuesDown ? Long.highestOneBit(candidates) : Long.lowestOneBit(candidates);
    }

    /** The candidates that are tried before the given one. */
    long before(long candidate, long candidates) {
        return candidates & (valuesDown ? -candidate << 1 : candidate - 1);
    }

    @Override
    public String toString() {
        return "by " + scan.name().toLowerCase(Locale.ROOT) + " from the " + (fromBottom ? "bottom " : "top ")
                + (fromRight ? "right" : "left") + ", values " + (valuesDown ? "down" : "up");
    }
}
