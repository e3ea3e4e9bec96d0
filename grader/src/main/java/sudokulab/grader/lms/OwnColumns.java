package sudokulab.grader.lms;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import sudokulab.formats.text.Printable;
import sudokulab.grader.model.ColumnMeaning;
import sudokulab.grader.model.Person;
import sudokulab.grader.model.RosterAnswers;
import sudokulab.grader.store.Cells;
import sudokulab.kit.BadFile;

/**
 * The columns that a teacher writes, in a list of their own or added to an LMS's sheet. One that is not known, but holds
 * dates or has a heading like a known one, is kept as unclear: passing over it could lose an extension or a team.
 */
final class OwnColumns {
    private static final Map<ColumnMeaning, Pattern> HEADINGS = new EnumMap<>(Map.of(
            ColumnMeaning.TEAM, Pattern.compile("(team|group) ?(name|id|number)?"),
            ColumnMeaning.DUE,
                    Pattern.compile(
                            "(own|extended|new)? ?(due ?(date|at)?|deadline)|extension( until)?|extended( to| until)?"),
            ColumnMeaning.SECOND_DEADLINE, Pattern.compile("(second|2nd|extra credit) ?(due ?(date)?|deadline)"),
            ColumnMeaning.SUBMITTED, Pattern.compile("submitted( at| on)?|handed in|submission ?(time(stamp)?|date)"),
            ColumnMeaning.REPOSITORY, Pattern.compile("(student )?repo(sitory)?( name)?"),
            ColumnMeaning.COMMIT, Pattern.compile("commit( id| hash| sha)?")));
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\d]+|(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Pattern LIKE_OURS = Pattern.compile("\\b(due|exten|team|group|submitted)|deadline");

    /** People write a dash or the like for nothing, and those who do are not one team. */
    private static final Pattern NOTHING =
            Pattern.compile("(?i)\\p{Pd}+|#?n/?a|none|null|no|solo|alone|individual|\\?");

    private final RosterSheet sheet;
    private final Map<ColumnMeaning, Integer> known = new EnumMap<>(ColumnMeaning.class);
    private final Map<Integer, Predicate<String>> kept = new TreeMap<>();
    private final List<String> unclear = new ArrayList<>();

    OwnColumns(RosterSheet sheet, SheetPeople found, RosterAnswers answers) throws BadFile {
        this.sheet = sheet;
        found.perhapsTeams().forEach(column -> kept.put(column, cell -> true));
        for (int column : sheet.columns()) {
            if (found.understood().contains(column)) {
                continue;
            }
            Optional<ColumnMeaning> meaning = meaning(sheet.heading(column));
            if (answers.meaning(label(column)).isPresent()) {
                kept.put(column, cell -> true);
            } else if (meaning.isPresent()) {
                Integer other = known.put(meaning.get(), column);
                if (other != null) {
                    throw sheet.faultInHeadings(
                            "\"" + label(other) + "\" and \"" + label(column) + "\" mean the same. Rename one.");
                }
            } else {
                keepIfUnclear(column, found.byRow().keySet());
            }
        }
    }

    /** What a column with this heading holds, if it is one of the teacher's. */
    static Optional<ColumnMeaning> meaning(String heading) {
        String plain = plain(heading);
        return HEADINGS.entrySet().stream()
                .filter(known -> known.getValue().matcher(plain).matches())
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** A heading as small words with single spaces: {@code due date} for {@code DueDate} and {@code due_date}. */
    static String plain(String heading) {
        return String.join(" ", BETWEEN_WORDS.split(Cells.text(heading)))
                .toLowerCase(Locale.ROOT)
                .strip();
    }

    List<String> unclear() {
        return List.copyOf(unclear);
    }

    /** The person with what these columns say in their row. It counts before what the LMS says. */
    Person addTo(Person person, int row) {
        Person added = person;
        for (Map.Entry<ColumnMeaning, Integer> column : known.entrySet()) {
            String cell = cell(row, column.getValue());
            boolean time = Set.of(ColumnMeaning.DUE, ColumnMeaning.SECOND_DEADLINE, ColumnMeaning.SUBMITTED)
                    .contains(column.getKey());
            added = added.with(column.getKey(), time ? sheet.time(cell) : cell);
        }
        Map<String, String> others = new TreeMap<>();
        kept.forEach((column, wanted) -> {
            String cell = cell(row, column);
            if (!cell.isEmpty() && wanted.test(cell)) {
                others.put(label(column), DateReader.holdsDate(cell) ? sheet.time(cell) : Printable.line(cell, 260));
            }
        });
        return added.withOtherCells(others);
    }

    /** In a column of remarks, only the cells that hold a date are unclear. */
    private void keepIfUnclear(int column, Set<Integer> rows) {
        List<String> cells = rows.stream()
                .map(row -> cell(row, column))
                .filter(cell -> !cell.isEmpty())
                .toList();
        long dates = cells.stream().filter(DateReader::holdsDate).count();
        boolean likeOurs = LIKE_OURS.matcher(plain(sheet.heading(column))).find();
        if (dates > 0 || likeOurs) {
            kept.put(column, cell -> likeOurs || 2 * dates >= cells.size() || DateReader.holdsDate(cell));
            unclear.add(label(column));
        }
    }

    /** The heading, or the column's number where that is empty or another's too. */
    private String label(int column) {
        String heading = sheet.heading(column);
        return heading.isEmpty() || sheet.column(heading) != column ? "column " + (column + 1) : heading;
    }

    private String cell(int row, int column) {
        String cell = sheet.text(row, column);
        return NOTHING.matcher(cell).matches() ? "" : cell;
    }
}
