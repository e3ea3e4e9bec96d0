package sudokulab.reference.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudokulab.kit.SolutionFile;
import sudokulab.reference.verify.ExpectedOutputs;
import sudokulab.reference.verify.ExpectedOutputs.Change;
import sudokulab.reference.verify.SectionFolder;

@Command(
        name = "expected",
        description = {
            "Writes XSolution.txt beside every puzzle of a test set.",
            "Folders named easy or stuck get what elimination leaves. A file that is already right is kept."
        },
        footer = "  reference expected my-tests/csse413")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ExpectedCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "DIR", description = "A section's folder, an assignment's, or a whole tree.")
    private Path root;

    @Override
    public Integer call() throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        ExpectedOutputs outputs = new ExpectedOutputs(Algorithm.DEFAULT::solve);
        List<Change> changes = new ArrayList<>();
        int status = ExitCode.OK;
        for (SectionFolder folder : SectionFolder.under(root)) {
            for (Path puzzle : folder.puzzles()) {
                try {
                    Change change = outputs.update(folder, puzzle);
                    changes.add(change);
                    if (change != Change.KEPT) {
                        out.println((change == Change.WRITTEN ? "Wrote " : "Corrected ") + SolutionFile.beside(puzzle));
                    }
                } catch (IOException failure) {
                    status = Failures.badFile(failure, spec.commandLine().getErr());
                }
            }
        }
        out.println(Collections.frequency(changes, Change.WRITTEN) + " written, "
                + Collections.frequency(changes, Change.REPLACED) + " corrected, "
                + Collections.frequency(changes, Change.KEPT) + " already right.");
        return status;
    }
}
