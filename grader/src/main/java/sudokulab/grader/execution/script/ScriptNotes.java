package sudokulab.grader.execution.script;

import java.util.List;
import java.util.Optional;
import sudokulab.formats.assignment.Language;
import sudokulab.formats.text.Printable;
import sudokulab.grader.model.HandedFile;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Unrunnable;

/** Why a submission in an interpreted language gave no program. */
public final class ScriptNotes {
    private ScriptNotes() {}

    /** {@code reason} is for the staff: why this machine has no interpreter. */
    public static Note cannotRun(String file, Language language, String reason) {
        return new Note(
                NoteCode.OTHER_LANGUAGE,
                Note.Kind.REVIEW,
                Printable.line(file, 80) + " is " + language.title() + ", which could not be run on this machine.",
                "Run it yourself on the public puzzles. The grader runs " + language.title()
                        + " only on Linux, with bubblewrap and an interpreter installed.",
                reason + (reason.endsWith(".") ? "" : ".") + " Grade again where it can run, or give a score and a"
                        + " reason, in review or in overrides.json.");
    }

    /** A notebook among these files, which may hold the real work. */
    public static Optional<Note> notebook(List<HandedFile> files) {
        return files.stream()
                .filter(file -> file.name().matches("(?is).*\\.ipynb"))
                .findFirst()
                .map(file -> Unrunnable.forAPerson(
                        NoteCode.OTHER_LANGUAGE,
                        Printable.line(file.name(), 80) + " is a notebook, which cannot be run automatically.",
                        "Export it as a plain script, and hand that in."));
    }

    /** The student's own fault, which earns a zero if nothing else solves the puzzle. */
    public static Note syntaxError(String file, int line, String error) {
        return new Note(
                        NoteCode.COMPILE_ERROR,
                        Note.Kind.FAULT,
                        "Your code has a syntax error. " + Printable.line(file, 120) + ", line " + line + ": "
                                + Printable.line(error, 200).replaceFirst("\\.$", "") + ".",
                        "Fix that error, then run your program again.",
                        "")
                .at(file, line);
    }
}
