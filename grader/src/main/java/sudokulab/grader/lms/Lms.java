package sudokulab.grader.lms;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import sudokulab.grader.intake.archives.FileNode;
import sudokulab.grader.intake.download.Upload;
import sudokulab.grader.model.IdKind;
import sudokulab.grader.model.Rosters;
import sudokulab.grader.model.Student;
import sudokulab.grader.store.Sheet;
import sudokulab.kit.BadFile;

/** All that is particular to one learning management system: its download's names, its sheet, and how it takes grades. */
public abstract class Lms {
    final IdKind ids;
    final String notItsSheet;
    private final String name;
    private final String exportSummary;

    /**
     * @param ids what the ids in its downloads stand for
     * @param notItsSheet what to say of a file that has no {@link #isLandmark landmark}
     */
    Lms(String name, IdKind ids, String exportSummary, String notItsSheet) {
        this.name = name;
        this.ids = ids;
        this.exportSummary = exportSummary;
        this.notItsSheet = notItsSheet;
    }

    /** In small letters. It is stored with each submission, and names the export's subcommand. */
    public String name() {
        return name;
    }

    /** One line of help for the export. */
    public String exportSummary() {
        return exportSummary;
    }

    /** What it calls the sheet of a class: {@code gradebook} or {@code worksheet}. */
    public String sheetName() {
        return "gradebook";
    }

    /** Those of a folder's entries that it has named. Where a name can be read in two ways, the rosters' ids decide. */
    abstract List<Upload> uploads(List<FileNode> entries, Rosters rosters);

    /** Is this a row that its sheets have? Most systems are known by their row of headings. */
    abstract boolean isLandmark(List<String> row);

    /** Is a file that was given as a roster its sheet, and not a list of the teacher's own? */
    boolean recognises(Sheet sheet) {
        return sheet.find(this::isLandmark) >= 0;
    }

    /** Finds the headings of a sheet that has a landmark. */
    RosterSheet open(Path file, Sheet sheet) throws BadFile {
        return new RosterSheet(file, sheet, sheet.find(this::isLandmark), RosterSheet::mayBeAPerson);
    }

    /** The students in its sheet. */
    abstract SheetPeople people(RosterSheet sheet) throws BadFile;

    /** Takes a grade for each row from {@code export}, and has it write the files to upload. */
    abstract void export(RosterSheet sheet, GradeExport export) throws IOException;

    /** A submission in one of its downloads. */
    Student student(String id, String name, boolean late, String submitted) {
        return new Student(id, name, this.name, late, submitted, List.of(), ids, List.of());
    }
}
