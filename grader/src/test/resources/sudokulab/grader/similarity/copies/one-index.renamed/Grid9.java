import java.io.*;
import java.util.*;

/** My solver. The board is one long array. */
public class Grid9 {
    static int size, boxSize;
    static int[] cells;

    public static void main(String[] arguments) throws Exception {
        Scanner reader = new Scanner(new FileReader(arguments[0]));
        size = reader.nextInt();
        while (boxSize * boxSize < size) {
            boxSize++;
        }
        cells = new int[size * size];
        for (int index = 0; reader.hasNextInt(); index++) {
            cells[index] = reader.nextInt();
        }
        String answer = "-1";
        if (solveFrom(0)) {
            answer = "";
            for (int index = 0; index < cells.length; index++) {
                answer += cells[index] + ((index + 1) % size == 0 ? "\n" : " ");
            }
        }
        FileWriter writer = new FileWriter(arguments[0].replaceAll("\\.txt$", "") + "Solution.txt");
        writer.write(answer);
        writer.close();
    }

    // depth first search
    static boolean solveFrom(int position) {
        if (position == cells.length) {
            return true;
        }
        if (cells[position] > 0) {
            return allowed(position, cells[position]) && solveFrom(position + 1);
        }
        for (cells[position] = size; cells[position] > 0; cells[position]--) {
            if (allowed(position, cells[position]) && solveFrom(position + 1)) {
                return true;
            }
        }
        return false;
    }

    static boolean allowed(int position, int digit) {
        for (int other = 0; other < size * size; other++) {
            if (cells[other] != digit || other == position) {
                continue;
            }
            if (other / size == position / size || other % size == position % size) {
                return false; // same row or column
            }
            if (other / size / boxSize == position / size / boxSize && other % size / boxSize == position % size / boxSize) {
                return false; // same box
            }
        }
        return true;
    }
}
