import java.io.*;
import java.util.*;

public class Sudoku {
    static int n, k;
    static int[] a;

    static boolean ok(int p, int v) {
        for (int q = 0; q < n * n; q++) {
            if (a[q] != v || q == p) continue;
            if (q / n == p / n || q % n == p % n) return false;
            if (q / n / k == p / n / k && q % n / k == p % n / k) return false;
        }
        return true;
    }

    static boolean go(int p) {
        if (p == a.length) return true;
        if (a[p] > 0) return ok(p, a[p]) && go(p + 1);
        for (a[p] = n; a[p] > 0; a[p]--)
            if (ok(p, a[p]) && go(p + 1)) return true;
        return false;
    }

    public static void main(String[] args) throws Exception {
        Scanner s = new Scanner(new FileReader(args[0]));
        n = s.nextInt();
        while (k * k < n) k++;
        a = new int[n * n];
        for (int i = 0; s.hasNextInt(); i++) a[i] = s.nextInt();
        String res = "-1";
        if (go(0)) {
            res = "";
            for (int i = 0; i < a.length; i++) res += a[i] + ((i + 1) % n == 0 ? "\n" : " ");
        }
        FileWriter w = new FileWriter(args[0].replaceAll("\\.txt$", "") + "Solution.txt");
        w.write(res);
        w.close();
    }
}
