import java.io.*;
import java.util.*;

public class Puzzle {
    private ArrayList<ArrayList<Integer>> rows = new ArrayList<>();
    private int dim;

    public Puzzle(File f) throws FileNotFoundException {
        Scanner sc = new Scanner(f);
        this.dim = Integer.valueOf(sc.next());
        while (rows.size() < dim) {
            ArrayList<Integer> row = new ArrayList<>();
            while (row.size() < dim) {
                row.add(Integer.valueOf(sc.next()));
            }
            rows.add(row);
        }
        sc.close();
    }

    // true when no number is there twice
    public boolean legal() {
        HashSet<String> seen = new HashSet<>();
        int side = (int) Math.pow(dim, 0.5);
        for (int y = 0; y < dim; y++) {
            for (int x = 0; x < dim; x++) {
                int here = rows.get(y).get(x);
                if (here != 0) {
                    if (!seen.add(here + "r" + y) || !seen.add(here + "c" + x) || !seen.add(here + "b" + y / side + "-" + x / side)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    public boolean finish() {
        if (!this.legal()) {
            return false;
        }
        for (ArrayList<Integer> row : rows) {
            int hole = row.indexOf(0);
            if (hole >= 0) {
                for (int attempt = 1; attempt < dim + 1; attempt++) {
                    row.set(hole, attempt);
                    if (this.finish()) {
                        return true;
                    }
                }
                row.set(hole, 0);
                return false;
            }
        }
        return true;
    }

    public static void main(String[] args) throws IOException {
        Puzzle p = new Puzzle(new File(args[0]));
        BufferedWriter bw = new BufferedWriter(new FileWriter(args[0].split(".txt")[0] + "Solution.txt"));
        if (p.finish() == false) {
            bw.write("-1");
        } else {
            for (ArrayList<Integer> row : p.rows) {
                for (Integer i : row) {
                    bw.write(i.toString());
                    bw.write(' ');
                }
                bw.newLine();
            }
        }
        bw.flush();
    }
}
