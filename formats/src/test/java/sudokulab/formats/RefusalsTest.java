package sudokulab.formats;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static sudokulab.formats.SavedFormsTest.DIGITS;
import static sudokulab.formats.SavedFormsTest.GAPS;
import static sudokulab.formats.SavedFormsTest.ROWS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import sudokulab.kit.BadFile;

class RefusalsTest {
    @TempDir
    Path folder;

    static Stream<Arguments> faults() {
        String runs = ROWS.replace(" ", "");
        String noZeroFirst = runs.replaceAll("(?m)^0", "1");
        return Stream.of(
                arguments("", ": there is no board in it."),
                arguments("9\n" + ROWS.replace("1 9 3", "1 9"), ", line 5: 8 numbers, but a 9x9 board needs 9."),
                arguments(ROWS.substring(2), ", line 1: 8 numbers, but a 9x9 board needs 9."),
                arguments(ROWS.replace("1 9 3", "1 9 3 4"), ", line 4: 10 numbers"),
                arguments(ROWS.replace("1 9 3", "1 10 3"), ", line 4: \"10\" is out of range"),
                arguments(ROWS.replace("1 9 3", "1 -1 3"), ", line 4: \"-1\" is out of range"),
                arguments(ROWS.replace("1 9 3", "1 2.5 3"), ", line 4: \"2.5\" is out of range"),
                arguments(ROWS.replaceFirst("0", "O"), ", line 1: \"O\" is not a number"),
                arguments(GAPS.replaceFirst("9", "#REF!"), ", line 1: \"#REF!\" is not a number"),
                arguments(ROWS.replace(' ', ',').replaceAll("\\d\n", "\n"), ", line 1: 8 numbers, but a 9x9 board"),
                arguments("10\n" + ROWS, ", line 1: the size is 10, but a board's size is 4, 9,"),
                arguments("0 0 0 0 0 0\n".repeat(6), ", line 1: 6 numbers in a row, but a board's size is"),
                arguments("16\n" + ROWS, ", line 2: 9 numbers, but a 16x16 board needs 16."),
                arguments("9\n" + ROWS.substring(18), ", line 1: the board that starts here has 8 rows"),
                arguments(ROWS + ROWS, ", line 10: more numbers follow the board"),
                arguments(ROWS.replace("\n5", "\nsee over\n5"), ", line 5: \"see over\" is not a row."),
                arguments(DIGITS.substring(1), ", line 1: 80 characters"),
                arguments(runs.replace("520700006", "52070006"), ", line 5: 8 numbers"),
                arguments(
                        noZeroFirst.replace("520700006", "52070006"), ", line 5: 8 numbers, but a 9x9 board needs 9."),
                arguments("9\n" + noZeroFirst.replace("520700006", "527006"), ", line 6: 6 numbers"),
                arguments(noZeroFirst.replace("520700006", "52070006").replace("904", "94"), ", line 3: 8 numbers"),
                arguments(runs.replaceAll(".+", "1.$0").replace("520700006", "52070006"), ", line 5: 8 numbers"),
                arguments("9\n" + runs.substring(10), ", line 1: the board that starts here has 8 rows"),
                arguments("1.3456789\n".repeat(9), ", line 1: the dots could be blanks"),
                arguments(ROWS.replace(' ', ',').replace("1,9,3", "1,9,"), ", line 4: 8 numbers"),
                arguments(",,,,,,,,\n" + GAPS.replace(",,,,1,6,8,,", ",,,,,,,,"), ", line 2: empty rows above"),
                arguments("clc\nM = [" + ROWS, ", line 2: the matrix that opens here has no closing ]."),
                arguments("M = [" + ROWS + "]';", ", line 10: the ' transposes"),
                arguments("M = [" + ROWS + "];\nM(1,1) = 7;", ", line 11: this sets single cells."),
                arguments("PK\3\4\0\0", ", line 1: this is not a text file."),
                arguments(" ".repeat(1 << 20) + ROWS, ": larger than the limit of 1 MB"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("faults")
    void namesFileLineAndCause(String text, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("board.txt"), text);
        assertThatThrownBy(() -> PuzzleFiles.read(file))
                .isInstanceOf(BadFile.class)
                .hasMessageStartingWith(file + message);
    }

    @Test
    void aSolutionIsABoardOrMinusOneButNotBoth() throws IOException {
        Path file = Files.writeString(folder.resolve("aSolution.txt"), "-1\n" + ROWS);
        assertThatThrownBy(() -> PuzzleFiles.readSolution(file)).hasMessageContaining("line 2: more numbers follow");
    }

    @Test
    void aFileOfManyBoardsHasALimitOnItsLines() throws IOException {
        Path file = Files.writeString(folder.resolve("many.txt"), "Title\n" + "1".repeat((1 << 20) + 1));
        try (PuzzleReader reader = new PuzzleReader(file)) {
            assertThatThrownBy(reader::next).hasMessageContaining("line 2: the line is longer than the limit");
        }
    }

    @Test
    void missingFilesAndFoldersAreNamed() {
        assertThatThrownBy(() -> PuzzleFiles.read(folder.resolve("a"))).hasMessageEndingWith("a: no such file.");
        assertThatThrownBy(() -> PuzzleFiles.read(folder)).hasMessageEndingWith("a folder, not a file.");
        assertThatThrownBy(() -> PuzzleFiles.list(folder.resolve("a"))).hasMessageEndingWith("a: no such folder.");
    }
}
