package sudokulab.grader.grading.tasks;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import sudokulab.formats.assignment.Assignment;
import sudokulab.grader.execution.child.TaskRunner.Event;
import sudokulab.grader.execution.child.TaskRunner.Outcome;
import sudokulab.grader.fixtures.Tree;

/** The tests pass a search in any style, fail one that does not use its task's method, and mark the cells at fault. */
class SearchStylesIT {
    private static final Tree SOLVED = Teaching.starter("csse413", "Backtracking", "Ac3", "DancingLinks");
    private static final Map<Integer, List<String>> METHODS = Map.of(
            2, List.of("Backtracking", "public boolean backtrack(Grid board) {"),
            6, List.of("Ac3", "public Optional<Grid> backtrack(Domains domains) {"),
            11, List.of("DancingLinks", "public boolean search(Matrix matrix, Grid board) {"));

    private static final String WITH_A_STACK = """
            var blanks = board.cells().stream().filter(cell -> board.get(cell) == 0).toList();
            int at = 0;
            while (at >= 0 && at < blanks.size()) {
                var cell = blanks.get(at);
                int value = board.get(cell) + 1;
                board.set(cell, 0);
                while (value <= board.size() && !isConsistent(board, cell.row(), cell.column(), value)) { value++; }
                if (value <= board.size()) { board.set(cell, value); at++; } else { at--; }
            }
            return at >= 0;""";

    private static final String FEWEST_FIRST_ON_COPIES = """
            sudokulab.kit.Cell best = null;
            int[] values = null;
            for (var cell : board.cells()) {
                if (board.get(cell) != 0) { continue; }
                int[] fit = java.util.stream.IntStream.rangeClosed(1, board.size())
                        .filter(value -> isConsistent(board, cell.row(), cell.column(), value)).toArray();
                if (best == null || fit.length <= values.length) { best = cell; values = fit; }
            }
            for (int i = best == null ? -1 : values.length - 1; i >= 0; i--) {
                Grid copy = board.copy();
                copy.set(best, values[i]);
                if (backtrack(copy)) { copy.cells().forEach(cell -> board.set(cell, copy.get(cell))); return true; }
            }
            return best == null;""";

    private static final String MAC_WITH_A_STACK = """
            var open = new ArrayDeque<Domains>(java.util.List.of(domains));
            while (!open.isEmpty()) {
                Domains top = open.pop();
                if (selectUnassignedVariable(top).isEmpty()) { return Optional.of(top.toGrid()); }
                Cell cell = selectUnassignedVariable(top).get();
                for (int value : top.candidates(cell)) {
                    Domains trial = top.copy();
                    trial.assign(cell, value);
                    if (propagate(trial, new ArrayDeque<>(trial.arcsTo(cell)))) { open.push(trial); }
                }
            }
            return Optional.empty();""";

    private static final String STRIKES_OUT_A_FAILED_VALUE = """
            Optional<Cell> cell = selectUnassignedVariable(domains);
            if (cell.isEmpty()) { return Optional.of(domains.toGrid()); }
            Domains rest = domains.copy();
            while (rest.count(cell.get()) > 1) {
                int value = rest.candidates(cell.get())[0];
                Optional<Grid> answer = guess(rest, cell.get(), value);
                if (answer.isPresent()) { return answer; }
                rest.remove(cell.get(), value);
                if (!propagate(rest, new ArrayDeque<>(rest.arcsTo(cell.get())))) { return Optional.empty(); }
            }
            return backtrack(rest);""";

    private static final String PROPAGATES_ON_ENTRY = """
            Queue<Arc> all = new ArrayDeque<>();
            domains.cells().forEach(cell -> all.addAll(domains.arcsTo(cell)));
            if (!propagate(domains, all)) { return Optional.empty(); }
            if (domains.toGrid().blanks() == 0) { return Optional.of(domains.toGrid()); }
            Cell cell = selectUnassignedVariable(domains).get();
            for (int value = domains.size(); value >= 1; value--) {
                Grid board = domains.toGrid();
                board.set(cell, value);
                Optional<Grid> answer = domains.contains(cell, value) ? backtrack(new Domains(board)) : Optional.empty();
                if (answer.isPresent()) { return answer; }
            }
            return Optional.empty();""";

