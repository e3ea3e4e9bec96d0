package sudokulab.grader.lms;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import sudokulab.grader.model.IdKind;
import sudokulab.grader.model.Person;
import sudokulab.grader.model.Roster;
import sudokulab.grader.model.RosterAnswers;
import sudokulab.grader.store.Sheet;
import sudokulab.kit.BadFile;

/** Reads a roster from a CSV file or a workbook. */
public final class RosterFile {
    private RosterFile() {}

    /** Reads the sheet of any LMS, or a list of the teacher's own. Columns with an answer are kept, whatever they hold. */
    public static Roster read(Path file, RosterAnswers answers) throws IOException {
        Sheet cells = cells(
                file,
                row -> OwnList.isHeader(row) || Adapters.ALL.stream().anyMatch(lms -> lms.isLandmark(row)),
                "this is not a roster. Give Moodle's grading worksheet, a gradebook, or a CSV file with the headings id, name, team, due.");
        for (Lms lms : Adapters.ALL) {
            if (lms.recognises(cells)) {
                RosterSheet sheet = lms.open(file, cells);
                return roster(sheet, lms.people(sheet), lms.name(), lms.ids, answers);
            }
        }
        RosterSheet sheet = OwnList.open(file, cells);
        return roster(sheet, OwnList.people(sheet), "", IdKind.PLAIN, answers);
    }

    static Sheet cells(Path file, Predicate<List<String>> landmark, String otherwise) throws IOException {
        return Workbook.isOne(file)
                ? Workbook.read(file, landmark, otherwise)
                : Sheet.readAnyWidth(file, landmark, otherwise);
    }

    /** The people of a sheet, of whom none may come twice, with what the teacher's own columns say of them. */
    static Roster roster(RosterSheet sheet, SheetPeople found, String lms, IdKind ids, RosterAnswers answers)
            throws BadFile {
        OwnColumns columns = new OwnColumns(sheet, found, answers);
        Map<String, Integer> seen = new HashMap<>();
        List<Person> people = new ArrayList<>();
        for (Map.Entry<Integer, Person> row : found.byRow().entrySet()) {
            Integer earlier = seen.put(row.getValue().id(), row.getKey());
            if (earlier != null) {
                throw sheet.fault(
                        row.getKey(),
                        "the same student as in row " + (earlier + 1)
                                + (lms.isEmpty() ? ". Keep one row." : ". Download the sheet again."));
            }
            people.add(columns.addTo(row.getValue(), row.getKey()));
        }
        if (people.isEmpty()) {
            throw new BadFile(sheet.file(), "it lists nobody.");
        }
        return new Roster(sheet.file().toString(), lms, ids, List.copyOf(people), columns.unclear());
    }
}
