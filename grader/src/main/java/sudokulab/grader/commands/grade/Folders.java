package sudokulab.grader.commands.grade;

import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.io.FileUtils;
import sudokulab.formats.files.Scratch;
import sudokulab.formats.text.Printable;
import sudokulab.grader.grading.term.Conversion;
import sudokulab.grader.intake.Download;
import sudokulab.grader.intake.KeptFiles;
import sudokulab.grader.intake.Submission;
import sudokulab.grader.lms.Adapters;
import sudokulab.grader.model.HandIn;
import sudokulab.grader.store.Format1;
import sudokulab.grader.store.Locks;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.grader.store.TermRecord;
import sudokulab.kit.BadFile;

/** Opens a results folder for a command, and converts it first if it is of stored format 1. */
final class Folders {
    private Folders() {}

    /** A folder that {@code grade} has written to. One of format 1 that cannot be written to is converted in a copy. */
    static ResultsFolder open(Path path, PrintWriter log) throws IOException {
        ResultsFolder folder = new ResultsFolder(path);
        if (Format1.in(folder).isPresent() && !folder.writable()) {
            // The copy is needed for as long as this JVM runs, and is deleted when it ends.
            folder = new ResultsFolder(Scratch.create().path());
            FileUtils.copyDirectory(path.toFile(), folder.path().toFile());
        }
        convert(folder, path).forEach(log::println);
        if (!folder.started()) {
            folder.checkRecordNotLost();
            throw new BadFile(path, "no results here. Name the folder that was given to \"grade\" as --out.");
        }
        return folder;
    }

    /** Converts a folder of format 1, which the user calls {@code named}, and gives the lines that tell of it. */
    static List<String> convert(ResultsFolder folder, Path named) throws IOException {
        if (Format1.in(folder).isEmpty()) {
            return List.of();
        }
        // The lock is in the record's folder, which can be closed to others only while it is empty.
        folder.create();
        Closeable lock = new Locks(folder).record();
        try (lock) {
            return Conversion.run(folder, named, (old, record) -> keepFiles(folder, old, record)).stream()
                    .map(Printable::lines)
                    .toList();
        }
    }

    /** Format 1 read the files from the download each time, so they are taken from there while it still holds them. */
    private static void keepFiles(ResultsFolder folder, Format1 old, TermRecord record) throws IOException {
        Map<String, Set<String>> byDownload = new TreeMap<>();
        for (String id : record.ids()) {
            byDownload
                    .computeIfAbsent(old.host(id).submissions(), first -> new HashSet<>())
                    .add(id);
        }
        for (Map.Entry<String, Set<String>> source : byDownload.entrySet()) {
            try (Download download = Download.open(
                    Path.of(source.getKey()),
                    Adapters.naming(record.rosters()),
                    Set.of(folder.path()),
                    record.entries())) {
                for (Submission submission : download.submissions()) {
                    String id = submission.student().id();
                    String key = submission.attemptKey();
                    for (HandIn handIn : source.getValue().contains(id) ? record.handIns(id) : List.<HandIn>of()) {
                        if (handIn.files().isEmpty() || handIn.files().equals(key)) {
                            KeptFiles.write(submission, folder.keptFiles(handIn));
                        }
                    }
                }
            } catch (BadFile gone) {
                // The grades stand without the files. The next grading of that download keeps them.
            }
        }
    }
}
