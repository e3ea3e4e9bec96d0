package sudokulab.reference.explain;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import sudokulab.formats.player.Player;
import sudokulab.kit.Grid;

/** The page that plays every teaching solver on one puzzle. */
public final class Explanation {
    private static final int FORMAT = 1;

    private Explanation() {}

    private record Data(int format, String title, int size, List<Integer> clues, List<Story> stories) {}

    /** The page's HTML, with at most {@code maxSteps} steps of each solver. */
    public static String page(String title, Grid puzzle, int maxSteps) throws IOException {
        List<Story> stories = Arrays.stream(SolverTab.values())
                .map(lesson -> StoryRecorder.record(lesson, puzzle, maxSteps))
                .toList();
        List<Integer> clues = Arrays.stream(puzzle.toArray()).boxed().toList();
        return Player.page(new Data(FORMAT, title, puzzle.size(), clues, stories));
    }
}
