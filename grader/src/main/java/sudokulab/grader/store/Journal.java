package sudokulab.grader.store;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import sudokulab.formats.files.AtomicFiles;
import sudokulab.formats.files.Failures;
import sudokulab.formats.files.Json;
import sudokulab.grader.model.Decision;
import sudokulab.grader.model.Grading;
import sudokulab.grader.model.HandIn;
import sudokulab.grader.model.Rosters;
import sudokulab.grader.model.Settings;
import sudokulab.kit.BadFile;

/**
 * The record's one file: a line of JSON for each command that added anything. A line counts once its line break is
 * written, so a command that is killed adds all or nothing. Use it under the folder's lock.
 */
final class Journal {
    /** The stored format of a results folder. */
    static final int FORMAT = 2;

    private final Path file;
    private long length;
    private String stamp = "";

    /** What one command added. The command fills it in, and so it can be changed. */
    @JsonAutoDetect(fieldVisibility = JsonAutoDetect.Visibility.ANY)
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    static final class Entry {
        int format = FORMAT;
        String when = "";
        Optional<Settings> settings = Optional.empty();
        Optional<CourseCopy> course = Optional.empty();
        Optional<Rosters> rosters = Optional.empty();
        Optional<Grading> grading = Optional.empty();
        Map<String, String> pseudonyms = new TreeMap<>();
        List<HandIn> handIns = new ArrayList<>();
        List<Decision> decisions = new ArrayList<>();

        boolean addsNothing() {
            return Stream.of(settings, course, rosters, grading).allMatch(Optional::isEmpty)
                    && pseudonyms.isEmpty()
                    && handIns.isEmpty()
                    && decisions.isEmpty();
        }
    }

    Journal(Path file) {
        this.file = file;
    }

    /** Every whole line, the oldest first. */
    List<Entry> read() throws IOException {
        stamp = ResultsFolder.stamp(file);
        byte[] bytes = Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
        length = ArrayUtils.lastIndexOf(bytes, (byte) '\n') + 1L;
        List<Entry> entries = new ArrayList<>();
        for (String line : new String(bytes, 0, (int) length, StandardCharsets.UTF_8)
                .lines()
                .toList()) {
            entries.add(parse(line, entries.size() + 1));
        }
        if (entries.isEmpty() && Files.exists(file)) {
            throw damaged(1);
        }
        return entries;
    }

    /** Has another process written the file since it was read or added to? */
    boolean outdated() throws IOException {
        return !stamp.equals(ResultsFolder.stamp(file));
    }

    /** Writes an entry after those that were read, in place of any part of a line that a killed command left there. */
    void append(Entry entry) throws IOException {
        byte[] line = text(entry).getBytes(StandardCharsets.UTF_8);
        if (length == 0) {
            AtomicFiles.write(file, line);
        } else {
            try (FileChannel out = FileChannel.open(file, StandardOpenOption.WRITE)) {
                Channels.newOutputStream(out.truncate(length).position(length)).write(line);
                out.force(false);
            } catch (IOException failure) {
                throw new IOException("Cannot write " + file + ": " + Failures.explain(failure), failure);
            }
        }
        length += line.length;
        stamp = ResultsFolder.stamp(file);
    }

    /** Writes the file anew. Only forgetting a student does that. */
    void replace(List<Entry> entries) throws IOException {
        StringBuilder text = new StringBuilder();
        for (Entry entry : entries) {
            text.append(text(entry));
        }
        AtomicFiles.write(file, text.toString());
    }

    private static String text(Entry entry) throws IOException {
        return Json.line(entry) + "\n";
    }

    private Entry parse(String line, int number) throws BadFile {
        try {
            return Json.parse(file, line, Entry.class, FORMAT);
        } catch (BadFile unreadable) {
            boolean newer = line.matches("\\{\"format\":(?!" + FORMAT + ",)\\d+,.*");
            throw newer ? unreadable : damaged(number);
        }
    }

    private BadFile damaged(int line) {
        return new BadFile(file, line, "damaged. Every grade rests on this file: restore it from your backup.");
    }
}
