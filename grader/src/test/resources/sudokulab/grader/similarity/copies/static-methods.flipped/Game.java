import java.io.*;
import java.util.Scanner;

public class Game {
    private static int dim;
    private static int[][] m;

    private static boolean canPut(int a, int b, int val) {
        int w = (int) Math.sqrt(dim);
        int b0 = b - b % w;
        int a0 = a - a % w;
        for (int p = 0; w > p; p++)
            for (int q = 0; w > q; q++)
                if (val == m[a0 + p][b0 + q]) return false;
        for (int p = 0; dim > p; p++) if (val == m[p][b]) return false;
        for (int q = 0; dim > q; q++) if (val == m[a][q]) return false;
        return true;
    }

    private static boolean attempt(int a, int b) {
        if (dim == b) { a += 1; b = 0; }
        if (dim == a) return true;
        if (0 != m[a][b]) return attempt(a, b + 1);
        for (int val = 1; val <= dim; val += 1)
            if (canPut(a, b, val)) {
                m[a][b] = val;
                if (attempt(a, b + 1)) return true;
                m[a][b] = 0;
            }
        return false;
    }

    public static void main(String[] argv) throws FileNotFoundException {
        Scanner src = new Scanner(new File(argv[0]));
        dim = src.nextInt();
        m = new int[dim][dim];
        for (int p = 0; p < dim; p++) for (int q = 0; q < dim; q++) m[p][q] = src.nextInt();
        src.close();
        PrintWriter dst = new PrintWriter(argv[0].replace(".txt", "Solution.txt"));
        if (!attempt(0, 0)) dst.println(-1);
        else
            for (int p = 0; p < dim; p++) {
                for (int q = 0; q < dim; q++) dst.print(m[p][q] + " ");
                dst.println();
            }
        dst.close();
    }
}
