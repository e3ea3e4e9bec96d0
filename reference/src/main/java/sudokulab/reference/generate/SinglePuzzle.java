package sudokulab.reference.generate;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudokulab.kit.Grid;
import sudokulab.reference.measure.Singles;
import sudokulab.reference.measure.Technique;

/** One puzzle of any size, for a lecture or an exam. */
public final class SinglePuzzle {
    private static final int ATTEMPTS = 200;

    private SinglePuzzle() {}

    /**
     * A puzzle with one solution that needs just that technique. There is none where elimination finishes every puzzle,
     * as on 4x4 boards.
     */
    public static Optional<Grid> make(int size, Technique technique, String seed) {
        SeededRandom random = new SeededRandom(seed, "single " + size + " " + technique);
        return Stream.generate(() -> dig(FullGrids.random(size, random), technique, new Digger(random)))
                .limit(ATTEMPTS)
                .filter(puzzle -> Technique.neededBy(puzzle) == technique)
                .findFirst();
    }

    private static Grid dig(Grid full, Technique technique, Digger digger) {
        Grid puzzle =
                digger.digWithin(full, technique == Technique.ELIMINATION ? Singles.NAKED : Singles.NAKED_AND_HIDDEN);
        if (technique != Technique.SEARCH) {
            return puzzle;
        }
        // Hidden singles need every clue that is left, so one clue less calls for search.
        return digger.digTo(puzzle, Digger.clues(puzzle).size() - 1, List.of());
    }
}
