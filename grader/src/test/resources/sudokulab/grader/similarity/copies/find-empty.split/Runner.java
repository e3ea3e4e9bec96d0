import java.io.*;
import java.util.Arrays;

public class Runner {
    static int n = 0;
    static int root = 0;
    static int[][] grid;

    public static void main(String[] args) {
        try (BufferedReader in = new BufferedReader(new FileReader(args[0]))) {
            n = Integer.parseInt(in.readLine().strip());
            root = (int) Math.sqrt(n);
            grid = new int[n][];
            for (int r = 0; r < n; r++) {
                grid[r] = Arrays.stream(in.readLine().strip().split("\\s+")).mapToInt(Integer::parseInt).toArray();
            }
            PrintStream out = new PrintStream(args[0].replace(".txt", "") + "Solution.txt");
            if (Engine.run()) {
                dump(out);
            } else {
                out.print(-1);
            }
        } catch (IOException e) {
            System.out.println("Could not open " + args[0]);
        }
    }

    static void dump(PrintStream out) {
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                out.printf("%d ", grid[r][c]);
            }
            out.println();
        }
    }
}
