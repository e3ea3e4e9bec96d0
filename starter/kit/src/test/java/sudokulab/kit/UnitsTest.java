package sudokulab.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class UnitsTest {
    @Test
    void rowsComeFirstThenColumnsThenBoxes() {
        List<List<Cell>> units = Units.of(4).all();
        assertThat(units).hasSize(12);
        assertThat(units.get(1)).containsExactly(new Cell(1, 0), new Cell(1, 1), new Cell(1, 2), new Cell(1, 3));
        assertThat(units.get(6)).containsExactly(new Cell(0, 2), new Cell(1, 2), new Cell(2, 2), new Cell(3, 2));
        assertThat(units.get(9)).containsExactly(new Cell(0, 2), new Cell(0, 3), new Cell(1, 2), new Cell(1, 3));
    }

    @Test
    void aCellIsInOneUnitOfEachKind() {
        assertThat(Units.of(9).containing(new Cell(3, 8))).containsExactly(3, 17, 23);
        assertThat(Units.of(36).box(35, 6)).isEqualTo(31);
    }
}
