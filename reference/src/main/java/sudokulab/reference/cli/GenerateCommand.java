package sudokulab.reference.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.assignment.Home;
import sudokulab.formats.assignment.RubricFile;
import sudokulab.formats.assignment.Section.Puzzles;
import sudokulab.formats.assignment.Seeds;
import sudokulab.formats.files.PrivateFolders;
import sudokulab.kit.Grid;
import sudokulab.reference.generate.MadePuzzle;
import sudokulab.reference.generate.Recipe;
import sudokulab.reference.generate.SetPlan;
import sudokulab.reference.generate.TestSetWriter;
import sudokulab.reference.measure.BlindSpot.Backtracker;
import sudokulab.reference.measure.SectionKind;

@Command(
        name = "generate",
        description = {
            "Makes a whole test set, certified fair, with its expected outputs.",
            "The same seed gives the same bytes on any machine, so keep yours secret."
        },
        footer = "  reference generate --assignment csse413 --out hidden")
final class GenerateCommand extends Subcommand {
    @Option(
            names = "--assignment",
            required = true,
            paramLabel = "ID|DIR",
            description = "csse413, easy-lab, or a folder with a rubric.json.")
    private String assignment;

    @Option(
            names = "--seed",
            paramLabel = "TEXT",
            description = "Any text that students cannot guess. Default: a random one, which is printed.")
    private Optional<String> givenSeed = Optional.empty();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description =
                    "Gets a folder for each section. Default for your own assignment: hidden or public, beside its rubric.")
    private Optional<Path> out = Optional.empty();

    @Option(names = "--public", description = "Make a set to hand out, not one to grade with.")
    private boolean publicSet;

    @Option(
            names = "--screen",
            negatable = true,
            defaultValue = "true",
            fallbackValue = "true",
            description = "Make sure that the set catches a rule check that stops short. On by default; turn it off"
                    + " only to make a set again that was made without.")
    private boolean screened;

    @Override
    public Integer call() throws IOException {
        String seed = givenSeed.orElseGet(Seeds::random);
        if (!publicSet) {
            Seeds.refuseExample(seed);
        }
        SetPlan plan = chosenPlan();
        Path folder = out.isPresent() ? out.get() : besideRubric();
        if (publicSet) {
            Files.createDirectories(folder);
        } else {
            PrivateFolders.create(folder);
        }
        List<MadePuzzle> cases =
                make(publicSet ? plan.publicSet(seed) : plan.hiddenSet(seed, screened), Path.of(""), err());
        if (publicSet && screened) {
            cases = plan.withRuleChecks(cases, seed);
        }
        TestSetWriter.write(cases, folder);

        out().println("Wrote " + cases.size() + " puzzles and their expected outputs to " + folder);
        if (givenSeed.isEmpty()) {
            out().println("To make the same set again, add --seed " + seed);
        }
        List<Grid> searched = cases.stream()
                .filter(made -> made.part().kind() == SectionKind.SIZE_9)
                .map(MadePuzzle::puzzle)
                .toList();
        if (!screened && !searched.isEmpty() && !Backtracker.passing(searched).isEmpty()) {
            err().println("Warning: a backtracker whose rule check stops one cell short can pass this set. Unless"
                    + " you have used it already, make it again without --no-screen, in an empty folder.");
        }
        return ExitCode.OK;
    }

    /** Makes the puzzles, with a line of progress for each. */
    static List<MadePuzzle> make(List<Recipe> recipes, Path set, PrintWriter progress) {
        AtomicInteger done = new AtomicInteger();
        int all = recipes.stream().mapToInt(recipe -> recipe.names().size()).sum();
        return Recipe.makeAll(
                recipes, made -> progress.println("[" + done.incrementAndGet() + "/" + all + "] " + made.fileIn(set)));
    }

    /** The rubric's plan. It says so of each recipe that had to be presumed. */
    static SetPlan plan(Assignment assignment, PrintWriter out) throws IOException {
        SetPlan plan = SetPlan.of(assignment);
        List<Puzzles> sections = assignment.rubric().puzzleSections();
        for (int i = 0; i < sections.size(); i++) {
            if (sections.get(i).recipe().isEmpty()) {
                out.println("The section \"" + sections.get(i).id() + "\" names no \"recipe\", so it gets "
                        + plan.parts().get(i).kind().recipe() + ", as in the bundled rubric.");
            }
        }
        return plan;
    }

    private SetPlan chosenPlan() throws IOException {
        String id = assignment.replace('_', '-').toLowerCase(Locale.ROOT);
        // Other spellings of a bundled id are understood, but never in place of a course that bears the name.
        if (List.of("csse413", "easy-lab").contains(id) && !Files.exists(Path.of(assignment, RubricFile.NAME))) {
            assignment = id;
            if (Home.find().isEmpty()) {
                return SetPlan.bundled(id.equals("easy-lab"));
            }
        }
        if (!Files.exists(Path.of(assignment))
                && Home.find()
                        .filter(home -> Files.exists(
                                home.folder().resolve("assignments").resolve(assignment)))
                        .isEmpty()) {
            throw badUsage("Invalid value for option '--assignment': " + assignment
                    + " is not csse413, easy-lab, or a folder with a rubric.json.");
        }
        return plan(Assignment.open(assignment), out());
    }

    private Path besideRubric() throws IOException {
        if (Files.exists(Path.of(assignment))) {
            Path folder = Assignment.open(assignment).folder();
            if (Home.find()
                    .filter(home -> folder.startsWith(home.folder().resolve("assignments")))
                    .isEmpty()) {
                return folder.resolve(publicSet ? "public" : "hidden");
            }
        }
        throw badUsage("Missing required option: '--out=DIR'");
    }
}
