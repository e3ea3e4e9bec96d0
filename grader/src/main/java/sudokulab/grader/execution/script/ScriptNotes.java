package sudokulab.grader.execution.script;

import java.util.List;
import java.util.Optional;
import sudokulab.formats.assignment.Language;
import sudokulab.formats.text.Printable;
import sudokulab.formats.text.Words;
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

    public static Note tooMuch() {
        return new Note(
                NoteCode.COMPILE_LIMIT,
                Note.Kind.REVIEW,
                "There are more sources than the grader reads.",
                "Hand in only your own sources.",
                "Name the files to leave out under \"exclude\" in overrides.json.");
    }

    /** The instructor named an entry point that is not among these. */
    public static Note noSuchProgram(String wanted, List<String> programs) {
        return new Note(
                NoteCode.NO_MAIN,
                Note.Kind.REVIEW,
                "The program that the instructor chose was not found.",
                "",
                "overrides.json names " + wanted + ", but the submission has "
                        + (programs.isEmpty() ? "nothing to run" : Words.list(programs, 8))
                        + ". Correct \"mainClass\".");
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

    /** Only the likeliest of a submission's programs were tried. */
    public static Note tooManyPrograms(int tried) {
        return new Note(
                NoteCode.TOO_MANY_MAINS,
                Note.Kind.REVIEW,
                "There are so many programs that the grader tried only " + tried + " of them.",
                "Hand in only the last version of this assignment's code.",
                "Name the solver's file with \"mainClass\" in overrides.json.");
    }
}
