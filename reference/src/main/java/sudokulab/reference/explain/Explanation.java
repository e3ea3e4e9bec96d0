package sudokulab.reference.explain;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import sudokulab.kit.Grid;

/** The page that plays every teaching solver on one puzzle. It is one file, and loads nothing else. */
public final class Explanation {
    private static final int FORMAT = 1;

    private Explanation() {}

    private record Data(int format, String title, int size, List<Integer> clues, List<Recording> stories) {}

    /** The page's HTML, with at most {@code maxSteps} steps of each solver. */
    public static String page(String title, Grid puzzle, int maxSteps) throws IOException {
        List<Recording> stories = Arrays.stream(SolverTab.values())
                .map(lesson -> Recorder.record(lesson, puzzle, maxSteps))
                .toList();
        Data data = new Data(
                FORMAT,
                title,
                puzzle.size(),
                Arrays.stream(puzzle.toArray()).boxed().toList(),
                stories);
        // With no "<" in the data, a title cannot end the script element. The data is inserted last, so that
        // no text in it is mistaken for a placeholder.
        String json = new ObjectMapper().writeValueAsString(data).replace("<", "\\u003c");
        return resource("page.html")
                .replace("/* style */", resource("page.css"))
                .replace("/* script */", resource("board.js") + resource("charts.js") + resource("player.js"))
                .replace("/* data */", json);
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(Explanation.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
