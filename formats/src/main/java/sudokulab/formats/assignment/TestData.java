package sudokulab.formats.assignment;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudokulab.formats.PuzzleFiles;
import sudokulab.kit.BadFile;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;
import sudokulab.kit.SolutionFile;
import sudokulab.kit.Violation;

/** A set of puzzles with their expected answers: {@code <folder>/<section>/X.txt} and {@code XSolution.txt}. */
public record TestData(Path folder, List<TestCase> cases) {
    /**
     * Reads a set and checks all that can be checked without a solver. A hidden set needs puzzles for every section of
     * the rubric; a public one only for the first, and for those whose solution files are handed in.
     */
    public static TestData read(Path folder, Rubric rubric, boolean hidden) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new BadFile(folder, "no such folder of test data.");
        }
        Optional<AnswerKey> key = AnswerKey.in(folder);
        List<TestCase> cases = new ArrayList<>();
        for (Section.Puzzles section : rubric.puzzleSections()) {
            Path sectionFolder = folder.resolve(section.id());
            List<Path> files = Files.isDirectory(sectionFolder) ? PuzzleFiles.list(sectionFolder) : List.of();
            if (key.isPresent()) {
                // A student's own experiments beside the public puzzles are not part of the set.
                files = key.get().files(sectionFolder);
            }
            boolean handedIn = rubric.solutionFiles().stream().anyMatch(s -> s.of().contains(section.id()));
            if (files.isEmpty() && (hidden || handedIn || cases.isEmpty())) {
                throw new BadFile(sectionFolder, "no puzzles here for the rubric's section \"" + section.id() + "\".");
            }
            for (Path file : files) {
                cases.add(readCase(file, section, key, hidden));
            }
        }
        TestData data = new TestData(folder.toAbsolutePath().normalize(), List.copyOf(cases));
        String base = rubric.puzzleSections().get(0).id();
        if (data.of(base).stream().noneMatch(test -> test.expected() instanceof Expected.Solvable)) {
            throw new BadFile(folder.resolve(base), "the rubric's first section needs a puzzle with a full solution.");
        }
        return data;
    }

    /** The cases of one section, by name. */
    public List<TestCase> of(String section) {
        return cases.stream().filter(test -> test.section().equals(section)).toList();
    }

    /** The set as far as a grade can rest on it. */
    public TestData withoutRuleChecks() {
        return new TestData(
                folder, cases.stream().filter(test -> !test.isRuleCheck()).toList());
    }

    /** The public puzzles whose solution files are handed in. */
    public List<TestCase> handedIn(Rubric rubric) {
        return rubric.solutionFiles().stream()
                .flatMap(files -> files.of().stream())
                .flatMap(section -> withoutRuleChecks().of(section).stream())
                .toList();
    }

    private static TestCase readCase(Path file, Section.Puzzles section, Optional<AnswerKey> key, boolean hidden)
            throws IOException {
        Grid puzzle = PuzzleFiles.read(file);
        if (puzzle.size() != section.size()) {
            String wanted = "section \"" + section.id() + "\" has \"size\": " + section.size();
            throw new BadFile(file, "a board of size " + puzzle.size() + ", but the rubric's " + wanted + ".");
        }
        String name = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
        Expected expected = key.isPresent()
                ? key.get().expected(section.id() + "/" + name, file, puzzle)
                : readExpected(file, puzzle);
        if (expected instanceof Expected.Stuck && section.answer().equals(Optional.of(Section.Answer.SOLUTION))) {
            throw new BadFile(
                    SolutionFile.beside(file),
                    "this board has blanks, but the rubric's section \"" + section.id()
                            + "\" asks for a solution. Correct it with \"sudokulab reference expected DIR\", or give the section \"answer\": \"elimination\".");
        }
        return new TestCase(section.id(), name, hidden, puzzle, expected);
    }

    private static Expected readExpected(Path puzzleFile, Grid puzzle) throws IOException {
        Path file = SolutionFile.beside(puzzleFile);
        if (!Files.exists(file)) {
            throw new BadFile(file, "this expected answer is missing. \"sudokulab reference expected DIR\" writes it.");
        }
        Optional<Grid> answer = PuzzleFiles.readSolution(file);
        if (answer.isEmpty()) {
            return new Expected.Unsolvable();
        }
        Grid board = answer.get();
        if (board.size() != puzzle.size()) {
            throw new BadFile(file, "a board of size " + board.size() + ", but its puzzle has " + puzzle.size() + ".");
        }
        for (Violation violation : Rules.check(puzzle, board)) {
            if (violation.kind() != Violation.Kind.BLANKS_LEFT) {
                throw new BadFile(file, "this is no answer to its puzzle. " + violation.message());
            }
        }
        return board.blanks() == 0 ? new Expected.Solvable() : new Expected.Stuck(board);
    }
}
