package sudokulab.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudokulab.kit.BadFile;
import sudokulab.kit.Grid;

/** The quick way to read a line of a large file must give the boards, lines and messages of the general way. */
class DigitsTest {
    private static final List<String> LINE_ENDS = List.of("\n", "\r\n", "\r");
    private static final List<String> ENCODINGS = List.of("UTF-8", "UTF-16", "UTF-16LE", "windows-1252");
    private static final String STRAY = "0.9/-_:;,|\"'#%[]=x \t\0\f\u007f\u00a0\u00b7\u00e9\u0130\u2028\uff15";
    private static final List<String> REMARKS = List.of(
            " 11.9",
            ",123",
            "\tED=1/2",
            " # a",
            "#a",
            " % [",
            " M = [1 2",
            "; [",
            " - ",
            "|",
            ":\u00e9",
            " x".repeat(150));
    private static final List<String> OTHER_LINES = List.of(
            "",
            "Grid 01",
            "# note",
            "%{",
            "%}",
            "%}",
            "9",
            "4",
            ",,,,,,,,",
            "M = [",
            "];",
            "-".repeat(81),
            ".".repeat(81),
            ".".repeat(81) + " -",
            "_".repeat(81),
            "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1",
            "123456789\n".repeat(9));

    @TempDir
    Path folder;

    private int quickReads;

    @Test
    void anyFileReadsTheSameInBothWays() throws IOException {
        for (int seed = 0; seed < 1500; seed++) {
            Random random = new Random(seed);
            // The long files cross the reader's buffer at many places of a line.
            String text = seed % 30 == 0 ? text(random, 300, 200) : text(random, 6, 4);
            Path file = Files.write(
                    folder.resolve("a.txt"),
                    text.getBytes(Charset.forName(pick(ENCODINGS, random))),
                    StandardOpenOption.CREATE_NEW);
            assertThat(read(file, true)).as("seed %d", seed).isEqualTo(read(file, false));
            // Writing over a file makes some file systems wait for the disk.
            Files.delete(file);
        }
        assertThat(quickReads).isGreaterThan(10_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r", " 11.9/1.2/1.2\n", ",a\r\n"})
    void everyLineOfAnOrdinaryFileIsReadQuickly(String end) throws IOException {
        Path file = Files.writeString(folder.resolve("a.txt"), (board(new Random(1)) + end).repeat(500));
        assertThat(read(file, true)).hasSize(500).last().asString().startsWith("500: ");
        assertThat(quickReads).isEqualTo(500);
    }

    private static String text(Random random, int lines, int oddsAgainstOddity) {
        StringBuilder text = new StringBuilder(random.nextInt(4) == 0 ? "\uFEFF" : "");
        String end = pick(LINE_ENDS, random);
        for (int i = 0; i < lines; i++) {
            StringBuilder line = new StringBuilder(board(random));
            char stray = STRAY.charAt(random.nextInt(STRAY.length()));
            switch (random.nextInt(oddsAgainstOddity) == 0 ? random.nextInt(8) : -1) {
                case 0 -> line.setCharAt(random.nextInt(81), stray);
                case 1 -> line.insert(random.nextBoolean() ? 0 : 81, stray);
                case 2 -> line.setLength(80);
                case 3 -> line.append(pick(REMARKS, random));
                case 4 -> line.append(pick(REMARKS, random)).append(stray);
                case 5, 6 -> line.replace(0, 81, pick(OTHER_LINES, random));
                case 7 -> end = pick(LINE_ENDS, random);
                default -> {}
            }
            text.append(line).append(i == lines - 1 && random.nextBoolean() ? "" : end);
        }
        return text.toString();
    }

    private static String board(Random random) {
        StringBuilder board = new StringBuilder();
        random.ints(81, 0, 20).forEach(cell -> board.append(cell < 10 ? (char) ('0' + cell) : '.'));
        return board.toString();
    }

    private static String pick(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Each board with its line, and then the message if the file is refused. */
    private List<String> read(Path file, boolean quickly) throws IOException {
        List<String> read = new ArrayList<>();
        byte[] digits = new byte[90];
        try (PuzzleReader reader = new PuzzleReader(file)) {
            while (true) {
                if (quickly && reader.nextDigits(digits, 9)) {
                    quickReads++;
                    read.add(reader.line() + ": " + new String(digits, 9, 81, StandardCharsets.US_ASCII));
                    continue;
                }
                Optional<Grid> next = reader.next();
                if (next.isEmpty()) {
                    break;
                }
                read.add(reader.line() + ": "
                        + Format.LINE.write(next.get()).strip().replace('.', '0'));
            }
        } catch (BadFile refusal) {
            read.add(refusal.getMessage());
        }
        return read;
    }
}
