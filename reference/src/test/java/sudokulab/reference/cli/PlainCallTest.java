package sudokulab.reference.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudokulab.formats.Format;
import sudokulab.kit.Grid;
import sudokulab.reference.fast.Boards;

/** The short way must never differ from the long one, except in time. */
class PlainCallTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r", " \t\n\n"})
    void takesACleanFileWithAnyLineEnd(String lineEnd) {
        Grid puzzle = Boards.withHoles(16, 50, new Random(1));
        String text = Format.COURSE.write(puzzle).replace("\n", lineEnd).strip();
        assertThat(PlainCall.parse(text.getBytes(StandardCharsets.UTF_8))).contains(puzzle);
    }

    @Test
    void answersAsSolveDoesWhateverSlipAFileHas() throws IOException {
        Random random = new Random(1);
        String slips = "0123456789 \t\n\r.-,x";
        int taken = 0;
        for (int i = 0; i < 200; i++) {
            StringBuilder text = new StringBuilder(Format.COURSE.write(Boards.withHoles(i % 2 * 5 + 4, 50, random)));
            int at = random.nextInt(i % 5 == 0 ? 4 : text.length());
            String slip = i % 7 == 0 ? "" : String.valueOf(slips.charAt(random.nextInt(slips.length())));
            Path file = Run.save(
                    folder.resolve(i + "/a.txt"),
                    text.replace(at, at + random.nextInt(2), slip).toString());
            taken += PlainCall.parse(Files.readAllBytes(file)).isPresent() ? 1 : 0;

            Run plain = Run.of(file);
            Map<Path, String> written = Run.tree(file.getParent());
            Files.deleteIfExists(file.resolveSibling("aSolution.txt"));
            assertThat(Run.of("solve", file)).as(text.toString()).isEqualTo(plain);
            assertThat(Run.tree(file.getParent())).isEqualTo(written);
        }
        assertThat(taken).isBetween(20, 180);
    }

    @Test
    void leavesAnUnwritableSolutionFileToBeExplained() throws IOException {
        Path file = Run.save(folder.resolve("a.txt"), Run.worked("hp41-easy"));
        Files.createDirectory(folder.resolve("aSolution.txt"));
        Run run = Run.of(file);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("this is a folder, not a file.");
    }
}
