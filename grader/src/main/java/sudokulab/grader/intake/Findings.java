package sudokulab.grader.intake;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.compress.PasswordRequiredException;
import sudokulab.grader.result.Note;
import sudokulab.grader.result.NoteCode;
import sudokulab.grader.text.Printable;
import sudokulab.grader.text.Words;

/** What was amiss in one submission's files, gathered so that each kind makes one note. */
final class Findings {
    /** Why something could not be read. */
    enum Trouble {
        UNSUPPORTED(NoteCode.ARCHIVE_UNSUPPORTED, "is a kind of archive (such as rar) that the grader cannot open."),
        ENCRYPTED(NoteCode.ARCHIVE_ENCRYPTED, "is locked with a password, so the grader cannot open it."),
        DAMAGED(NoteCode.ARCHIVE_DAMAGED, "is damaged or incomplete, so not all of it could be read."),
        FALSE_SIZE(
                NoteCode.ARCHIVE_FALSE_SIZE, "holds a file that is not of the size it states. That file was left out.");

        private final NoteCode code;
        private final String phrase;

        Trouble(NoteCode code, String phrase) {
            this.code = code;
            this.phrase = phrase;
        }

        static Trouble of(Exception failure) {
            if (failure instanceof PasswordRequiredException) {
                return ENCRYPTED;
            }
            return failure instanceof Zips.FalseSize ? FALSE_SIZE : DAMAGED;
        }
    }

    /** The last resort for whatever a person must look at. */
    static final String SET_SCORE =
            "give the points in overrides.json, under this submission's id: { \"score\": N, \"reason\": \"...\" }.";

    private static final int MOST_NAMED = 3;

    private final Map<String, Trouble> unread = new LinkedHashMap<>();
    private final List<String> special = new ArrayList<>();
    private final List<String> escaping = new ArrayList<>();
    private final List<String> ours = new ArrayList<>();

    void unread(String path, Trouble trouble) {
        unread.putIfAbsent(path, trouble);
    }

    void special(String path) {
        special.add(path);
    }

    void escaping(String path) {
        escaping.add(path);
    }

    void ours(String path) {
        ours.add(path);
    }

    List<Note> notes(List<HandedFile> files) {
        List<Note> notes = new ArrayList<>();
        for (Trouble trouble : Trouble.values()) {
            List<String> paths = unread.keySet().stream()
                    .filter(path -> unread.get(path) == trouble)
                    .toList();
            if (!paths.isEmpty()) {
                notes.add(unreadNote(trouble, paths, files));
            }
        }
        if (!special.isEmpty()) {
            notes.add(new Note(
                    NoteCode.LINK_LEFT_OUT,
                    files.isEmpty() ? Note.Kind.REVIEW : Note.Kind.INFO,
                    "Links, pipes and devices are never opened. Left out: " + named(special) + ".",
                    "Hand in the files themselves.",
                    files.isEmpty() ? "Put the real files in their place and grade again, or " + SET_SCORE : ""));
        }
        if (!escaping.isEmpty()) {
            String message = "Names that lead out of the archive (\"../\") were kept inside it: " + named(escaping);
            notes.add(Note.of(NoteCode.ENTRY_OUTSIDE, Note.Kind.INFO, message + ".", "Zip your project's own folder."));
        }
        if (!ours.isEmpty()) {
            String message = "Left out, as the course's own tool and not your work: " + named(ours) + ".";
            notes.add(Note.of(NoteCode.COURSE_JAR, Note.Kind.INFO, message, "There is no need to hand it in."));
        }
        return notes;
    }

    private static Note unreadNote(Trouble trouble, List<String> paths, List<HandedFile> files) {
        Set<String> broken = Set.copyOf(paths);
        boolean codeBeside = files.stream().anyMatch(file -> Unpacked.isCode(file) && !broken.contains(file.archive()));
        return new Note(
                trouble.code,
                codeBeside ? Note.Kind.INFO : Note.Kind.REVIEW,
                named(paths)
                        + (paths.size() > 1 ? ": each " : " ")
                        + trouble.phrase
                        + (codeBeside ? " The code beside it was graded." : ""),
                "Hand in a plain zip, without a password, and open it once to check it.",
                codeBeside
                        ? ""
                        : "Unpack it yourself or ask for a new zip, put that in its place and grade again; or "
                                + SET_SCORE);
    }

    /** A few of these paths, fit for a message. */
    static String named(List<String> paths) {
        return Words.list(paths.stream().map(path -> Printable.line(path, 120)).toList(), MOST_NAMED);
    }
}
