import java.nio.file.*;
import java.util.*;

public class Tables {
    private int size;
    private int sub;
    private int[][] board;
    private boolean[][] rows;
    private boolean[][] cols;
    private boolean[][] subs;
    private long steps = 0;
    private static final boolean DEBUG = false;

    public static void main(String[] args) throws Exception {
        System.out.println("Starting");
        Files.writeString(Path.of(args[0].replace(".txt", "Solution.txt")), new Tables().process(new Scanner(Path.of(args[0]))));
    }

    private String process(Scanner sc) {
        this.size = sc.nextInt();
        this.sub = (int) Math.round(Math.sqrt(size));
        this.subs = new boolean[size][size + 1];
        this.rows = new boolean[size][size + 1];
        this.cols = new boolean[size][size + 1];
        this.board = new int[size][size];
        int unused = 0;
        for (int i = 0; i < size * size; i++) {
            int num = sc.nextInt();
            unused++;
            if (num == 0) continue;
            if (!available(i / size, i % size, num)) return "-1";
            toggle(i / size, i % size, num, true);
        }
        if (DEBUG) System.out.println("read " + unused);
        if (!recurse(0, 0)) return "-1";
        StringJoiner text = new StringJoiner("\n");
        for (int[] line : board) text.add(Arrays.toString(line).replaceAll("[\\[\\],]", ""));
        return text.toString();
    }

    private int countFilled() {
        int total = 0;
        for (int[] line : board) for (int x : line) total += x > 0 ? 1 : 0;
        return total;
    }

    private boolean recurse(int y, int x) {
        steps++;
        if (y == size) return true;
        int nextY = x == size - 1 ? y + 1 : y;
        int nextX = (x + 1) % size;
        if (DEBUG) System.out.println(countFilled());
        if (board[y][x] != 0) return recurse(nextY, nextX);
        for (int num = 1; num <= size; num++) {
            if (!available(y, x, num)) continue;
            toggle(y, x, num, true);
            steps++;
            if (recurse(nextY, nextX)) return true;
            toggle(y, x, num, false);
        }
        return false;
    }

    private boolean available(int y, int x, int num) {
        return !(rows[y][num] || cols[x][num] || subs[y / sub * sub + x / sub][num]);
    }

    private void toggle(int y, int x, int num, boolean state) {
        board[y][x] = state ? num : 0;
        rows[y][num] = cols[x][num] = subs[y / sub * sub + x / sub][num] = state;
    }
}
