package sudokulab.reference.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import sudokulab.reference.generate.Assignment;
import sudokulab.reference.generate.Recipe;
import sudokulab.reference.generate.TestCase;
import sudokulab.reference.generate.TestSetWriter;

@Command(
        name = "generate",
        description = {
            "Makes a whole test set, certified fair, with its expected outputs.",
            "The same seed gives the same bytes on any machine, so keep yours secret."
        },
        footer = "  reference generate --assignment csse413 --seed \"a long secret\" --out hidden")
final class GenerateCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(names = "--assignment", required = true, paramLabel = "ID", description = "${COMPLETION-CANDIDATES}.")
    private Assignment assignment;

    @Option(
            names = "--seed",
            required = true,
            paramLabel = "TEXT",
            description = "Any text that students cannot guess.")
    private String seed;

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "Gets a folder for each section.")
    private Path folder;

    @Option(names = "--public", description = "Make a set to hand out, not one to grade with.")
    private boolean publicSet;

    @Override
    public Integer call() throws IOException {
        if (seed.isBlank()) {
            throw new ParameterException(spec.commandLine(), "--seed is empty, and anyone could guess that.");
        }
        Files.createDirectories(folder);
        List<Recipe> recipes = publicSet ? assignment.publicSet(seed) : assignment.hiddenSet(seed);
        AtomicInteger done = new AtomicInteger();
        PrintWriter progress = spec.commandLine().getErr();
        List<TestCase> cases = Recipe.makeAll(
                recipes,
                made -> progress.println(
                        "[" + done.incrementAndGet() + "/" + recipes.size() + "] " + made.fileIn(Path.of(""))));
        TestSetWriter.write(cases, folder);
        spec.commandLine()
                .getOut()
                .println("Wrote " + cases.size() + " puzzles and their expected outputs to " + folder);
        return ExitCode.OK;
    }
}
