import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

/** Prints the puzzle and then its answer, and writes no file. */
public class SudokuSolver {
    private final int[][] board = new int[9][9];
    private final boolean[][] used = new boolean[27][10];

    public static void main(String[] args) throws FileNotFoundException {
        Scanner file = new Scanner(new File(args[0]));
        if (file.nextInt() > 9) {
            System.out.println("That board is too big for me.");
            return;
        }
        SudokuSolver solver = new SudokuSolver();
        boolean clash = false;
        for (int n = 0; n < 81; n++) {
            int clue = file.nextInt();
            clash |= clue > 0 && !solver.place(n / 9, n % 9, clue);
        }
        solver.print("Puzzle:");
        if (!clash && solver.search(0)) {
            solver.print("Solved:");
        } else {
            System.out.println("No solution found.");
        }
    }

    private boolean place(int r, int c, int value) {
        if (used[r][value] || used[9 + c][value] || used[18 + r / 3 * 3 + c / 3][value]) {
            return false;
        }
        mark(r, c, value, true);
        return true;
    }

    private void mark(int r, int c, int value, boolean on) {
        used[r][value] = used[9 + c][value] = used[18 + r / 3 * 3 + c / 3][value] = on;
        board[r][c] = on ? value : 0;
    }

    private boolean search(int n) {
        while (n < 81 && board[n / 9][n % 9] > 0) {
            n++;
        }
        for (int value = 1; n < 81 && value <= 9; value++) {
            if (place(n / 9, n % 9, value)) {
                if (search(n + 1)) {
                    return true;
                }
                mark(n / 9, n % 9, value, false);
            }
        }
        return n == 81;
    }

    private void print(String title) {
        System.out.println(title);
        for (int r = 0; r < 9; r++) {
            for (int c = 0; c < 9; c++) {
                System.out.print(board[r][c] + (c == 2 || c == 5 ? " | " : " "));
            }
            System.out.println(r == 2 || r == 5 ? "\n------+-------+------" : "");
        }
    }
}
