import java.io.*;

public class Main {
    private static int boardSize = 0;
    private static int partitionSize = 0;
    private static int[][] vals;

    public static void main(String[] args) {
        try (BufferedReader br = new BufferedReader(new FileReader(args[0]))) {
            boardSize = Integer.parseInt(br.readLine().strip());
            partitionSize = (int) Math.sqrt(boardSize);
            System.out.println("Boardsize: " + boardSize + "x" + boardSize);
            vals = new int[boardSize][];
            for (int i = 0; i < boardSize; i++) {
                vals[i] = java.util.Arrays.stream(br.readLine().strip().split("\\s+")).mapToInt(Integer::parseInt).toArray();
            }
            PrintStream ps = new PrintStream(args[0].replace(".txt", "") + "Solution.txt");
            if (backtrack()) print(ps);
            else ps.print(-1);
        } catch (IOException exception) {
            System.out.println("Input file not found: " + args[0]);
        }
    }

    private static void print(PrintStream ps) {
        for (int i = 0; i < boardSize; i++) {
            for (int j = 0; j < boardSize; j++) ps.printf("%d ", vals[i][j]);
            ps.println();
        }
    }

    private static int[] findEmpty() {
        for (int i = 0; i < boardSize; i++)
            for (int j = 0; j < boardSize; j++)
                if (vals[i][j] == 0) return new int[] {i, j};
        return null;
    }

    private static boolean backtrack() {
        int[] spot = findEmpty();
        if (spot == null) return true;
        for (int v = 1; v <= boardSize; v++) {
            if (checkRow(spot[0], v) && checkCol(spot[1], v) && checkBox(spot[0], spot[1], v)) {
                vals[spot[0]][spot[1]] = v;
                if (backtrack()) return true;
            }
        }
        vals[spot[0]][spot[1]] = 0;
        return false;
    }

    private static boolean checkRow(int r, int v) {
        for (int x : vals[r]) if (x == v) return false;
        return true;
    }

    private static boolean checkCol(int c, int v) {
        for (int[] row : vals) if (row[c] == v) return false;
        return true;
    }

    private static boolean checkBox(int r, int c, int v) {
        r -= r % partitionSize;
        c -= c % partitionSize;
        for (int i = 0; i < partitionSize; i++)
            for (int j = 0; j < partitionSize; j++)
                if (vals[r + i][c + j] == v) return false;
        return true;
    }
}
