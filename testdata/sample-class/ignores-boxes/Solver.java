import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Scanner;

/** Checks rows and columns, and forgets the boxes. */
public class Solver {
    static int n;
    static int[] values;

    public static void main(String[] args) throws IOException {
        Scanner scanner = new Scanner(new File(args[0]));
        n = scanner.nextInt();
        values = scanner.tokens().mapToInt(Integer::parseInt).toArray();
        try (PrintStream file = new PrintStream(args[0].replace(".txt", "Solution.txt"))) {
            if (extend(0)) {
                for (int at = 0; at < n * n; at++) {
                    file.print(values[at] + ((at + 1) % n == 0 ? "\n" : " "));
                }
            } else {
                file.println(-1);
            }
        }
    }

    static boolean extend(int at) {
        if (at == n * n) {
            return true;
        } else if (values[at] > 0) {
            return extend(at + 1);
        }
        for (int guess = 1; guess <= n; guess++) {
            boolean free = true;
            for (int k = 0; k < n; k++) {
                free &= values[at - at % n + k] != guess && values[k * n + at % n] != guess;
            }
            values[at] = guess;
            if (free && extend(at + 1)) {
                return true;
            }
            values[at] = 0;
        }
        return false;
    }
}
