import java.io.*;

public class Fast {
    static int N, B, open;
    static long FULL;
    static long[] R, C, X;
    static int[] cell, todo;

    static long options(int p) {
        int r = p / N, c = p % N;
        return FULL & ~(R[r] | C[c] | X[B * (r / B) + c / B]);
    }

    static void flip(int p, long bit) {
        int r = p / N, c = p % N;
        R[r] ^= bit;
        C[c] ^= bit;
        X[B * (r / B) + c / B] ^= bit;
    }

    static boolean rec(int depth) {
        if (depth == open) return true;
        int pick = depth, low = 99;
        for (int i = depth; i < open && low > 1; i++) {
            int cnt = Long.bitCount(options(todo[i]));
            if (cnt < low) { low = cnt; pick = i; }
        }
        int p = todo[pick];
        todo[pick] = todo[depth];
        todo[depth] = p;
        for (long m = options(p); m != 0; m &= m - 1) {
            long bit = m & -m;
            flip(p, bit);
            cell[p] = Long.numberOfTrailingZeros(bit) + 1;
            if (rec(depth + 1)) return true;
            flip(p, bit);
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer st = new StreamTokenizer(new BufferedReader(new FileReader(args[0])));
        st.nextToken();
        N = (int) st.nval;
        B = (int) Math.sqrt(N);
        FULL = (1L << N) - 1;
        R = new long[N]; C = new long[N]; X = new long[N];
        cell = new int[N * N]; todo = new int[N * N];
        boolean good = true;
        for (int p = 0; p < N * N; p++) {
            st.nextToken();
            cell[p] = (int) st.nval;
            if (cell[p] == 0) todo[open++] = p;
            else {
                good &= (options(p) >> (cell[p] - 1) & 1) == 1;
                flip(p, 1L << (cell[p] - 1));
            }
        }
        try (PrintWriter pw = new PrintWriter(args[0].substring(0, args[0].indexOf(".txt")) + "Solution.txt")) {
            if (good && rec(0)) for (int p = 0; p < N * N; p++) pw.append("" + cell[p]).append(p % N == N - 1 ? '\n' : ' ');
            else pw.println(-1);
        }
    }
}
