package sudokulab.reference.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudokulab.reference.cli.Main;

class ExplainCommandTest {
    private static final String PUZZLE = "M = [1 0 3 0; 0 4 0 2; 2 0 4 0; 0 3 0 1]";

    private final StringWriter screen = new StringWriter();

    @TempDir
    Path folder;

    @BeforeEach
    void writePuzzle() throws IOException {
        Files.writeString(folder.resolve("my puzzle.m"), PUZZLE);
    }

    @Test
    void writesTheSamePageEveryTime() throws IOException {
        assertThat(explain("my puzzle.m", "a.html", "3")).isZero();
        assertThat(explain("my puzzle.m", "b.html", "3")).isZero();
        assertThat(Files.readString(folder.resolve("a.html")))
                .contains("\"title\":\"my puzzle\"", "This page keeps the first 3 steps.")
                .isEqualTo(Files.readString(folder.resolve("b.html")));
    }

    @ParameterizedTest
    @CsvSource({
        "missing.txt, a.html,         9, missing.txt: no such file",
        "my puzzle.m, my puzzle.m,    9, must end in .html",
        "my puzzle.m, nowhere/a.html, 9, cannot be written",
        "my puzzle.m, a.html,         0, --max-steps must be from 1 to 50000"
    })
    void refusesBadInputAndLosesNothing(String puzzle, String page, String steps, String message) {
        assertThat(explain(puzzle, page, steps)).isEqualTo(2);
        assertThat(screen.toString()).contains(message);
        assertThat(folder.toFile().list()).containsExactly("my puzzle.m");
        assertThat(folder.resolve("my puzzle.m")).hasContent(PUZZLE);
    }

    private int explain(String puzzle, String page, String steps) {
        PrintWriter out = new PrintWriter(screen);
        return Main.run(
                out,
                out,
                "explain",
                folder.resolve(puzzle).toString(),
                "--out",
                folder.resolve(page).toString(),
                "--max-steps",
                steps);
    }
}
