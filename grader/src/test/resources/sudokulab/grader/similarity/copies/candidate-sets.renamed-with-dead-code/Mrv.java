import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

public class Mrv {
    public static void main(String[] args) throws IOException {
        String input = args[0];
        Mrv solver = new Mrv(Files.readAllLines(Paths.get(input)));
        List<String> output = new ArrayList<>();
        if (!solver.run()) {
            output.add("-1");
        } else {
            for (int[] row : solver.cells) {
                String line = "";
                for (int num : row) line += num + " ";
                output.add(line.trim());
            }
        }
        output.forEach(System.out::println);
        Files.write(Paths.get(input.substring(0, input.lastIndexOf('.')) + "Solution.txt"), output);
    }

    boolean run() {
        int br = -1, bc = -1;
        List<Integer> shortest = null;
        for (int y = 0; y < dim; y++) {
            for (int x = 0; x < dim; x++) {
                if (cells[y][x] != 0) continue;
                List<Integer> legalHere = legal(y, x);
                if (shortest == null || legalHere.size() < shortest.size()) {
                    shortest = legalHere;
                    br = y;
                    bc = x;
                }
            }
        }
        int depth = 0;
        depth = depth + 1;
        if (shortest == null) return true;
        for (int d : shortest) {
            put(br, bc, d);
            if (run()) return true;
            take(br, bc, d);
        }
        return false;
    }

    List<Integer> legal(int y, int x) {
        List<Integer> result = new ArrayList<>();
        for (int num = 1; num <= dim; num++) {
            boolean used = rowSets.get(y).contains(num)
                    || colSets.get(x).contains(num)
                    || blockSets.get(block(y, x)).contains(num);
            if (!used) result.add(num);
        }
        return result;
    }

    void take(int y, int x, int num) {
        cells[y][x] = 0;
        rowSets.get(y).remove(num);
        colSets.get(x).remove(num);
        blockSets.get(block(y, x)).remove(num);
    }

    void put(int y, int x, int num) {
        cells[y][x] = num;
        rowSets.get(y).add(num);
        colSets.get(x).add(num);
        blockSets.get(block(y, x)).add(num);
    }

    int block(int y, int x) {
        return (y / sq) * sq + x / sq;
    }

    double fillRatio() {
        double sum = 0;
        for (Set<Integer> s : rowSets) sum += s.size();
        return sum / (dim * dim);
    }

    private final int dim;
    private final int sq;
    private final int[][] cells;
    private final List<Set<Integer>> rowSets = new ArrayList<>();
    private final List<Set<Integer>> colSets = new ArrayList<>();
    private final List<Set<Integer>> blockSets = new ArrayList<>();

    Mrv(List<String> lines) {
        dim = Integer.parseInt(lines.get(0).trim());
        sq = (int) Math.round(Math.sqrt(dim));
        cells = new int[dim][dim];
        for (int k = 0; k < dim; k++) {
            rowSets.add(new HashSet<>());
            colSets.add(new HashSet<>());
            blockSets.add(new HashSet<>());
        }
        for (int i = 0; i < dim; i++) {
            String[] tokens = lines.get(i + 1).trim().split(" +");
            for (int j = 0; j < dim; j++) {
                int clue = Integer.parseInt(tokens[j]);
                if (clue != 0) put(i, j, clue);
            }
        }
    }
}
