import java.io.*;
import java.util.*;

public class MaskSolver {
    private final int size, box;
    private final long everything;
    private final long[] rowUsed, colUsed, boxUsed;
    private final int[] values, blanks;
    private int blankCount;

    MaskSolver(int size) {
        this.size = size;
        values = new int[size * size];
        blanks = new int[size * size];
        rowUsed = new long[size];
        colUsed = new long[size];
        boxUsed = new long[size];
        everything = (1L << size) - 1;
        box = (int) Math.sqrt(size);
    }

    public static void main(String[] args) throws IOException {
        Scanner scan = new Scanner(new File(args[0]));
        MaskSolver m = new MaskSolver(scan.nextInt());
        m.read(scan);
        List<String> lines = new ArrayList<>();
        if (m.search(0)) {
            for (int from = 0; from < m.values.length; from += m.size) {
                StringBuilder line = new StringBuilder();
                for (int v : Arrays.copyOfRange(m.values, from, from + m.size)) line.append(v).append(' ');
                lines.add(line.toString());
            }
        } else {
            lines.add("-1");
        }
        java.nio.file.Files.write(new File(args[0].replace(".txt", "Solution.txt")).toPath(), lines);
    }

    void read(Scanner scan) {
        for (int at = 0; at < size * size; at++) {
            values[at] = scan.nextInt();
            if (values[at] == 0) {
                blanks[blankCount++] = at;
            } else {
                toggle(at, 1L << (values[at] - 1));
            }
        }
    }

    boolean search(int level) {
        if (level == blankCount) {
            return true;
        }
        int fewest = 1000;
        int best = level;
        for (int j = level; j < blankCount && fewest > 1; j++) {
            int howMany = Long.bitCount(candidates(blanks[j]));
            if (howMany < fewest) {
                best = j;
                fewest = howMany;
            }
        }
        int at = blanks[best];
        blanks[best] = blanks[level];
        blanks[level] = at;
        long rest = candidates(at);
        while (rest != 0) {
            long lowest = rest & -rest;
            values[at] = Long.numberOfTrailingZeros(lowest) + 1;
            toggle(at, lowest);
            if (search(level + 1)) {
                return true;
            }
            toggle(at, lowest);
            rest &= rest - 1;
        }
        return false;
    }

    void toggle(int at, long mask) {
        int row = at / size;
        int col = at % size;
        boxUsed[box * (row / box) + col / box] ^= mask;
        colUsed[col] ^= mask;
        rowUsed[row] ^= mask;
    }

    long candidates(int at) {
        int row = at / size;
        int col = at % size;
        return everything & ~(rowUsed[row] | colUsed[col] | boxUsed[box * (row / box) + col / box]);
    }
}
