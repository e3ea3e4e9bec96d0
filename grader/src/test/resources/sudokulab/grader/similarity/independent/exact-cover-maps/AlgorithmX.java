import java.io.*;
import java.util.*;

public class AlgorithmX {
    Map<Integer, Set<Integer>> needs = new HashMap<>();
    Map<Integer, int[]> meets = new HashMap<>();
    Stack<Integer> chosen = new Stack<>();

    Stack<Set<Integer>> select(int choice) {
        Stack<Set<Integer>> removed = new Stack<>();
        for (int need : meets.get(choice)) {
            for (int rival : needs.get(need))
                for (int other : meets.get(rival))
                    if (other != need) needs.get(other).remove(rival);
            removed.push(needs.remove(need));
        }
        chosen.push(choice);
        return removed;
    }

    void deselect(Stack<Set<Integer>> removed) {
        int[] mine = meets.get(chosen.pop());
        for (int i = 3; i >= 0; i--) {
            needs.put(mine[i], removed.pop());
            for (int rival : needs.get(mine[i]))
                for (int other : meets.get(rival))
                    if (other != mine[i]) needs.get(other).add(rival);
        }
    }

    boolean cover() {
        if (needs.isEmpty()) return true;
        for (int choice : new TreeSet<>(Collections.min(needs.values(), (p, q) -> p.size() - q.size()))) {
            Stack<Set<Integer>> undo = select(choice);
            if (cover()) return true;
            deselect(undo);
        }
        return false;
    }

    public static void main(String[] argv) throws IOException {
        Scanner input = new Scanner(new FileInputStream(argv[0]));
        int n = input.nextInt(), s = (int) Math.sqrt(n), nn = n * n;
        AlgorithmX x = new AlgorithmX();
        for (int id = 0; id < nn * n; id++) {
            int r = id / nn, c = id / n % n, d = id % n;
            int[] four = {id / n, nn + r * n + d, 2 * nn + c * n + d, 3 * nn + (r - r % s + c / s) * n + d};
            x.meets.put(id, four);
            for (int need : four) x.needs.computeIfAbsent(need, key -> new HashSet<>()).add(id);
        }
        PrintStream file = new PrintStream(argv[0].replace(".txt", "Solution.txt"));
        for (int square = 0; square < nn; square++) {
            int id = square * n + input.nextInt() - 1;
            if (id < square * n) continue;
            if (!x.needs.get(square).contains(id)) { file.println(-1); return; }
            x.select(id);
        }
        if (!x.cover()) { file.println(-1); return; }
        Collections.sort(x.chosen);
        for (int id : x.chosen) file.print(id % n + 1 + (id / n % n + 1 < n ? " " : "\n"));
    }
}
