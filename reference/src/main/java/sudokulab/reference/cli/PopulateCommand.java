package sudokulab.reference.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.assignment.Seeds;
import sudokulab.formats.files.Json;
import sudokulab.formats.text.Words;
import sudokulab.reference.course.GivenPuzzles;
import sudokulab.reference.course.Secrecy;
import sudokulab.reference.generate.MadePuzzle;
import sudokulab.reference.generate.Recipe;
import sudokulab.reference.generate.SetPlan;
import sudokulab.reference.generate.TestSetWriter;
import sudokulab.reference.solve.Stopwatch;

/** The part of {@code sudokulab new} that needs a solver, which grader.jar does not hold. */
@Command(name = "populate", hidden = true, description = "Makes and verifies both sets of a new assignment's folder.")
final class PopulateCommand extends Subcommand {
    private static final String UNFAIR = "unfair";
    private static final double SECONDS_TO_SOLVE = 120;

    @Parameters(paramLabel = "DIR", description = "A folder with a rubric.json and a seed.json.")
    private Path folder;

    @Option(names = "--puzzles", paramLabel = "DIR")
    private Optional<Path> given = Optional.empty();

    @Override
    public Integer call() throws IOException {
        // The seed is no argument, since other users of the machine can read those.
        String seed = Json.read(folder.resolve(Seeds.FILE), Seeds.class).seed();
        Assignment course = Assignment.open(folder.toAbsolutePath().toString());
        SetPlan plan = GenerateCommand.plan(course, out());
        GivenPuzzles sorter = new GivenPuzzles(plan, file -> new Stopwatch(file.toString(), SECONDS_TO_SOLVE, err()));
        List<MadePuzzle> taken = given.isPresent() ? sorter.sort(given.get(), out()::println) : List.of();
        TestSetWriter.write(completed(taken, plan, seed), folder.resolve("public"));

        List<MadePuzzle> hidden = GenerateCommand.make(plan.hiddenSet(seed, true), Path.of("hidden"), err());
        Secrecy.check(hidden, folder.resolve("public"));
        TestSetWriter.write(hidden, folder.resolve("hidden"));

        // Each puzzle was certified fair as it was made or taken. Reading the sets back checks their answers.
        int puzzles = course.publicData(Optional.empty()).cases().size()
                + course.hiddenData(Optional.empty()).cases().size();
        out().println("Verified " + Words.count(puzzles, "puzzle") + ".");
        if (sorter.leftOut() > 0) {
            out().println("LEFT OUT: " + Words.count(sorter.leftOut(), "file") + " of " + given.orElseThrow()
                    + ", for the reasons above.");
        }
        keepUnfair(sorter.unfair());
        return ExitCode.OK;
    }

    /** They stand beside the two sets, where no handout and no grading looks. */
    private void keepUnfair(List<Path> files) throws IOException {
        for (Path file : files) {
            Files.copy(file, Files.createDirectories(folder.resolve(UNFAIR)).resolve(file.getFileName()));
        }
        if (!files.isEmpty()) {
            out().println("The course keeps " + Words.count(files.size(), "unfair puzzle") + " in " + UNFAIR
                    + "/. Students do not get that folder, and no points rest on it.");
        }
    }

    /** The given puzzles, fresh ones for each section that has none, and those that catch a faulty rule check. */
    private List<MadePuzzle> completed(List<MadePuzzle> taken, SetPlan plan, String seed) {
        List<SetPlan.Part> bare = new ArrayList<>(plan.parts());
        taken.forEach(test -> bare.remove(test.part()));
        if (!taken.isEmpty()) {
            bare.forEach(part -> out().println("None of them is for the section \"" + part.folder()
                    + "\", so it gets fresh public puzzles."));
        }
        List<Recipe> missing = plan.publicSet(seed).stream()
                .filter(recipe -> bare.contains(recipe.part()))
                .toList();
        List<MadePuzzle> all = new ArrayList<>(taken);
        for (MadePuzzle made : GenerateCommand.make(missing, Path.of("public"), err())) {
            // Solution files are handed in by name, so no two public puzzles may share one.
            boolean clash = taken.stream().anyMatch(test -> test.name().equalsIgnoreCase(made.name()));
            String name = clash ? made.name() + "-" + made.part().folder() : made.name();
            all.add(new MadePuzzle(made.part(), name, made.puzzle(), made.expected()));
        }
        return plan.withRuleChecks(all, seed);
    }
}
