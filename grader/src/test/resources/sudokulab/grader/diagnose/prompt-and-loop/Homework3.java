import java.io.*;
import java.util.*;

// no recursion, it just walks forwards and backwards over the 81 squares
public class Homework3 {
    public static void main(String[] args) throws Exception {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("Enter the file name: ");
        String fileName = keyboard.nextLine();
        Scanner file = new Scanner(new File(fileName));
        file.nextInt();
        int[] grid = new int[81];
        boolean[] given = new boolean[81];
        for (int i = 0; i < 81; i++) {
            grid[i] = file.nextInt();
            given[i] = grid[i] > 0;
        }

        int pos = 0;
        boolean forward = true;
        while (pos >= 0 && pos < 81) {
            if (given[pos] == false) {
                int tryValue = grid[pos] + 1;
                while (tryValue <= 9 && conflict(grid, pos, tryValue)) tryValue++;
                if (tryValue > 9) {
                    grid[pos] = 0;
                    forward = false;
                } else {
                    grid[pos] = tryValue;
                    forward = true;
                }
            }
            if (forward) pos = pos + 1;
            else pos = pos - 1;
        }

        if (pos < 0) {
            System.out.println("No solution");
            System.exit(0);
        }
        for (int k = 0; k < 81; k++) {
            System.out.print(grid[k] + " ");
            if (k % 9 == 8) System.out.println();
        }
    }

    public static boolean conflict(int[] grid, int pos, int v) {
        int r = pos / 9;
        int c = pos % 9;
        boolean found = false;
        for (int n = 0; n < 9; n++) {
            if (grid[r * 9 + n] == v || grid[n * 9 + c] == v) found = true;
        }
        int br = (r / 3) * 3;
        int bc = (c / 3) * 3;
        for (int a = br; a <= br + 2; a++) for (int b = bc; b <= bc + 2; b++) if (grid[a * 9 + b] == v) found = true;
        return found;
    }
}
