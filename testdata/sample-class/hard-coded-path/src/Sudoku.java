import java.io.File;
import java.io.FileWriter;
import java.io.IOException;
import java.util.Scanner;

/** Solves 9x9 puzzles, but looks for them on its author's own disk. */
public class Sudoku {
    static final String PUZZLE = "C:\\Users\\student\\Desktop\\sudoku9Hard.txt";
    static int[] grid = new int[81];

    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(new File(PUZZLE));
        if (in.nextInt() != 9) {
            System.out.println("Only 9x9 boards are supported.");
            return;
        }
        boolean legal = true;
        for (int i = 0; i < 81; i++) {
            int clue = in.nextInt();
            legal &= clue == 0 || !taken(i, clue);
            grid[i] = clue;
        }
        try (FileWriter out = new FileWriter(PUZZLE.replace(".txt", "Solution.txt"))) {
            if (!legal || !fill(0)) {
                out.write("-1");
                return;
            }
            for (int i = 0; i < 81; i++) {
                out.write(grid[i] + (i % 9 == 8 ? "\r\n" : " "));
            }
        }
    }

    static boolean taken(int i, int digit) {
        int corner = i / 27 * 27 + i % 9 / 3 * 3;
        for (int k = 0; k < 9; k++) {
            if (grid[i / 9 * 9 + k] == digit || grid[k * 9 + i % 9] == digit || grid[corner + k / 3 * 9 + k % 3] == digit) {
                return true;
            }
        }
        return false;
    }

    static boolean fill(int i) {
        if (i == 81 || grid[i] != 0) {
            return i == 81 || fill(i + 1);
        }
        for (int digit = 1; digit <= 9; digit++) {
            if (!taken(i, digit)) {
                grid[i] = digit;
                if (fill(i + 1)) {
                    return true;
                }
                grid[i] = 0;
            }
        }
        return false;
    }
}
