package sudokulab.grader.report.publish;

import java.io.Closeable;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.function.IOFunction;
import sudokulab.grader.report.ClassPage;
import sudokulab.grader.report.ClassResults;
import sudokulab.grader.report.StudentSummary;
import sudokulab.grader.store.Locks;
import sudokulab.grader.store.ResultsFolder;

/**
 * Keeps a results folder's reports in step with its record, evidence and course. It runs no program. It remembers the
 * class between calls, and reads the folder again only when someone else has changed it.
 */
public final class Reports {
    private final ResultsFolder folder;
    private final Map<String, StudentSummary> known = new HashMap<>();
    private Optional<ScoredClass> scored = Optional.empty();

    /** Reads and writes nothing of the folder yet. */
    public Reports(ResultsFolder folder) {
        this.folder = folder;
    }

    /** Takes in edits by hand, looks for copies and writes every report. */
    public static ClassResults publish(ResultsFolder folder) throws IOException {
        return new Reports(folder).open(current -> current.compare().writeClassFiles());
    }

    /** The class for a command that only needs its grades. The reports are written too, unless the folder is read-only. */
    public static ScoredClass current(ResultsFolder folder) throws IOException {
        if (!folder.writable()) {
            return readOnly(folder);
        }
        return new Reports(folder).open(current -> {
            current.compare().writeClassFiles();
            return current;
        });
    }

    /** The class, with edits by hand counted but not recorded. Nothing is written. */
    public static ScoredClass readOnly(ResultsFolder folder) throws IOException {
        return new ScoredClass(folder, new HashMap<>(), false);
    }

    /** Works on the class as the folder's files now give it, with other threads and processes kept out. */
    public <T> T open(IOFunction<ScoredClass, T> work) throws IOException {
        Closeable lock = new Locks(folder).record();
        try (lock) {
            ScoredClass current = scored.isPresent() && !scored.get().outdated()
                    ? scored.get()
                    : new ScoredClass(folder, known, true);
            // Work that fails may leave changes half made in memory, so the files are read again after it.
            scored = Optional.empty();
            T outcome = work.apply(current);
            scored = Optional.of(current);
            return outcome;
        }
    }

    /** Writes the files on the whole class if they are behind. Others can go on saving while they are being drawn. */
    public void catchUp() throws IOException {
        Optional<ClassPage> behind =
                open(current -> current.written() ? Optional.empty() : Optional.of(current.page()));
        if (behind.isPresent()) {
            ClassFiles files = ClassFiles.of(behind.get());
            open(current -> current.write(files));
        }
    }
}
