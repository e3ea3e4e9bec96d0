package sudokulab.easylab;

import sudokulab.kit.MainLoop;

/** Given. Works on the puzzle that the first argument names, and writes the solution file beside it. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        MainLoop loop = new MainLoop(System.out, new Elimination());
        System.exit(loop.run(args, "puzzles/easy/easy1.txt"));
    }
}
