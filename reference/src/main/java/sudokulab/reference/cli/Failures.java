package sudokulab.reference.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import picocli.CommandLine.ExitCode;
import sudokulab.reference.solve.OutOfTime;

/** Turns a failure into one line for the user, and an exit status. */
final class Failures {
    private Failures() {}

    static int badFile(IOException failure, PrintWriter err) {
        // These three have only the file's name for a message.
        String cause = failure instanceof AccessDeniedException
                ? ": permission denied. Is it open elsewhere, or read-only?"
                : failure instanceof NoSuchFileException
                        ? ": no such file or folder."
                        : failure instanceof FileAlreadyExistsException ? ": a file of this name is in the way." : "";
        err.println(failure.getMessage() + cause);
        return ExitCode.USAGE;
    }

    /** "Unknown" is an answer, so it goes to standard output; but the job was not done. */
    static int outOfTime(OutOfTime unknown, PrintWriter out) {
        out.println(unknown.getMessage());
        return ExitCode.SOFTWARE;
    }

    static int internal(Throwable failure, PrintWriter err) {
        err.println("The reference failed, through no fault of your input: " + failure);
        return ExitCode.SOFTWARE;
    }
}
