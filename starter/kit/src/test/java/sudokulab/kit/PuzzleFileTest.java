package sudokulab.kit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleFileTest {
    private static final Grid BOARD = Grid.of(1, 0, 3, 4, 3, 4, 0, 2, 0, 1, 4, 3, 4, 3, 2, 0);
    private static final String ROWS = "1 0 3 4\n3 4 0 2\n0 1 4 3\n4 3 2 0\n";
    private static final String COURSE = "4\n" + ROWS;

    @TempDir
    Path folder;

    static Stream<String> spellings() {
        return Stream.of(
                COURSE,
                COURSE.strip(),
                COURSE.replace("\n", "\r\n"),
                COURSE.replace("\n", "\r"),
                COURSE.replace("\n", " \t\r\r\n\n"),
                COURSE.replace(' ', '\t'),
                COURSE.replace(' ', '\u00A0'),
                COURSE.replace('\n', ' '),
                COURSE.replace(' ', '\n'),
                COURSE + "\u001A",
                "4\n" + ROWS.replace('\n', ' '),
                ROWS,
                "M = [1 0 3 4; 3 4 0 2; 0 1 4 3; 4 3 2 0]",
                "clear\nclc\n% case [1]\nM = [1,0,3,4; % top\n3, 4, 0, 2\n0 1 ... more\n4 3;\n4 3 2 0;];\ndisp(M)\n",
                "%{\nM = [0]\n%}\nM = [ ...\n" + ROWS + "]\n% M = [1 2]\n");
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void readsEverySpelling(String text) throws IOException {
        assertThat(read(text.getBytes(UTF_8))).isEqualTo(BOARD);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsEveryEncodingWithOrWithoutAByteOrderMark(String name) throws IOException {
        assertThat(read(COURSE.getBytes(Charset.forName(name)))).isEqualTo(BOARD);
        assertThat(read(("\uFEFF" + COURSE).getBytes(Charset.forName(name)))).isEqualTo(BOARD);
    }

    @Test
    void readsAWindowsComment() throws IOException {
        assertThat(read(("% café\nM = [" + ROWS + "]").getBytes("windows-1252")))
                .isEqualTo(BOARD);
    }

    @Test
    void readsTheLargestBoard() throws IOException {
        Grid board = new Grid(64);
        board.set(63, 63, 64);
        assertThat(read(("64\n" + SolutionFile.rows(board)).getBytes(UTF_8))).isEqualTo(board);
    }

    static Stream<Arguments> faults() {
        String needs = ", but a 4x4 board needs 4.";
        return Stream.of(
                arguments(" \n", ": there is no puzzle in it."),
                arguments("M = []", ": there is no puzzle in it."),
                arguments("10\n" + ROWS, ", line 1: a board's size is 4, 9, 16, 25, 36, 49 or 64, not 10."),
                arguments("4\n", ": 0 rows" + needs),
                arguments(COURSE + "0 0 0 0\n", ": 5 rows" + needs),
                arguments(COURSE.replace("3 4 0 2", "3 4 0"), ", line 3: 3 numbers" + needs),
                arguments(COURSE.replace("0 2\n0 1", "0\n2 0 1"), ", line 3: 3 numbers" + needs),
                arguments(ROWS.replace("1 0 3 4", "4 0 3 4 1"), ", line 1: 5 numbers" + needs),
                arguments(COURSE.replace("2 0", "2 5"), ", line 5: 5 is too large: a cell holds 0 to 4."),
                arguments(
                        COURSE.replace("2 0", "2 -1"),
                        ", line 5: expected a whole number (0 for a blank), not \"-1\"."),
                arguments("4\n\u001Bc", ", line 2: expected a whole number (0 for a blank), not \"?c\"."),
                arguments("%\nM = [1 0 3 4;\n3 4 0; 0 1 4 3; 4 3 2 0]", ", line 3: 3 numbers" + needs),
                arguments("\nM = [" + ROWS, ", line 2: this [ has no ] to close it."),
                arguments(
                        "M = [" + ROWS + "]\nN = [1]",
                        ", line 6: a second matrix. Keep one, and put % before the others."));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void namesThePlaceAndTheCause(String text, String message) {
        assertThatThrownBy(() -> read(text.getBytes(UTF_8)))
                .isInstanceOf(BadFile.class)
                .hasMessage(folder.resolve("board.txt") + message);
    }

    @Test
    void refusesWhatIsNotASmallFile() {
        assertThatThrownBy(() -> PuzzleFile.read(folder)).hasMessageEndingWith("this is a folder, not a file.");
        assertThatThrownBy(() -> PuzzleFile.read(folder.resolve("x"))).hasMessageEndingWith("no such file.");
        assertThatThrownBy(() -> read(new byte[(1 << 20) + 1])).hasMessageEndingWith("the limit of 1 MB.");
    }

    private Grid read(byte[] bytes) throws IOException {
        return PuzzleFile.read(Files.write(folder.resolve("board.txt"), bytes));
    }
}
