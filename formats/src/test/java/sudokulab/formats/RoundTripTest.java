package sudokulab.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import sudokulab.kit.BadFile;
import sudokulab.kit.Grid;

class RoundTripTest {
    private Path file;

    @BeforeProperty
    void makeFile() throws IOException {
        file = Files.createTempFile("board", ".txt");
    }

    @AfterProperty
    void deleteFile() throws IOException {
        Files.delete(file);
    }

    @Provide
    Arbitrary<Grid> boards() {
        return Combinators.combine(
                        Arbitraries.of(4, 4, 9, 9, 9, 9, 9, 9, 16, 25, 36, 49, 64),
                        Arbitraries.of(0, 3, 10, 40, 100),
                        Arbitraries.longs())
                .as((size, percent, seed) -> {
                    Random random = new Random(seed);
                    Grid grid = new Grid(size);
                    grid.cells()
                            .forEach(c -> grid.set(c, random.nextInt(100) < percent ? 1 + random.nextInt(size) : 0));
                    return grid;
                });
    }

    @Property(tries = 250, seed = "1")
    void everyFormatReadsBack(@ForAll("boards") Grid board, @ForAll Format format) throws IOException {
        Format used = format.holds(board.size()) ? format : Format.COURSE;
        assertThat(PuzzleFiles.read(save(used.write(board)))).isEqualTo(board);
    }

    @Property(tries = 200, seed = "2")
    void boardsOneAfterAnotherReadBack(@ForAll("boards") Grid a, @ForAll("boards") Grid b, @ForAll Format format)
            throws IOException {
        Format used = format.holds(a.size()) && format.holds(b.size()) ? format : Format.LINE;
        save(used.write(a) + used.write(b) + used.write(a));
        List<Grid> read = new ArrayList<>();
        try (PuzzleReader reader = new PuzzleReader(file)) {
            for (Optional<Grid> next = reader.next(); next.isPresent(); next = reader.next()) {
                read.add(next.get());
            }
        }
        assertThat(read).containsExactly(a, b, a);
    }

    @Property(tries = 600, seed = "3")
    void damageGivesABoardOrAMessage(
            @ForAll Format format, @ForAll long seed, @ForAll @IntRange(min = 1, max = 6) int slips)
            throws IOException {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(format.write(SavedFormsTest.BOARD));
        String strays = "0159.,;|[]%-=x \t\n";
        for (int i = 0; i < slips; i++) {
            int at = random.nextInt(text.length());
            text.replace(at, at + random.nextInt(3), "" + strays.charAt(random.nextInt(strays.length())));
        }
        save(text);
        try {
            assertThat(PuzzleFiles.read(file).size()).isEqualTo(9);
        } catch (BadFile refused) {
            assertThat(refused).hasMessageStartingWith(file.toString());
        }
    }

    /** Writing over a file would make some file systems wait for the disk. */
    private Path save(CharSequence text) throws IOException {
        Files.delete(file);
        return Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
    }
}