    private static final String LOOKS_AHEAD = """
            Optional<Cell> cell = selectUnassignedVariable(domains);
            if (cell.isEmpty()) { return Optional.of(domains.toGrid()); }
            var promising = new java.util.ArrayList<Integer>();
            for (int value : domains.candidates(cell.get())) {
                Domains trial = domains.copy();
                trial.assign(cell.get(), value);
                if (propagate(trial, new ArrayDeque<>(trial.arcsTo(cell.get())))) { promising.add(0, value); }
            }
            for (int value : promising) {
                Optional<Grid> answer = guess(domains, cell.get(), value);
                if (answer.isPresent()) { return answer; }
            }
            return Optional.empty();""";

    /** Takes the last of the shortest columns, its rows from the bottom, and covers that column anew for each row. */
    private static final String COVERS_WHOLE_ROWS = """
            Column best = null;
            for (Node head = matrix.root.left; head != matrix.root; head = head.left) {
                if (best == null || head.column.size < best.size) { best = head.column; }
            }
            if (best == null) { return true; }
            for (Node row = best.up; row != best; row = row.up) {
                Node node = row;
                do { cover(node.column); node = node.right; } while (node != row);
                boolean found = search(matrix, board);
                do { node = node.left; uncover(node.column); } while (node != row);
                if (found) { board.set(row.cell, row.value); return true; }
            }
            return false;""";

    private static final String FIRST_OPEN_CELL = """
            Optional<Cell> cell = domains.cells().stream().filter(open -> domains.count(open) > 1).findFirst();
            %s
            if (cell.isEmpty()) { return Optional.of(domains.toGrid()); }
            for (int value : domains.candidates(cell.get())) {
                Optional<Grid> answer = guess(domains, cell.get(), value);
                if (answer.isPresent()) { return answer; }
            }
            return Optional.empty();""";

    private static final String PROPAGATES_ONCE = """
            selectUnassignedVariable(domains);
            propagate(domains, new ArrayDeque<>(domains.arcsTo(new Cell(0, 0))));
            return new Backtracking().solve(domains.toGrid());""";

    @TempDir
    static Path temp;

    private static TestBench bench;

    @BeforeAll
    static void open() throws Exception {
        bench = new TestBench(Assignment.open("csse413").wholeCode(), temp);
    }

    static Stream<Named<Map<Integer, String>>> styles() {
        return Stream.of(
                Named.of("with stacks", Map.of(2, WITH_A_STACK, 6, MAC_WITH_A_STACK, 11, COVERS_WHOLE_ROWS)),
                Named.of("on copies", Map.of(2, FEWEST_FIRST_ON_COPIES, 6, PROPAGATES_ON_ENTRY)),
                Named.of("strikes out a failed value", Map.of(6, STRIKES_OUT_A_FAILED_VALUE)),
                Named.of("looks ahead", Map.of(6, LOOKS_AHEAD)));
    }

    @ParameterizedTest
    @MethodSource("styles")
    void aCorrectSearchPassesThePublicAndTheHiddenTests(Map<Integer, String> bodies) throws Exception {
        // These break ties the other way from the solution, whose own way the reference's build tests.
        Tree code = Teaching.edit(SOLVED, "Ac3", "count < fewest", "count <= fewest");
        for (Map.Entry<Integer, String> body : bodies.entrySet()) {
            code = with(code, body.getKey(), body.getValue());
        }
        Outcome outcome = bench.run(code, test -> bodies.containsKey(test.task()));
        assertThat(outcome.event()).as(outcome.text()).isEqualTo(Event.DONE);
    }

