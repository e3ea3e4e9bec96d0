package sudokulab.kit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesTest {
    private final Grid solved = Grid.of(1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1);

    @Test
    void aSolutionIsFullAndOfThePuzzlesSize() {
        assertThat(Rules.solves(new Grid(4), solved)).isTrue();
        assertThat(Rules.solves(new Grid(4), new Grid(4))).isFalse();
        assertThat(Rules.solves(new Grid(9), solved)).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3|0|Row 4 has two 7s (columns 1 and 9).
            0|8|Column 9 has two 7s (rows 1 and 4).
            5|6|Box 6 has two 7s (row 4, column 9 and row 6, column 7).
            """)
    void namesARepeatInEachKindOfUnit(int row, int column, String message) {
        Grid board = new Grid(9);
        board.set(3, 8, 7);
        board.set(row, column, 7);
        assertThat(Rules.repeats(board)).extracting(Violation::message).containsExactly(message);
    }

    @Test
    void theGravestFaultComesFirst() {
        Grid puzzle = new Grid(4);
        puzzle.set(0, 0, 1);
        solved.set(0, 0, 4);
        solved.set(2, 2, Grid.BLANK);
        assertThat(Rules.check(puzzle, solved))
                .extracting(Violation::message)
                .startsWith("The clue 1 at row 1, column 1 became 4.", "Row 1 has two 4s (columns 1 and 4).")
                .endsWith("1 cell is blank, at row 3, column 3.");
    }
}
