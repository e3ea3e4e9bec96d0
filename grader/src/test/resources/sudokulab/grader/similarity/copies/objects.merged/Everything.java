import java.io.*;
import java.util.*;

public class Everything {
    static class Square {
        int y, x, digit;
        Square(int y, int x, int digit) { this.digit = digit; this.x = x; this.y = y; }
        boolean blank() { return digit == 0; }
        void erase() { digit = 0; }
        void write(int d) { digit = d; }
        int digit() { return digit; }
        int x() { return x; }
        int y() { return y; }
    }

    static class Table {
        int n, k;
        Square[][] squares;
        Table(int n) { this.n = n; k = (int) Math.sqrt(n); squares = new Square[n][n]; }
        public String toString() {
            StringBuilder b = new StringBuilder();
            for (int y = 0; y < n; y++) for (int x = 0; x < n; x++) { b.append(squares[y][x].digit()); b.append(x < n - 1 ? " " : "\n"); }
            return b.toString();
        }
        boolean blockHas(Square s, int d) {
            int y0 = s.y() / k * k;
            int x0 = s.x() / k * k;
            for (int y = y0; y < y0 + k; y++) for (int x = x0; x < x0 + k; x++) if (squares[y][x].digit() == d) return true;
            return false;
        }
        boolean colHas(int x, int d) { for (int y = 0; y < n; y++) if (squares[y][x].digit() == d) return true; return false; }
        boolean rowHas(int y, int d) { for (int x = 0; x < n; x++) if (squares[y][x].digit() == d) return true; return false; }
        boolean accepts(Square s, int d) { return !rowHas(s.y(), d) && !colHas(s.x(), d) && !blockHas(s, d); }
        List<Square> blanks() {
            List<Square> found = new ArrayList<>();
            for (Square[] row : squares) for (Square s : row) if (s.blank()) found.add(s);
            return found;
        }
        void init(int y, int x, int d) { squares[y][x] = new Square(y, x, d); }
        int width() { return n; }
    }

    static Table table;
    static List<Square> open;

    static boolean step(int i) {
        if (i >= open.size()) return true;
        Square s = open.get(i);
        for (int d = 1; d <= table.width(); d++) {
            if (!table.accepts(s, d)) continue;
            s.write(d);
            if (step(i + 1)) return true;
            s.erase();
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new FileReader(args[0]));
        int n = Integer.parseInt(in.readLine().trim());
        table = new Table(n);
        for (int y = 0; y < n; y++) {
            String[] words = in.readLine().trim().split("\\s+");
            for (int x = 0; x < words.length; x++) table.init(y, x, Integer.parseInt(words[x]));
        }
        in.close();
        open = table.blanks();
        boolean ok = step(0);
        String result = ok ? table.toString() : "-1";
        BufferedWriter out = new BufferedWriter(new FileWriter(args[0].substring(0, args[0].length() - 4) + "Solution.txt"));
        out.write(result);
        out.close();
    }
}
