package sudokulab.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudokulab.kit.Grid;

class SavedFormsTest {
    static final String ROWS = """
            0 9 0 0 4 2 0 1 0
            0 0 5 0 0 0 0 0 0
            3 0 0 0 0 0 9 0 4
            0 0 0 0 0 0 1 9 3
            5 2 0 7 0 0 0 0 6
            0 0 0 0 0 1 0 0 0
            9 0 0 0 5 0 0 6 0
            0 0 0 2 0 4 0 0 7
            0 0 0 0 1 6 8 0 0
            """;
    static final String DIGITS = ROWS.replaceAll("\\s", "");
    static final String GAPS = ROWS.replace(' ', ',').replace("0", "");
    static final Grid BOARD = Grid.of(DIGITS.chars().map(digit -> digit - '0').toArray());

    @TempDir
    Path folder;

    static Stream<Arguments> forms() {
        String runs = ROWS.replace(" ", "");
        return Stream.of(
                arguments("course", "9\n" + ROWS),
                arguments("no size line", ROWS),
                arguments("CRLF", ("9\n" + ROWS).replace("\n", "\r\n")),
                arguments("bare CR", ("9\n" + ROWS).replace('\n', '\r')),
                arguments("tabs, trailing too", "9 \n" + ROWS.replace(' ', '\t').replace("\n", "\t  \n")),
                arguments("no-break spaces", ROWS.replace(' ', '\u00A0')),
                arguments("blank lines", "\n\n9\n\n" + ROWS.replace("\n", "\n\n")),
                arguments("titles", "Puzzle 1 of 10\n2026-03-01\n9x9\n9\n" + ROWS + "Good luck!"),
                arguments("comments", "# 1 2 3\n// 4\n" + ROWS.replace("\n", " # row\n")),
                arguments("all on one line", "9 " + ROWS.replace('\n', ' ')),
                arguments("dots", ROWS.replace('0', '.')),
                arguments("underscores", ROWS.replace('0', '_')),
                arguments("runs of digits", "Grid 01\n" + runs),
                arguments("boxes", runs.replace('0', '.').replaceAll("(...)(...)(...)\n", "$1|$2|$3\n---+---+---\n")),
                arguments("box drawing", BOARD.toString().replace('|', '\u2502').replace('-', '\u2500')),
                arguments("a table", GAPS.replace(",", " | ").replaceAll("(.+)\n", "| $1 |\n+---+---+\n")),
                arguments("commas", "9,,,,,,,,\n,,,,,,,,\n" + ROWS.replace(' ', ',') + ",,,,,,,,\n"),
                arguments("semicolons", "sep=;\n" + ROWS.replace(' ', ';').replace("\n", ";\n")),
                arguments("quoted", ROWS.replaceAll("(\\d)", "\"$1\"").replace(' ', ',')),
                arguments("decimals", ROWS.replaceAll("(\\d)", "$1.0000000e+00")),
                arguments("decimal commas", ROWS.replaceAll("(\\d)", "$1,0").replace(' ', ';')),
                arguments("empty cells", "Week 3,,,,,,,,\n,,,,,,,,\n" + GAPS),
                arguments("empty cells, pasted", GAPS.replace(',', '\t')),
                arguments("81 characters", DIGITS.replace('0', '.') + "  rated 2.3\n"),
                arguments(
                        "MATLAB",
                        "clear\nclc\n% M = [1 2]\nM = [" + ROWS.strip().replace("\n", "; % r\n") + "]\nM"),
                arguments(
                        "MATLAB on a line",
                        "clear; clc; M=[" + ROWS.replace(' ', ',').replace('\n', ';') + "];"),
                arguments("MATLAB continued", "%{\n1 2\n%}\nM = [ ...\n" + ROWS.replace(" 4 ", " ... and\n4 ") + "];"),
                arguments("nested lists", "[\n" + ROWS.replace(" ", ", ").replaceAll("(.+)", "[$1],") + "]"),
                arguments("packed", runs.replaceAll("(?m)^0+", "")),
                arguments("machine code", runs.replaceAll("(?m)^(\\d+?)0*$", "1.$1")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("forms")
    void readsTheSameBoard(String form, String text) throws IOException {
        assertThat(PuzzleFiles.read(save(text))).isEqualTo(BOARD);
        assertThat(PuzzleFiles.readSolution(save(text))).contains(BOARD);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "windows-1252"})
    void readsAnyEncoding(String encoding) throws IOException {
        for (String mark : encoding.startsWith("UTF") ? List.of("", "\uFEFF") : List.of("")) {
            Path file = save("");
            Files.writeString(file, mark + "R\u00E4tsel\r\n9\r\n" + ROWS, Charset.forName(encoding));
            assertThat(PuzzleFiles.read(file)).isEqualTo(BOARD);
        }
    }

    @Test
    void aSpreadsheetRowWithoutCluesKeepsItsPlace() throws IOException {
        for (int row : new int[] {0, 4, 8}) {
            String[] lines = GAPS.split("\n");
            lines[row] = ",,,,,,,,";
            Grid expected = BOARD.copy();
            for (int column = 0; column < 9; column++) {
                expected.set(row, column, 0);
            }
            assertThat(PuzzleFiles.read(save(String.join("\n", lines)))).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"-1", "\uFEFF -1 \r\n\r\n", "\u22121\n", "\"-1\",,,\n", "% none\n-1\n"})
    void minusOneIsNoSolution(String text) throws IOException {
        assertThat(PuzzleFiles.readSolution(save(text))).isEmpty();
    }

    @Test
    void streamsAFileBeyondTheLimitForOnePuzzle() throws IOException {
        int count = 0;
        try (PuzzleReader reader = new PuzzleReader(save("quizzes\n" + (DIGITS + "\n").repeat(13_000)))) {
            while (reader.next().isPresent()) {
                count++;
            }
            assertThat(reader.line()).isEqualTo(13_001);
        }
        assertThat(count).isEqualTo(13_000);
    }

    @Test
    void listsOnlyPuzzles() throws IOException {
        String names = "b.txt a.m bSolution.txt csolution.TXT .DS_Store ._b.txt Thumbs.db README.md b.txt~ ~$a.csv";
        for (String name : names.split(" ")) {
            Files.createFile(folder.resolve(name));
        }
        Files.createDirectory(folder.resolve("old"));
        assertThat(PuzzleFiles.list(folder)).containsExactly(folder.resolve("a.m"), folder.resolve("b.txt"));
    }

    private Path save(String text) throws IOException {
        return Files.writeString(folder.resolve("board.txt"), text);
    }
}
