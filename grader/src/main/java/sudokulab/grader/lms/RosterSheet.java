package sudokulab.grader.lms;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.text.Words;
import sudokulab.grader.store.Cells;
import sudokulab.grader.store.Sheet;
import sudokulab.kit.BadFile;

/** A sheet of people under a row of headings. Headings are compared without regard to capitals. */
final class RosterSheet {
    private static final Map<String, Pattern> PATTERNS = new ConcurrentHashMap<>();

    private final Path file;
    private final Sheet cells;
    private final int header;
    private final List<String> headings = new ArrayList<>();
    private final List<Integer> rows;
    private final DateReader dates;
    private final Map<String, String> timesByText = new HashMap<>();
    private final Map<String, List<Integer>> columnsByPattern = new HashMap<>();

    /**
     * Refuses a row whose cells have slipped to the right, since they would be read under the wrong headings.
     *
     * @param wanted whether a row below the headings may be a person's
     */
    RosterSheet(Path file, Sheet cells, int header, Predicate<List<String>> wanted) throws BadFile {
        this.file = file;
        this.cells = cells;
        this.header = header;
        cells.rows().get(header).forEach(cell -> headings.add(Cells.text(cell)));
        while (!headings.isEmpty() && headings.get(headings.size() - 1).isEmpty()) {
            headings.remove(headings.size() - 1);
        }
        rows = IntStream.range(header + 1, cells.rows().size())
                .filter(row -> wanted.test(cells.rows().get(row)))
                .filter(row ->
                        !columns().stream().allMatch(column -> text(row, column).equals(heading(column))))
                .boxed()
                .toList();
        for (int row : rows) {
            if (!blank(cells.rows().get(row).stream().skip(headings.size()).toList())) {
                throw fault(row, "more cells than there are headings. A cell with a comma must be in quotes.");
            }
        }
        dates = DateReader.forSheet(cells.rows().stream().flatMap(List::stream).toList());
    }

    Path file() {
        return file;
    }

    /** The cells as they came. An export fills its grades in here. */
    Sheet cells() {
        return cells;
    }

    /** Reads this sheet's dates, in the order of day and month that they show. */
    DateReader dates() {
        return dates;
    }

    /** What {@link #dates} reads in a cell. */
    String time(String cell) {
        return timesByText.computeIfAbsent(cell, dates::read);
    }

    /** The indexes of the rows below the headings, but for those that are nobody's or repeat the headings. */
    List<Integer> rows() {
        return rows;
    }

    /** The columns up to the last that has a heading. */
    List<Integer> columns() {
        return IntStream.range(0, headings.size()).boxed().toList();
    }

    String heading(int column) {
        return headings.get(column);
    }

    /** A cell without the spaces around it; empty for column -1. */
    String text(int row, int column) {
        return Cells.text(cells.get(row, column));
    }

    /** The first column with this heading, or -1. */
    int column(String heading) {
        return columnsLike(Pattern.quote(heading.strip())).stream().findFirst().orElse(-1);
    }

    List<Integer> columnsLike(String pattern) {
        return columnsByPattern.computeIfAbsent(
                pattern,
                first -> columns().stream()
                        .filter(column -> has(List.of(heading(column)), pattern))
                        .toList());
    }

    /** The row's cell in the first column whose heading is like this, or an empty text. */
    String under(int row, String pattern) {
        return text(row, columnsLike(pattern).stream().findFirst().orElse(-1));
    }

    /** Do all of a column's cells pass this test? */
    boolean all(int column, Predicate<String> test) {
        return rows.stream().allMatch(row -> test.test(text(row, column)));
    }

    /** A name that stands in two columns. */
    String splitName(int row) {
        return (under(row, "(first|given)[ _-]?name") + " " + under(row, "(last|family|sur)[ _-]?name")).strip();
    }

    /** The one of these columns that is {@code wanted}; else the only one, or the one that is named after the rubric. */
    int assignment(List<Integer> assignments, Optional<String> wanted, Rubric rubric) throws BadFile {
        if (wanted.isPresent() && assignments.contains(column(wanted.get()))) {
            return column(wanted.get());
        }
        List<String> words = wanted.map(List::of).orElse(List.of("sudoku", rubric.id()));
        List<Integer> fitting = assignments.stream()
                .filter(column -> (assignments.size() == 1 && wanted.isEmpty())
                        || words.stream()
                                .anyMatch(word -> has(List.of(heading(column)), ".*" + Pattern.quote(word) + ".*")))
                .toList();
        if (fitting.size() != 1) {
            throw chooseColumn("it is not clear which assignment the grades are for.", assignments);
        }
        return fitting.get(0);
    }

    /** The number that the first group of this pattern finds in a column's heading. */
    OptionalDouble numberIn(int column, Pattern pattern) {
        Matcher number = pattern.matcher(heading(column));
        return number.find() ? Cells.number(number.group(1)) : OptionalDouble.empty();
    }

    /** A fault that lists the headings to choose from. */
    BadFile chooseColumn(String cause, List<Integer> columns) {
        List<String> quoted =
                columns.stream().map(column -> '"' + heading(column) + '"').toList();
        return new BadFile(file, cause + " Name one with --column: " + Words.list(quoted, 40) + ".");
    }

    BadFile fault(int row, String cause) {
        return Sheet.fault(file, row, cause);
    }

    BadFile faultInHeadings(String cause) {
        return fault(header, cause);
    }

    /** These cells as an importer needs them, whatever a spreadsheet did meanwhile: headings first, and rows of one length. */
    Sheet part(List<Integer> wantedRows, List<Integer> wantedColumns, char separator) {
        Sheet part = new Sheet(separator, new ArrayList<>());
        Stream.concat(Stream.of(header), wantedRows.stream())
                .forEach(row -> part.add(wantedColumns.stream()
                        .map(column -> cells.get(row, column))
                        .toList()));
        return part;
    }

    /** Does the row have a cell like this, whatever its capitals? */
    static boolean has(List<String> row, String pattern) {
        Pattern like = PATTERNS.computeIfAbsent(pattern, first -> Pattern.compile("(?isu)" + pattern));
        return row.stream().anyMatch(cell -> like.matcher(Cells.text(cell)).matches());
    }

    /** These logins, with the part of an address before its at sign. */
    static List<String> aliases(String... logins) {
        return Stream.of(logins)
                .flatMap(login -> Stream.of(login, login.split("@", -1)[0]))
                .filter(login -> !login.isEmpty())
                .distinct()
                .toList();
    }

    /** Is the row neither empty, nor a rule of signs, nor the sum or average that someone put below a sheet? */
    static boolean mayBeAPerson(List<String> row) {
        return row.stream()
                .map(Cells::text)
                .filter(cell -> cell.codePoints().anyMatch(Character::isLetterOrDigit))
                .findFirst()
                .filter(first -> !has(List.of(first), "(totals?|average|median):?"))
                .isPresent();
    }

    static boolean blank(List<String> cells) {
        return cells.stream().allMatch(cell -> Cells.text(cell).isEmpty());
    }
}
