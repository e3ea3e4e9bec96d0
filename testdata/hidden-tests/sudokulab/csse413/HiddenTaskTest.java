package sudokulab.csse413;

import static org.junit.jupiter.api.Assertions.fail;
import static sudokulab.csse413.Ac3Test.arcsToClues;
import static sudokulab.csse413.Boards.expect;
import static sudokulab.csse413.Boards.marking;
import static sudokulab.csse413.Boards.trying;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sudokulab.csse413.Matrix.Node;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;
import sudokulab.kit.Solver;

/** Each task on boards that students have not seen, so that code which only knows the public boards fails. */
@TaskTests
class HiddenTaskTest {
    /** "sudokulab new" gives each course a seed of its own. */
    private static final long SEED = 1L;

    private final Random random = new Random(SEED);
    private final Ac3 ac3 = new Ac3();
    private final DancingLinks links = new DancingLinks();

    @Test
    void task1AgreesOnEveryBlankAndValue() {
        Backtracking solver = new Backtracking();
        for (Grid board : puzzles()) {
            for (Cell cell : board.cells().stream().filter(cell -> board.get(cell) == Grid.BLANK).toList()) {
                for (int value = 1; value <= board.size(); value++) {
                    boolean right = fits(board, cell, value);
                    boolean given = solver.isConsistent(trying(board), cell.row(), cell.column(), value);
                    expect(given == right, "Can %s take a %s? It should be %s on\n%s", cell, value, right, board);
                }
            }
        }
    }

    @Test
    void task2SolvesOtherBoards() {
        expectSolvesAll(new Backtracking());
    }

    @Test
    void task3AgreesOnEveryArcToACell() {
        for (Grid board : puzzles()) {
            Domains given = new Domains(trying(board));
            Domains right = given.copy();
            for (Cell cell : board.cells().subList(0, 2 * board.size())) {
                for (Arc arc : given.arcsTo(cell)) {
                    boolean removed = right.count(cell) == 1 && right.remove(arc.from(), right.value(cell));
                    boolean same = ac3.revise(given, arc) == removed;
                    List<Cell> ends = List.of(arc.from(), cell);
                    if (!same || !differing(given, right, ends).isEmpty()) {
                        fail(arc + " is wrong on\n" + marking(board, ends));
                    }
                }
            }
        }
    }

    @Test
    void task4ReachesTheSameCandidates() {
        for (Grid board : puzzles()) {
            Domains given = new Domains(trying(board));
            boolean consistent = ac3.propagate(given, arcsToClues(given));
            List<Cell> wrong = differing(given, propagated(board), board.cells());
            expect(consistent && wrong.isEmpty(), "AC-3 is wrong on\n%s", marking(board, wrong));
        }
    }

    @Test
    void task5PicksOneOfTheFewest() {
        for (Grid board : puzzles()) {
            Domains domains = propagated(board);
            Optional<Integer> right = board.cells().stream().map(domains::count).filter(n -> n > 1).min(Integer::compare);
            Optional<Cell> given = ac3.selectUnassignedVariable(domains.copy());
            expect(
                    given.map(domains::count).equals(right),
                    "After AC-3, the choice is not one of the fewest on\n%s",
                    marking(board, given.stream().toList()));
        }
    }

    @Test
    void task6SolvesOtherBoards() {
        expectSolvesAll(ac3);
    }

    @Test
    void task6UsesAc3AtEveryStep() {
        expectSolvesAll(new StepCheckedAc3());
    }

    @Test
    void task7PlacesAnyValueInAnyUnit() {
        Domains open = new Domains(new Grid(16));
        for (List<Cell> unit : open.units()) {
            Domains domains = open.copy();
            Cell place = unit.get(random.nextInt(16));
            int value = 1 + random.nextInt(16);
            unit.stream().filter(cell -> !cell.equals(place)).forEach(cell -> domains.remove(cell, value));
            boolean consistent = new HiddenSingles().placeHiddenSingles(domains, unit, new ArrayDeque<>());
            expect(consistent && domains.value(place) == value, "A %s belongs at %s of 16x16.", value, place);
        }
        expectSolvesAll(new HiddenSingles());
    }

    @Test
    void task8AFullBoardMeetsEveryConstraint() {
        for (int size : List.of(4, 9, 16, 25, 36)) {
            Grid full = full(size);
            Set<Integer> met = new HashSet<>();
            for (Cell cell : full.cells()) {
                Arrays.stream(links.constraints(full, cell, full.get(cell))).forEach(met::add);
            }
            expect(met.size() == 4 * size * size, "A full board of size %s meets %s constraints.", size, met.size());
        }
    }

