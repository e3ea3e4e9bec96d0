package sudokulab.benchmark.solver;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import sudokulab.benchmark.solver.Sets.Named;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;
import sudokulab.reference.fast.FastSolver;
import sudokulab.reference.fast.SolveResult;
import sudokulab.reference.generate.SinglePuzzle;
import sudokulab.reference.measure.Technique;

/** Generates sets of the same kinds as the public ones, the same on every run. */
final class OwnSets {
    /** Digging stops at the first clue whose need takes more conflicts than this to settle. */
    private static final int DIGGING_CONFLICTS = 5000;

    private OwnSets() {}

    static Sets all() {
        return new Sets(
                List.of(set("own-dug-9", 1000, seed -> dug(9, seed))),
                set("own-25-at-45", 100, seed -> holes(25, 45, seed)),
                set("own-dug-25", 6, seed -> dug(25, seed)),
                List.of(
                        set("own-36-at-40", 5, seed -> holes(36, 40, seed)),
                        set("own-36-at-45", 5, seed -> holes(36, 45, seed))),
                set("own-36-at-50", 5, seed -> holes(36, 50, seed)),
                singleFiles());
    }

    static List<Named> singleFiles() {
        return List.of(
                set("own9.txt", 1, seed -> dug(9, seed)),
                set("own16.txt", 1, seed -> dug(16, seed)),
                set("own25.txt", 1, seed -> holes(25, 45, seed)),
                set("own36.txt", 1, seed -> holes(36, 45, seed)));
    }

    /** A unique solution, and clues taken away while it stays so. */
    static Grid dug(int size, int seed) {
        Grid puzzle = easy(size, seed);
        for (Cell cell : shuffledCells(puzzle, seed)) {
            if (puzzle.get(cell) != Grid.BLANK) {
                Grid fewer = puzzle.copy();
                fewer.set(cell, Grid.BLANK);
                SolveResult outcome = new FastSolver().find(fewer, 2, effort -> effort.conflicts() < DIGGING_CONFLICTS);
                if (!(outcome instanceof SolveResult.Decided decided)) {
                    break;
                }
                puzzle = decided.solutions().size() == 1 ? fewer : puzzle;
            }
        }
        return puzzle;
    }

    /** Random holes in a full grid. */
    static Grid holes(int size, int percentClues, int seed) {
        Grid puzzle = new FastSolver().solve(easy(size, seed)).orElseThrow();
        shuffledCells(puzzle, seed).stream()
                .skip((long) size * size * percentClues / 100)
                .forEach(cell -> puzzle.set(cell, Grid.BLANK));
        return puzzle;
    }

    private static Grid easy(int size, int seed) {
        return SinglePuzzle.make(size, Technique.ELIMINATION, "benchmark " + seed)
                .orElseThrow();
    }

    private static List<Cell> shuffledCells(Grid grid, int seed) {
        List<Cell> cells = new ArrayList<>(grid.cells());
        Collections.shuffle(cells, new Random(seed));
        return cells;
    }

    private static Named set(String name, int count, IntFunction<Grid> bySeed) {
        return new Named(
                name, IntStream.range(0, count).parallel().mapToObj(bySeed).toList());
    }
}
