package sudokulab.grader.grading.tasks;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import sudokulab.grader.execution.Crash;
import sudokulab.grader.execution.Executable;
import sudokulab.grader.execution.Start;
import sudokulab.grader.execution.Use;
import sudokulab.grader.execution.sandbox.Facts;
import sudokulab.grader.model.Note;

/**
 * One of the starter's solvers, under a main class of the grader's making.
 *
 * @param largestTier the largest board on which it is tried for extra credit
 */
record SolverAlone(Executable program, int largestTier) implements Executable {
    @Override
    public boolean fallback() {
        return true;
    }

    @Override
    public boolean mayEarnExtraCredit(int boardSize) {
        return boardSize <= largestTier;
    }

    @Override
    public String name() {
        return program.name();
    }

    @Override
    public String origin() {
        return "a main class that the grader made";
    }

    @Override
    public Exit run(Start start, Predicate<Facts> done) throws IOException, InterruptedException {
        return program.run(start, done);
    }

    @Override
    public Optional<Crash> crash(String stderr) {
        return program.crash(stderr);
    }

    @Override
    public boolean uses(Use use) {
        return use == Use.READS_ARGUMENTS;
    }

    @Override
    public List<Note> repairs() {
        return program.repairs();
    }
}
