package sudoku;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) throws IOException {
        Board board = new Board(new Scanner(Path.of(args[0])));
        String answer = board.solve(0, 0) ? board.toString() : "-1\n";
        System.out.print(answer);
        Files.writeString(Path.of(args[0].replace(".txt", "Solution.txt")), answer);
    }
}