    @Test
    void task9AgreesOnOtherMatrices() {
        long seed = random.nextLong();
        Matrix given = matrix(seed);
        Matrix right = matrix(seed);
        for (int column : shuffled(12)) {
            links.cover(given.column(column));
            unlink(right.column(column));
            expect(linked(given).equals(linked(right)), "%s should be %s.", linked(given), linked(right));
        }
    }

    @Test
    void task10UndoesManyCovers() {
        Matrix matrix = matrix(random.nextLong());
        List<Integer> order = shuffled(12);
        List<String> before = new ArrayList<>();
        for (int column : order) {
            before.add(linked(matrix));
            links.cover(matrix.column(column));
        }
        for (int step = order.size() - 1; step >= 0; step--) {
            links.uncover(matrix.column(order.get(step)));
            expect(linked(matrix).equals(before.get(step)), "%s should be %s.", linked(matrix), before.get(step));
        }
    }

    @Test
    void task11SolvesOtherBoards() {
        expectSolvesAll(links);
    }

    @Test
    void task11CoversAtEveryStep() {
        expectSolvesAll(new StepCheckedLinks());
    }

    private void expectSolvesAll(Solver solver) {
        puzzles().forEach(puzzle -> Boards.expectSolves(solver, puzzle, ""));
    }

    /** Solvable boards with enough clues that any order of search is quick. */
    private List<Grid> puzzles() {
        List<Grid> puzzles = new ArrayList<>();
        for (int size : List.of(4, 4, 4, 4, 9, 9, 9, 9, 9, 9)) {
            Grid board = full(size);
            shuffled(size * size).subList(0, size * size * 3 / 5).forEach(at -> board.set(at / size, at % size, 0));
            puzzles.add(board);
        }
        return puzzles;
    }

    private Grid full(int size) {
        Grid board = new Grid(size);
        int box = board.boxSize();
        List<Integer> names = shuffled(size);
        for (Cell cell : board.cells()) {
            board.set(cell, 1 + names.get((cell.row() % box * box + cell.row() / box + cell.column()) % size));
        }
        return board;
    }

    private List<Integer> shuffled(int count) {
        List<Integer> numbers = IntStream.range(0, count).boxed().collect(Collectors.toList());
        Collections.shuffle(numbers, random);
        return numbers;
    }

    private static boolean fits(Grid board, Cell cell, int value) {
        Grid next = board.copy();
        next.set(cell, value);
        return Rules.repeats(next).isEmpty();
    }

    /** What AC-3 must arrive at: each cell loses its peers' only candidates, until nothing changes. */
    private static Domains propagated(Grid board) {
        Domains domains = new Domains(trying(board));
        for (boolean changed = true; changed; ) {
            changed = false;
            for (Arc arc : arcsToClues(domains)) {
                changed |= domains.remove(arc.from(), domains.value(arc.to()));
            }
        }
        return domains;
    }

    private static void unlink(Node head) {
        head.left.right = head.right;
        head.right.left = head.left;
        for (Node row = head.down; row != head; row = row.down) {
            for (Node node = row.right; node != row; node = node.right) {
                node.up.down = node.down;
                node.down.up = node.up;
                node.column.size--;
            }
        }
    }

    private static List<Cell> differing(Domains a, Domains b, List<Cell> cells) {
        return cells.stream().filter(cell -> !Arrays.equals(a.candidates(cell), b.candidates(cell))).toList();
    }

    /** Twelve columns, and thirty rows of four 1s, as a Sudoku's rows have. */
    private static Matrix matrix(long seed) {
        Random dice = new Random(seed);
        Matrix matrix = new Matrix(12);
        for (int row = 1; row <= 30; row++) {
            matrix.addRow(new Cell(0, 0), row, dice.ints(0, 12).distinct().limit(4).sorted().toArray());
        }
        return matrix;
    }

    /** The linked columns, each with its size and rows. A broken ring is cut short. */
    private static String linked(Matrix matrix) {
        StringBuilder text = new StringBuilder();
        for (Node head = matrix.root.right; head != matrix.root && text.length() < 2000; head = head.right) {
            text.append("\ncolumn " + head.column.number + ", size " + head.column.size + ", rows");
            for (Node node = head.down; node != head && text.length() < 2000; node = node.down) {
                text.append(" " + node.value);
            }
        }
        return text.toString();
    }
}
