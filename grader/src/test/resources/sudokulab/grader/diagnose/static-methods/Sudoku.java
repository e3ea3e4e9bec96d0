import java.io.File;
import java.io.FileNotFoundException;
import java.io.PrintWriter;
import java.util.Scanner;

public class Sudoku {
    static int[][] board;
    static int size;

    public static void main(String[] args) throws FileNotFoundException {
        Scanner in = new Scanner(new File(args[0]));
        size = in.nextInt();
        board = new int[size][size];
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                board[i][j] = in.nextInt();
            }
        }
        in.close();

        PrintWriter out = new PrintWriter(args[0].replace(".txt", "Solution.txt"));
        if (solve(0, 0)) {
            for (int r = 0; r < size; r++) {
                for (int c = 0; c < size; c++) {
                    out.print(board[r][c] + " ");
                }
                out.println();
            }
            System.out.println("Solved!");
        } else {
            out.println(-1);
        }
        out.close();
    }

    static boolean solve(int row, int col) {
        if (col == size) {
            col = 0;
            row++;
        }
        if (row == size) {
            return true;
        }
        if (board[row][col] != 0) {
            return solve(row, col + 1);
        }
        for (int num = 1; num <= size; num++) {
            if (isSafe(row, col, num)) {
                board[row][col] = num;
                if (solve(row, col + 1)) {
                    return true;
                }
                board[row][col] = 0;
            }
        }
        return false; // nothing fits
    }

    static boolean isSafe(int row, int col, int num) {
        // check the row
        for (int x = 0; x < size; x++) {
            if (board[row][x] == num) {
                return false;
            }
        }
        // check the column
        for (int y = 0; y < size; y++) {
            if (board[y][col] == num) {
                return false;
            }
        }
        // check the box
        int box = (int) Math.sqrt(size);
        int startRow = row - row % box;
        int startCol = col - col % box;
        for (int i = 0; i < box; i++) {
            for (int j = 0; j < box; j++) {
                if (board[startRow + i][startCol + j] == num) {
                    return false;
                }
            }
        }
        return true; // no clash
    }
}
