package sudokulab.reference.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudokulab.kit.Grid;
import sudokulab.reference.fast.Boards;

class FewestCandidatesTest {
    /** Random walks to a dead end or a full board, of which the larger ones span many words. */
    @ParameterizedTest
    @ValueSource(ints = {4, 9, 16, 36, 64})
    void choosesAsAScanOfTheBoardDoes(int size) {
        Random random = new Random(size);
        for (Order order : Order.USUAL.subList(0, size > 16 ? 2 : Order.USUAL.size())) {
            Grid puzzle = Boards.withHoles(size, 30, random);
            CandidateBoard board = random.nextBoolean()
                    ? new CandidateBoard(puzzle)
                    : CandidateBoard.overlooking(puzzle, order.scan(), cell -> cell % 3 == 2);
            int[] blanks = order.blanks(board);
            Choice choice = new FewestCandidates(board, blanks);
            for (int depth = 0; depth < blanks.length; depth++) {
                int first = IntStream.of(blanks)
                        .filter(board::isBlank)
                        .boxed()
                        .min(Comparator.comparingInt(cell -> Long.bitCount(board.candidates(cell))))
                        .orElseThrow();
                assertThat(choice.cell()).isEqualTo(first);
                long value = order.first(board.candidates(first));
                if (value == 0) {
                    break;
                }
                board.place(first, value);
                choice = choice.after(value);
            }
        }
    }
}
