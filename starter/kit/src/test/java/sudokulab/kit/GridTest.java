package sudokulab.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GridTest {
    @Test
    void sizesAreTheSquaresFromFourToSixtyFour() {
        assertThat(IntStream.rangeClosed(-1, 100).filter(Grid::isSize)).containsExactly(4, 9, 16, 25, 36, 49, 64);
        assertThatThrownBy(() -> Grid.of(new int[17])).hasMessage("17 values do not make a square board.");
    }

    @Test
    void aColumnPastTheEdgeIsNotTheNextRow() {
        assertThatThrownBy(() -> new Grid(9).get(0, 9)).hasMessage("(0, 9) is off the board: both count from 0 to 8.");
    }

    @Test
    void aCopyIsEqualButSeparate() {
        Grid board = new Grid(4);
        Grid copy = board.copy();
        assertThat(copy).isEqualTo(board).hasSameHashCodeAs(board);
        copy.set(new Cell(1, 2), 3);
        assertThat(board.blanks()).isEqualTo(16);
        assertThat(copy.toArray()[6]).isEqualTo(3);
    }

    @Test
    void drawsBoxesAndBlanks() {
        assertThat(Grid.of(1, 0, 3, 4, 3, 4, 0, 2, 0, 1, 4, 3, 4, 3, 2, 0)).hasToString("""
                +-----+-----+
                | 1 . | 3 4 |
                | 3 4 | . 2 |
                +-----+-----+
                | . 1 | 4 3 |
                | 4 3 | 2 . |
                +-----+-----+
                """);
    }
}
