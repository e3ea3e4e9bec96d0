import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Scanner;

/** Places naked and hidden singles, and guesses in the tightest cell only when there are none. */
public class Singles {
    private static int size;
    private static int[][] units;

    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(new File(args[0]));
        size = in.nextInt();
        int box = (int) Math.round(Math.sqrt(size));
        units = new int[3 * size][size];
        long[] options = new long[size * size];
        for (int cell = 0; cell < options.length; cell++) {
            int row = cell / size;
            int column = cell % size;
            units[row][column] = cell;
            units[size + column][row] = cell;
            units[2 * size + row / box * box + column / box][row % box * box + column % box] = cell;
            int clue = in.nextInt();
            options[cell] = clue == 0 ? -1L >>> (64 - size) : 1L << (clue - 1);
        }
        long[] solved = solve(options);
        StringBuilder text = new StringBuilder(solved == null ? "-1\n" : "");
        for (int cell = 0; solved != null && cell < solved.length; cell++) {
            text.append(Long.numberOfTrailingZeros(solved[cell]) + 1).append(cell % size == size - 1 ? '\n' : ' ');
        }
        System.out.print(text);
        try (PrintWriter out = new PrintWriter(args[0].replaceFirst("\\.txt$", "Solution.txt"))) {
            out.print(text);
        }
    }

    private static long[] solve(long[] options) {
        if (!infer(options)) {
            return null;
        }
        int tightest = -1;
        for (int cell = 0; cell < options.length; cell++) {
            int count = Long.bitCount(options[cell]);
            if (count > 1 && (tightest < 0 || count < Long.bitCount(options[tightest]))) {
                tightest = cell;
            }
        }
        if (tightest < 0) {
            return options;
        }
        for (long rest = options[tightest]; rest != 0; rest &= rest - 1) {
            long[] guess = options.clone();
            guess[tightest] = Long.lowestOneBit(rest);
            long[] solved = solve(guess);
            if (solved != null) {
                return solved;
            }
        }
        return null;
    }

    /** Narrows the options until nothing changes. False on a contradiction. */
    private static boolean infer(long[] options) {
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int[] unit : units) {
                long placed = 0;
                long once = 0;
                long twice = 0;
                for (int cell : unit) {
                    if (Long.bitCount(options[cell]) == 1) {
                        if ((placed & options[cell]) != 0) {
                            return false;
                        }
                        placed |= options[cell];
                    }
                    twice |= once & options[cell];
                    once |= options[cell];
                }
                if (Long.bitCount(once) < size) {
                    return false;
                }
                for (int cell : unit) {
                    if (Long.bitCount(options[cell]) != 1) {
                        long left = options[cell] & ~placed;
                        left = (left & ~twice) == 0 ? left : left & ~twice;
                        if (left == 0) {
                            return false;
                        }
                        changed |= left != options[cell];
                        options[cell] = left;
                    }
                }
            }
        }
        return true;
    }
}
