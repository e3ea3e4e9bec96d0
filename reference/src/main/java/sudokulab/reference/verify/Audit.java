package sudokulab.reference.verify;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import sudokulab.formats.PuzzleFiles;
import sudokulab.kit.BadFile;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;
import sudokulab.kit.SolutionFile;
import sudokulab.reference.fast.Watch;
import sudokulab.reference.measure.BlindSpot.Backtracker;
import sudokulab.reference.measure.Fairness;
import sudokulab.reference.measure.Passes;
import sudokulab.reference.measure.SectionKind;
import sudokulab.reference.measure.Solutions;
import sudokulab.reference.measure.Technique;
import sudokulab.reference.sections.Purpose;

/** Checks one folder of puzzles, and reports each finding as it is made. It changes no file. */
final class Audit {
    private static final int MOST_SOLUTIONS = 100;

    /** Beyond this size each solution may take seconds, so the audit asks only whether there is a second. */
    private static final int LARGEST_COUNTED = 16;

    private final SectionFolder folder;
    private final Optional<KnownPuzzles> handedOut;
    private final Function<Path, Watch> watches;
    private final Findings report;
    private final KnownPuzzles seen = new KnownPuzzles();
    private final List<Grid> searchable = new ArrayList<>();

    /** Was an output called wrong although no rubric states what counts as the answer? */
    private boolean disputed;

    /**
     * Makes an audit. It warns of any puzzle that is among those {@code handedOut}, and gets from {@code watches} the
     * time limit for counting each puzzle's solutions.
     */
    Audit(SectionFolder folder, Optional<KnownPuzzles> handedOut, Function<Path, Watch> watches, Findings report) {
        this.watches = watches;
        this.folder = folder;
        this.handedOut = handedOut;
        this.report = report;
    }

    /** Goes through the folder. A file that cannot be read is a fault, and the rest are still checked. */
    void run() throws IOException {
        if (folder.puzzles().isEmpty()) {
            report.fault("The folder holds no puzzle.");
        }
        for (Path file : folder.puzzles()) {
            try {
                check(file);
            } catch (BadFile bad) {
                report.fault(String.valueOf(bad.getMessage()));
            }
        }
        if (handedOut.isPresent()
                && folder.section().equals(Optional.of(SectionKind.SIZE_9))
                && !searchable.isEmpty()) {
            checkBlindSpots();
        }
        if (disputed) {
            report.fact("If this section's answer is not \"" + folder.purpose().answer() + "\": " + Purpose.ADVICE);
        }
        List<Path> wanted = folder.puzzles().stream().map(SolutionFile::beside).toList();
        try (Stream<Path> files = Files.list(folder.path())) {
            files.filter(file -> name(file).matches("[^.].*Solution\\.txt") && !wanted.contains(file))
                    .sorted()
                    .forEach(file -> report.warning(name(file) + " belongs to no puzzle."));
        }
    }

    /** A public set earns no points for solving, so it is not asked this. */
    private void checkBlindSpots() {
        Backtracker.passing(searchable).stream()
                .findFirst()
                .ifPresent(program -> report.warning(
                        "A wrong program passes every puzzle here: " + program.search() + " (" + program.order()
                                + ") whose rule check leaves out " + program.spot()
                                + ". A set from \"generate --screen\" catches it."));
    }

    private void check(Path file) throws IOException {
        Grid puzzle = PuzzleFiles.read(file);
        Solutions solutions =
                Census.of(puzzle, puzzle.size() <= LARGEST_COUNTED ? MOST_SOLUTIONS : 2, watches.apply(file));
        report.fact(facts(name(file), puzzle, solutions));
        folder.section()
                .flatMap(section -> Fairness.objection(section, puzzle, solutions))
                .ifPresent(objection -> report.warning("Unfair here. " + objection));
        handedOut
                .flatMap(known -> known.nameOf(puzzle))
                .ifPresent(name -> report.warning("It also stands in the public set, as " + name + "."));
        seen.nameOf(puzzle).ifPresent(name -> report.warning("It is the same puzzle as " + name + "."));
        seen.add(puzzle, name(file));
        if (puzzle.size() == 9 && Rules.repeats(puzzle).isEmpty()) {
            searchable.add(puzzle);
        }

        Path expectedFile = folder.expectedFile(file);
        if (!Files.exists(expectedFile)) {
            report.fault(name(expectedFile) + " is missing. The command \"expected\" writes it.");
            return;
        }
        Optional<Grid> expected = PuzzleFiles.readSolution(expectedFile);
        Optional<String> mistake = mistake(puzzle, expected, solutions);
        mistake.ifPresent(why -> report.fault(name(expectedFile) + " is wrong. " + why));
        disputed |= mistake.isPresent() && folder.purpose().basis() != Purpose.Basis.STATED;
        if (!folder.asksForElimination() && expected.isEmpty() && solutions.count() == 0 && !solutions.exact()) {
            report.warning(
                    name(expectedFile) + " says -1, which could not be proven in time. Try a higher --time-limit.");
        }
    }

    private String facts(String name, Grid puzzle, Solutions solutions) {
        String facts = String.format(
                Locale.ROOT,
                "%-24s %2dx%<-2d %4d clues, %s, needs %s",
                name,
                puzzle.size(),
                puzzle.cells().size() - puzzle.blanks(),
                Census.inWords(solutions),
                Technique.neededBy(puzzle));
        int passes = Passes.of(puzzle).count();
        return folder.asksForElimination()
                ? facts + "; elimination makes " + passes + (passes == 1 ? " pass" : " passes")
                : facts;
    }

    private Optional<String> mistake(Grid puzzle, Optional<Grid> expected, Solutions solutions) {
        if (expected.isPresent() && expected.get().size() != puzzle.size()) {
            return Optional.of("Its board is not of the puzzle's size.");
        }
        if (folder.asksForElimination()) {
            return differenceFromElimination(ExpectedOutputs.byElimination(puzzle), expected);
        }
        if (expected.isEmpty()) {
            return solutions.first().map(solution -> "It says -1, but the puzzle has a solution.");
        }
        return Rules.check(puzzle, expected.get()).stream().findFirst().map(violation -> violation.message());
    }

    private static Optional<String> differenceFromElimination(Optional<Grid> right, Optional<Grid> expected) {
        if (right.isEmpty()) {
            return expected.map(board -> "Elimination meets a contradiction, so it should say -1.");
        }
        if (expected.isEmpty()) {
            return Optional.of("It says -1, but elimination meets no contradiction.");
        }
        return right.get().cells().stream()
                .filter(cell -> right.get().get(cell) != expected.get().get(cell))
                .findFirst()
                .map(cell -> "Elimination leaves " + right.get().get(cell) + " at " + cell + ", not "
                        + expected.get().get(cell) + ".");
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName());
    }
}
