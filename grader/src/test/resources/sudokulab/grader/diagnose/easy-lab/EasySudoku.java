import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Scanner;

public class EasySudoku {
    public static final int N = 9;

    public static void main(String[] args) throws IOException {
        Scanner input = new Scanner(new File(args[0]));
        input.nextLine(); // skip the size
        int[][] puzzle = new int[N][N];
        for (int i = 0; i < N * N; i++) {
            puzzle[i / N][i % N] = input.nextInt();
        }
        PrintStream output = new PrintStream(args[0].split("\\.")[0] + "Solution.txt");

        boolean changed;
        do {
            changed = false;
            int[][] next = new int[N][N];
            for (int row = 0; row < N; row++) {
                for (int col = 0; col < N; col++) {
                    next[row][col] = puzzle[row][col];
                    if (puzzle[row][col] == 0) {
                        boolean[] taken = findTaken(puzzle, row, col);
                        int count = 0;
                        int last = 0;
                        for (int digit = 1; digit <= N; digit++) {
                            if (!taken[digit]) {
                                count++;
                                last = digit;
                            }
                        }
                        if (count == 0) {
                            output.println("-1");
                            return;
                        } else if (count == 1) {
                            next[row][col] = last;
                            changed = true;
                        }
                    }
                }
            }
            puzzle = next;
            if (hasRepeat(puzzle)) {
                output.println("-1");
                return;
            }
        } while (changed);

        for (int y = 0; y < N; y++) {
            for (int x = 0; x < N; x++) {
                output.printf("%d ", puzzle[y][x]);
            }
            output.println();
        }
    }

    // which digits the other squares of the row, column and box have
    public static boolean[] findTaken(int[][] p, int row, int col) {
        boolean[] taken = new boolean[N + 1];
        for (int r = 0; r < N; r++) {
            for (int c = 0; c < N; c++) {
                boolean sameBox = r / 3 == row / 3 && c / 3 == col / 3;
                boolean itself = r == row && c == col;
                if (!itself && (r == row || c == col || sameBox)) {
                    taken[p[r][c]] = true;
                }
            }
        }
        return taken;
    }

    public static boolean hasRepeat(int[][] p) {
        for (int a = 0; a < N; a++) {
            for (int b = 0; b < N; b++) {
                if (p[a][b] != 0 && findTaken(p, a, b)[p[a][b]]) {
                    return true;
                }
            }
        }
        return false;
    }
}
