import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Scanner;

public class SudokuSolver {
    public static boolean isValid(int[][] grid, int row, int col, int num) {
        int n = grid.length;
        for (int i = 0; i < n; i++) {
            if (grid[row][i] == num || grid[i][col] == num) {
                return false;
            }
        }
        int sqrt = (int) Math.sqrt(n);
        int boxRow = (row / sqrt) * sqrt;
        int boxCol = (col / sqrt) * sqrt;
        for (int i = boxRow; i < boxRow + sqrt; i++) {
            for (int j = boxCol; j < boxCol + sqrt; j++) {
                if (grid[i][j] == num) {
                    return false;
                }
            }
        }
        return true;
    }

    public static boolean solve(int[][] grid) {
        for (int row = 0; row < grid.length; row++) {
            for (int col = 0; col < grid.length; col++) {
                if (grid[row][col] == 0) {
                    for (int num = 1; num <= grid.length; num++) {
                        if (isValid(grid, row, col, num)) {
                            grid[row][col] = num;
                            if (solve(grid)) {
                                return true;
                            }
                            grid[row][col] = 0;
                        }
                    }
                    return false;
                }
            }
        }
        return true;
    }

    public static void main(String[] args) throws IOException {
        String filename = args[0];
        Scanner scanner = new Scanner(new File(filename));
        int n = scanner.nextInt();
        int[][] grid = new int[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                grid[i][j] = scanner.nextInt();
            }
        }
        boolean solved = solve(grid);
        PrintWriter writer = new PrintWriter(filename.substring(0, filename.length() - 4) + "Solution.txt");
        if (!solved) {
            writer.println("-1");
        } else {
            for (int[] line : grid) {
                for (int value : line) {
                    writer.print(value + " ");
                }
                writer.println();
            }
        }
        writer.close();
    }
}
