package sudokulab.grader.report;

import java.io.IOException;
import sudokulab.grader.report.publish.Reports;
import sudokulab.grader.store.MarksFile;
import sudokulab.grader.store.ResultsFolder;

/** Scores a class from its stored evidence, marks and overrides, and writes every report. It runs no program. */
public final class Publisher {
    private final Reports reports;

    /** A change to one student's marks. */
    public interface Edit {
        void apply(MarksFile marks) throws IOException;
    }

    /** A publisher that has written nothing yet. */
    public Publisher(ResultsFolder folder) throws IOException {
        this.reports = new Reports(folder);
    }

    /** Refuses a marks.csv that {@link #publish} would refuse, and writes nothing. */
    public static void check(ResultsFolder folder) throws IOException {
        if (folder.started()) {
            MarksFile.read(folder);
        }
    }

    /** Scores the class and writes its reports. */
    public static ClassResults publish(ResultsFolder folder) throws IOException {
        return new Publisher(folder).current();
    }

    /** The grades as the folder's files now give them; the reports are written again if those have changed. */
    public ClassResults current() throws IOException {
        return reports.current();
    }

    /** Saves a change to one student's marks, then brings the reports up to date. */
    public ClassResults change(String id, Edit edit) throws IOException {
        return reports.change(id, edit);
    }
}
