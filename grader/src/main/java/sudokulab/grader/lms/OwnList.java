package sudokulab.grader.lms;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudokulab.grader.model.Person;
import sudokulab.grader.store.Sheet;
import sudokulab.kit.BadFile;

/** The ids and names in the teacher's own list of a class, or in GitHub Classroom's. {@link OwnColumns} reads the rest. */
final class OwnList {
    private static final String ID = "id|(student|user|participant) ?(id|number|no)|(roster )?identifier";
    private static final String LOGIN = "login|user ?name|sis login id";
    private static final String GIT_LOGIN = "git ?(hub|lab)?( user ?name| login)?";
    private static final String MAIL = "e ?mail( address)?";
    private static final String NAME = "(full|student)? ?name|student";
    private static final List<String> KEYS = List.of(ID, LOGIN, MAIL, GIT_LOGIN);
    private static final Pattern NUMBER = Pattern.compile("(?i)^(?:participant |')?(\\d+)([.,]0+)?$");

    private OwnList() {}

    static boolean isHeader(List<String> row) {
        return RosterSheet.has(row.stream().map(OwnColumns::plain).toList(), String.join("|", KEYS));
    }

    static RosterSheet open(Path file, Sheet sheet) throws BadFile {
        int header = IntStream.range(0, sheet.rows().size())
                .filter(row -> isHeader(sheet.rows().get(row)))
                .findFirst()
                .orElseThrow(() -> new BadFile(file, "no row has the heading \"id\"."));
        return new RosterSheet(file, sheet, header, RosterSheet::mayBeAPerson);
    }

    /** A row's id is the first that it has of an id, a login and an address. */
    static SheetPeople people(RosterSheet sheet) throws BadFile {
        List<Integer> keyColumns = new ArrayList<>();
        for (String key : KEYS) {
            keyColumns.add(column(sheet, key));
        }
        int nameColumn = column(sheet, NAME);
        Map<Integer, Person> people = new LinkedHashMap<>();
        for (int row : sheet.rows()) {
            List<String> keys = RosterSheet.aliases(
                    keyColumns.stream().map(column -> sheet.text(row, column)).toArray(String[]::new));
            if (keys.isEmpty()) {
                throw sheet.fault(row, "a row without an id.");
            }
            String name = sheet.text(row, nameColumn);
            people.put(
                    row,
                    Person.named(
                            NUMBER.matcher(keys.get(0)).replaceFirst("$1"),
                            keys,
                            name.isEmpty() ? sheet.splitName(row) : name));
        }
        return new SheetPeople(
                people,
                Stream.concat(keyColumns.stream(), Stream.of(nameColumn)).toList(),
                List.of());
    }

    private static int column(RosterSheet sheet, String pattern) throws BadFile {
        List<Integer> columns = sheet.columns().stream()
                .filter(column -> OwnColumns.plain(sheet.heading(column)).matches(pattern))
                .toList();
        if (columns.size() > 1) {
            throw sheet.faultInHeadings("\"" + sheet.heading(columns.get(0)) + "\" and \""
                    + sheet.heading(columns.get(1)) + "\" mean the same. Rename one.");
        }
        return columns.isEmpty() ? -1 : columns.get(0);
    }
}
