import java.io.*;
import java.util.*;

public class Hw2 {
    public static void main(String[] args) throws IOException {
        String path = args[0];
        Scanner sc = new Scanner(new File(path));
        int len = sc.nextInt();
        int[][] b = new int[len][len];
        int y = 0;
        while (y < len) {
            int x = 0;
            while (x < len) {
                b[y][x] = sc.nextInt();
                x += 1;
            }
            y += 1;
        }
        boolean ok = fill(b);
        PrintWriter pw = new PrintWriter(path.substring(0, path.length() - 4) + "Solution.txt");
        if (!ok) pw.println("-1");
        else
            for (int[] l : b) {
                for (int e : l) pw.print(e + " ");
                pw.println();
            }
        pw.close();
    }

    private static boolean fill(int[][] b) {
        for (int y = 0; y < b.length; ++y)
            for (int x = 0; x < b.length; ++x)
                if (b[y][x] == 0) {
                    int d = 1;
                    while (d <= b.length) {
                        if (fits(b, y, x, d)) {
                            b[y][x] = d;
                            if (fill(b)) return true;
                            b[y][x] = 0;
                        }
                        d++;
                    }
                    return false;
                }
        return true;
    }

    private static boolean fits(int[][] b, int y, int x, int d) {
        int len = b.length;
        int t = 0;
        while (t < len) {
            if (b[y][t] == d || b[t][x] == d) return false;
            t++;
        }
        int s = (int) Math.sqrt(len);
        int x0 = (x / s) * s;
        int y0 = (y / s) * s;
        for (int p = y0; p < y0 + s; ++p) for (int q = x0; q < x0 + s; ++q) if (b[p][q] == d) return false;
        return true;
    }
}
