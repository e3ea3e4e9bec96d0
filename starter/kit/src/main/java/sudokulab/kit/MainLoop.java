package sudokulab.kit;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Reads each puzzle, runs the best solver that is ready, prints the result and writes the solution file. */
public final class MainLoop {
    private static final int DONE = 0;
    private static final int NOT_READY = 1;
    private static final int BAD_FILE = 2;

    private final PrintStream out;
    private final List<Solver> solvers;

    /** Takes the solvers best first. One that reaches a task that is not started gives way to the next. */
    public MainLoop(PrintStream out, Solver... solvers) {
        this.out = out;
        this.solvers = List.of(solvers);
    }

    /**
     * Works on the files named, or on the example if none is.
     *
     * @return the exit status: 0 when every answer is written, 1 when no solver is ready, 2 for a bad file
     */
    public int run(String[] files, String example) {
        if (files.length == 0) {
            out.println("No puzzle was named, so this is an example. Name another as the first argument.");
            return run(example);
        }
        int status = DONE;
        for (String file : files) {
            status = Math.max(status, run(file));
        }
        return status;
    }

    private int run(String name) {
        try {
            Path file = Path.of(name);
            return solve(file, PuzzleFile.read(file));
        } catch (BadFile bad) {
            out.println(bad.getMessage());
        } catch (IOException | InvalidPathException failure) {
            out.println(name + ": cannot be read. Check its name and permissions.");
        }
        return BAD_FILE;
    }

    private int solve(Path file, Grid puzzle) throws BadFile {
        out.println("Working on " + file + " ...");
        List<Violation> clashes = Rules.repeats(puzzle);
        if (!clashes.isEmpty()) {
            out.println(
                    "No solution: the clues break the rules. " + clashes.get(0).message());
            return write(file, Optional.empty());
        }
        Optional<TaskNotStarted> waiting = Optional.empty();
        for (Solver solver : solvers) {
            try {
                // A solver that stops half way must not leave its marks on the next one's puzzle.
                Optional<Grid> answer = solver.solve(puzzle.copy());
                print(solver.getClass().getSimpleName(), puzzle, answer);
                return write(file, answer);
            } catch (TaskNotStarted task) {
                waiting = Optional.of(task);
            }
        }
        String why = waiting.map(task ->
                        Stubs.first(solvers.get(solvers.size() - 1), task).getMessage())
                .orElse("Main lists no solver.");
        out.println(why + " Do the handout's tasks in order. No file was written.");
        return NOT_READY;
    }

    private void print(String solver, Grid puzzle, Optional<Grid> answer) {
        if (answer.isEmpty()) {
            out.println("No solution, says " + solver + ".");
            return;
        }
        Grid board = answer.get();
        out.print(board);
        Optional<Violation> fault = Rules.check(puzzle, board).stream().findFirst();
        if (fault.isEmpty()) {
            out.println("Solved by " + solver + ".");
        } else if (fault.get().kind() == Violation.Kind.BLANKS_LEFT) {
            out.println(solver + " stopped here. " + fault.get().message());
        } else {
            out.println(solver + " gave a wrong board. " + fault.get().message());
        }
    }

    private int write(Path file, Optional<Grid> answer) throws BadFile {
        try {
            out.println("Wrote " + SolutionFile.write(file, answer));
            return DONE;
        } catch (IOException failure) {
            throw new BadFile(
                    SolutionFile.beside(file), "cannot be written. Is it open elsewhere, or is its folder read-only?");
        }
    }
}
