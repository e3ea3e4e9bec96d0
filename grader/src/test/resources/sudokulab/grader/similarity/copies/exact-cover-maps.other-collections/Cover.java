import java.io.*;
import java.util.*;

public class Cover {
    public static void main(String[] argv) throws IOException {
        Scanner sc = new Scanner(new FileInputStream(argv[0]));
        int n = sc.nextInt(), s = (int) Math.sqrt(n), nn = n * n;
        Cover engine = new Cover();
        for (int id = 0; id < nn * n; id++) {
            int r = id / nn, c = id / n % n, d = id % n;
            final int[] four = {id / n, nn + r * n + d, 2 * nn + c * n + d, 3 * nn + (r - r % s + c / s) * n + d};
            engine.rows.put(id, four);
            for (int col : four) engine.columns.computeIfAbsent(col, key -> new LinkedHashSet<>()).add(id);
        }
        PrintStream ps = new PrintStream(argv[0].replace(".txt", "Solution.txt"));
        for (int square = 0; square < nn; square++) {
            int id = square * n + sc.nextInt() - 1;
            if (id < square * n) continue;
            if (!engine.columns.get(square).contains(id)) { ps.println(-1); return; }
            engine.take(id);
        }
        if (!engine.solve()) { ps.println(-1); return; }
        Collections.sort(engine.picked);
        for (int id : engine.picked) ps.print(id % n + 1 + (id / n % n + 1 < n ? " " : "\n"));
    }

    private boolean solve() {
        if (columns.isEmpty()) return true;
        for (int row : new TreeSet<>(Collections.min(columns.values(), (p, q) -> p.size() - q.size()))) {
            Stack<Set<Integer>> undo = take(row);
            if (solve()) return true;
            giveBack(undo);
        }
        return false;
    }

    private void giveBack(Stack<Set<Integer>> trail) {
        int[] mine = rows.get(picked.pop());
        for (int i = 3; i >= 0; i--) {
            columns.put(mine[i], trail.pop());
            for (int r2 : columns.get(mine[i]))
                for (int c2 : rows.get(r2))
                    if (c2 != mine[i]) columns.get(c2).add(r2);
        }
    }

    Map<Integer, Set<Integer>> columns = new TreeMap<>();
    Map<Integer, int[]> rows = new TreeMap<>();
    Stack<Integer> picked = new Stack<>();

    Stack<Set<Integer>> take(int row) {
        Stack<Set<Integer>> trail = new Stack<>();
        for (int col : rows.get(row)) {
            for (int r2 : columns.get(col))
                for (int c2 : rows.get(r2))
                    if (c2 != col) columns.get(c2).remove(r2);
            trail.push(columns.remove(col));
        }
        picked.push(row);
        return trail;
    }
}
