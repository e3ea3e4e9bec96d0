package sudokulab.csse413;

import sudokulab.kit.MainLoop;

/** Given. Solves the puzzle that the first argument names, and writes the solution file beside it. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // The first solver whose tasks are done is the one that runs. If yours has a bug, take it off this list.
        MainLoop loop =
                new MainLoop(System.out, new HiddenSingles(), new DancingLinks(), new Ac3(), new Backtracking());
        System.exit(loop.run(args, "puzzles/9x9/sudoku9Easy.txt"));
    }
}
