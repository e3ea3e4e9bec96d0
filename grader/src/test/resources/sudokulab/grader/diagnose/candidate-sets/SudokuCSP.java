import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Backtracking with the minimum remaining values heuristic.
 * Keeps a set of the used numbers for each row, column and box.
 */
public class SudokuCSP {
    private final int n;
    private final int root;
    private final int[][] values;
    private final List<Set<Integer>> rows = new ArrayList<>();
    private final List<Set<Integer>> cols = new ArrayList<>();
    private final List<Set<Integer>> boxes = new ArrayList<>();

    SudokuCSP(List<String> lines) {
        n = Integer.parseInt(lines.get(0).trim());
        root = (int) Math.round(Math.sqrt(n));
        values = new int[n][n];
        for (int k = 0; k < n; k++) {
            rows.add(new HashSet<>());
            cols.add(new HashSet<>());
            boxes.add(new HashSet<>());
        }
        for (int i = 0; i < n; i++) {
            String[] tokens = lines.get(i + 1).trim().split(" +");
            for (int j = 0; j < n; j++) {
                int clue = Integer.parseInt(tokens[j]);
                if (clue != 0) assign(i, j, clue);
            }
        }
    }

    int boxIndex(int r, int c) {
        return (r / root) * root + c / root;
    }

    void assign(int r, int c, int v) {
        values[r][c] = v;
        rows.get(r).add(v);
        cols.get(c).add(v);
        boxes.get(boxIndex(r, c)).add(v);
    }

    void unassign(int r, int c, int v) {
        values[r][c] = 0;
        rows.get(r).remove(v);
        cols.get(c).remove(v);
        boxes.get(boxIndex(r, c)).remove(v);
    }

    List<Integer> domain(int r, int c) {
        List<Integer> result = new ArrayList<>();
        for (int v = 1; v < n + 1; v++) {
            boolean used = rows.get(r).contains(v)
                    || cols.get(c).contains(v)
                    || boxes.get(boxIndex(r, c)).contains(v);
            if (!used) result.add(v);
        }
        return result;
    }

    boolean search() {
        int bestRow = -1, bestCol = -1;
        List<Integer> best = null;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (values[r][c] != 0) continue;
                List<Integer> options = domain(r, c);
                if (best == null || options.size() < best.size()) {
                    best = options;
                    bestRow = r;
                    bestCol = c;
                }
            }
        }
        if (best == null) return true;
        for (int option : best) {
            assign(bestRow, bestCol, option);
            if (search()) return true;
            unassign(bestRow, bestCol, option);
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        String input = args[0];
        SudokuCSP csp = new SudokuCSP(Files.readAllLines(Paths.get(input)));
        List<String> output = new ArrayList<>();
        if (!csp.search()) {
            output.add("-1");
        } else {
            for (int[] row : csp.values) {
                String line = "";
                for (int v : row) line += v + " ";
                output.add(line.trim());
            }
        }
        output.forEach(System.out::println);
        Files.write(Paths.get(input.substring(0, input.lastIndexOf('.')) + "Solution.txt"), output);
    }
}
