import java.io.File;
import java.util.Scanner;

public class Walker {
    static int[] squares = new int[81];
    static boolean[] fixed = new boolean[81];

    static boolean clash(int at, int digit) {
        boolean bad = false;
        int col = at % 9;
        int row = at / 9;
        int top = (row / 3) * 3;
        int left = (col / 3) * 3;
        for (int i = top; i <= top + 2; i++) {
            for (int j = left; j <= left + 2; j++) {
                if (squares[i * 9 + j] == digit) { bad = true; }
            }
        }
        for (int i = 0; i < 9; i++) {
            if (squares[row * 9 + i] == digit || squares[i * 9 + col] == digit) { bad = true; }
        }
        return bad;
    }

    static void load(String name) throws Exception {
        Scanner data = new Scanner(new File(name));
        data.nextInt();
        for (int i = 0; i < 81; i++) {
            squares[i] = data.nextInt();
            fixed[i] = squares[i] > 0;
        }
    }

    static void show() {
        for (int i = 0; i < 81; i++) {
            System.out.print(squares[i] + " ");
            if (i % 9 == 8) { System.out.println(); }
        }
    }

    public static void main(String[] args) throws Exception {
        Scanner console = new Scanner(System.in);
        System.out.print("Which file? ");
        load(console.nextLine());
        boolean ahead = true;
        int at = 0;
        while (at >= 0 && at < 81) {
            if (!fixed[at]) {
                int digit = squares[at] + 1;
                while (digit <= 9 && clash(at, digit)) { digit++; }
                if (digit > 9) {
                    ahead = false;
                    squares[at] = 0;
                } else {
                    ahead = true;
                    squares[at] = digit;
                }
            }
            if (ahead) { at++; } else { at--; }
        }
        if (at < 0) {
            System.out.println("Impossible");
            System.exit(0);
        }
        show();
    }
}