    static Stream<Arguments> cheats() {
        String shortestOnlyAtFirst = "Column column = board.blanks() < 81 && board.size() == 9"
                + " ? matrix.root.right.column : shortestColumn(matrix);";
        return Stream.of(
                cheat("never selects", 6, with(SOLVED, 6, FIRST_OPEN_CELL.formatted("")), "at every step"),
                cheat(
                        "selects and takes another cell",
                        6,
                        with(SOLVED, 6, FIRST_OPEN_CELL.formatted("selectUnassignedVariable(domains);")),
                        "at every step"),
                cheat("propagates once", 6, with(SOLVED, 6, PROPAGATES_ONCE), "not just once"),
                cheat(
                        "takes the first column",
                        11,
                        Teaching.edit(
                                SOLVED, "DancingLinks", "Column column = shortestColumn(matrix);", shortestOnlyAtFirst),
                        "shortest column at every step"),
                cheat("hands over to another solver", 2, with(SOLVED, 2, """
                                var answer = new Ac3().solve(board);
                                answer.ifPresent(full -> full.cells().forEach(cell -> board.set(cell, full.get(cell))));
                                return answer.isPresent();"""), "Do you ask isConsistent()"));
    }

    @ParameterizedTest
    @MethodSource("cheats")
    void aSearchThatAvoidsTheMethodFails(Tree code, int task, String said) throws Exception {
        Outcome outcome = bench.run(code, test -> test.task() == task);
        assertThat(outcome.event()).isEqualTo(Event.FAILED);
        assertThat(outcome.text()).contains(said).containsPattern("\\*[.\\d]");
    }

    /** One program has all these bugs. Each task is tested with the solution's versions of the others. */
    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            3 # task3RemovesThePeers   # 1
            4 # task4ReportsACell      # 1 10
            5 # task5PicksTheFewest    # 1 2
            7 # task7PlacesAValue      # 1
            8 # task8ChoicesShare      # 1 3
            """)
    void theCellsAtFaultAreMarked(int task, String test, String cellsFromOne) throws Exception {
        Tree code = Teaching.edit(
                Teaching.starter("csse413", "Ac3", "HiddenSingles", "DancingLinks"),
                "Ac3",
                "count(arc.to()) == 1",
                "count(arc.to()) == 2");
        code = Teaching.edit(code, "Ac3", "count(arc.from()) == 0", "count(arc.from()) < 0");
        code = Teaching.edit(code, "Ac3", "count > 1 && count < fewest", "count > 2 && best.isEmpty()");
        code = Teaching.edit(code, "HiddenSingles", "int value = 1;", "int value = 2;");
        code = Teaching.edit(code, "DancingLinks", "box * n + value", "cell.row() * n + value");
        List<Lab.Task> others = bench.suite().lab().tasks().stream()
                .filter(other -> other.number() != task)
                .toList();
        Outcome outcome = bench.on(code).run(bench.tests(one -> one.method().startsWith(test)), false, others);

        List<String> values = Pattern.compile("[* ][.\\d]")
                .matcher(outcome.text().replaceAll("(?m)^[^|].*", ""))
                .results()
                .map(MatchResult::group)
                .toList();
        assertThat(IntStream.range(0, values.size())
                        .filter(cell -> values.get(cell).startsWith("*"))
                        .mapToObj(cell -> "" + (cell + 1)))
                .as(outcome.text())
                .containsExactly(cellsFromOne.split(" "));
    }

    private static Arguments cheat(String name, int task, Tree code, String said) {
        return Arguments.of(Named.of(name, code), task, said);
    }

    /** Gives a task another body, and leaves the solution's own under another name. */
    private static Tree with(Tree code, int task, String body) {
        String head = METHODS.get(task).get(1);
        return Teaching.edit(code, METHODS.get(task).get(0), head, head + body + "}" + head.replace("(", "Unused("));
    }
}
