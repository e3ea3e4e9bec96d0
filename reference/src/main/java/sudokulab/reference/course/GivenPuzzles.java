package sudokulab.reference.course;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import sudokulab.formats.PuzzleFiles;
import sudokulab.kit.BadFile;
import sudokulab.kit.Grid;
import sudokulab.reference.fast.Watch;
import sudokulab.reference.generate.MadePuzzle;
import sudokulab.reference.generate.SetPlan;
import sudokulab.reference.measure.Fairness;
import sudokulab.reference.measure.Singles;
import sudokulab.reference.measure.Solutions;
import sudokulab.reference.verify.Census;
import sudokulab.reference.verify.KnownPuzzles;

/**
 * Sorts a flat folder of puzzles into the sections of a public set, by size and solvability, and leaves out those that
 * would be unfair there. It changes no file.
 */
public final class GivenPuzzles {
    /** Proving a large board's solution unique can take hours, and the sorting does not depend on it. */
    private static final int LARGEST_COUNTED = 16;

    private final SetPlan plan;
    private final Function<Path, Watch> watches;
    private final List<MadePuzzle> cases = new ArrayList<>();
    private final List<Path> unfair = new ArrayList<>();
    private final KnownPuzzles seen = new KnownPuzzles();
    private int leftOut;

    /** It asks for a watch on each puzzle that it solves. */
    public GivenPuzzles(SetPlan plan, Function<Path, Watch> watches) {
        this.plan = plan;
        this.watches = watches;
    }

    /** Says in one line what it did with each entry of the folder, and returns the puzzles that it took. */
    public List<MadePuzzle> sort(Path folder, Consumer<String> say) throws IOException {
        List<Path> puzzles = PuzzleFiles.list(folder);
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.sorted().toList()) {
                say.accept(entry.getFileName() + ": " + (puzzles.contains(entry) ? take(entry) : passOver(entry)));
            }
        }
        if (cases.isEmpty() && unfair.isEmpty()) {
            throw new BadFile(folder, "no puzzle directly in this folder fits a section of the rubric.");
        }
        return List.copyOf(cases);
    }

    /** How many files should have been puzzles, but could not be used. */
    public int leftOut() {
        return leftOut;
    }

    /** The puzzles that were left out only because they are unfair. */
    public List<Path> unfair() {
        return List.copyOf(unfair);
    }

    private static String passOver(Path entry) {
        if (Files.isDirectory(entry)) {
            return "skipped, since it is a folder.";
        }
        return String.valueOf(entry.getFileName()).toLowerCase(Locale.ROOT).contains("solution")
                ? "skipped, since every answer is worked out afresh."
                : "skipped, since it is no puzzle file.";
    }

    private String take(Path file) {
        try {
            return place(file, PuzzleFiles.read(file));
        } catch (BadFile unusable) {
            return leaveOut(String.valueOf(unusable.getMessage()));
        } catch (IOException unreadable) {
            return leaveOut("It cannot be read. Check its permissions.");
        }
    }

    private String place(Path file, Grid puzzle) {
        String name = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
        String size = puzzle.size() + "x" + puzzle.size();
        if (cases.stream().anyMatch(taken -> taken.name().equalsIgnoreCase(name))) {
            return leaveOut("Another puzzle is already called " + name + ".");
        }
        List<SetPlan.Part> ofItsSize = plan.parts().stream()
                .filter(part -> part.kind().size() == puzzle.size())
                .toList();
        if (ofItsSize.isEmpty()) {
            return leaveOut("The rubric has no section for " + size + " boards.");
        }
        Solutions solutions = Census.of(puzzle, puzzle.size() <= LARGEST_COUNTED ? 2 : 1, watches.apply(file));
        if (solutions.count() == 0 && !solutions.exact()) {
            return leaveOut("The solver ran out of time before it knew whether there is a solution.");
        }
        String facts = size + ", " + (solutions.count() > 1 ? "several solutions" : Census.inWords(solutions));
        List<SetPlan.Part> fitting =
                ofItsSize.stream().filter(part -> fits(part, puzzle, solutions)).toList();
        if (fitting.isEmpty()) {
            return leaveOut("The rubric has no section for a puzzle like it (" + facts + ").");
        }
        StringBuilder objections = new StringBuilder();
        for (SetPlan.Part part : fitting) {
            Optional<String> objection = Fairness.objection(part.kind(), puzzle, solutions);
            if (objection.isEmpty()) {
                cases.add(MadePuzzle.of(part, name, puzzle, solutions));
                String twin = seen.nameOf(puzzle)
                        .map(first -> " It is the same puzzle as " + first + ".")
                        .orElse("");
                seen.add(puzzle, name);
                return "put in public/" + part.folder() + " (" + facts + ")." + twin;
            }
            objections.append(" Unfair in " + part.folder() + ": " + objection.get());
        }
        unfair.add(file);
        return leaveOut(objections.toString().strip());
    }

    private static boolean fits(SetPlan.Part part, Grid puzzle, Solutions solutions) {
        return switch (part.kind().recipe()) {
            case ELIMINATION_FINISHES -> Singles.NAKED.finishes(puzzle);
            case ELIMINATION_STOPS -> !Singles.NAKED.finishes(puzzle);
            case NEEDS_SEARCH, NEEDS_INFERENCE -> solutions.count() > 0;
            case NO_SOLUTION -> solutions.count() == 0;
        };
    }

    private String leaveOut(String why) {
        leftOut++;
        return "LEFT OUT. " + why;
    }
}
