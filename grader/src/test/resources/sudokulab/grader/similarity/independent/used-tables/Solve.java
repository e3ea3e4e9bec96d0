import java.nio.file.*;
import java.util.*;

class Solve {
    int n, b;
    int[][] g;
    boolean[][] inRow, inCol, inBox;

    void mark(int r, int c, int d, boolean on) {
        inRow[r][d] = inCol[c][d] = inBox[r / b * b + c / b][d] = on;
        g[r][c] = on ? d : 0;
    }

    boolean free(int r, int c, int d) {
        return !(inRow[r][d] || inCol[c][d] || inBox[r / b * b + c / b][d]);
    }

    boolean dfs(int r, int c) {
        if (r == n) return true;
        int nr = c == n - 1 ? r + 1 : r, nc = (c + 1) % n;
        if (g[r][c] != 0) return dfs(nr, nc);
        for (int d = 1; d <= n; d++) {
            if (!free(r, c, d)) continue;
            mark(r, c, d, true);
            if (dfs(nr, nc)) return true;
            mark(r, c, d, false);
        }
        return false;
    }

    String run(Scanner in) {
        n = in.nextInt();
        b = (int) Math.round(Math.sqrt(n));
        g = new int[n][n];
        inRow = new boolean[n][n + 1];
        inCol = new boolean[n][n + 1];
        inBox = new boolean[n][n + 1];
        for (int t = 0; t < n * n; t++) {
            int d = in.nextInt();
            if (d == 0) continue;
            if (!free(t / n, t % n, d)) return "-1";
            mark(t / n, t % n, d, true);
        }
        if (!dfs(0, 0)) return "-1";
        StringJoiner all = new StringJoiner("\n");
        for (int[] row : g) all.add(Arrays.toString(row).replaceAll("[\\[\\],]", ""));
        return all.toString();
    }

    public static void main(String[] a) throws Exception {
        Files.writeString(Path.of(a[0].replace(".txt", "Solution.txt")), new Solve().run(new Scanner(Path.of(a[0]))));
    }
}
