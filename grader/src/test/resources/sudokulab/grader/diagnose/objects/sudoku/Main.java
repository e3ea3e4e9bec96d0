package sudoku;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.IOException;

public class Main {
    public static void main(String[] args) {
        if (args.length < 1) {
            System.err.println("Usage: java Main <puzzle>");
            System.exit(1);
        }
        try {
            Board board = load(args[0]);
            Solver solver = new Solver(board);
            long start = System.currentTimeMillis();
            boolean solved = solver.solve();
            System.out.println(solver.getGuesses() + " guesses, " + (System.currentTimeMillis() - start) + " ms");
            String text = solved ? board.toString() : "-1";
            System.out.println(text);
            save(args[0].substring(0, args[0].length() - 4) + "Solution.txt", text);
        } catch (IOException e) {
            e.printStackTrace();
        }
    }

    private static Board load(String name) throws IOException {
        BufferedReader reader = new BufferedReader(new FileReader(name));
        int n = Integer.parseInt(reader.readLine().trim());
        Board board = new Board(n);
        for (int row = 0; row < n; row++) {
            String[] parts = reader.readLine().trim().split("\\s+");
            for (int col = 0; col < parts.length; col++) {
                board.put(row, col, Integer.parseInt(parts[col]));
            }
        }
        reader.close();
        return board;
    }

    private static void save(String name, String text) throws IOException {
        BufferedWriter writer = new BufferedWriter(new FileWriter(name));
        writer.write(text);
        writer.close();
    }
}
