package sudokulab.grader.model;

import java.util.List;
import sudokulab.formats.text.Words;

/** The notes for a program of any language that the grader cannot run without a person. */
public final class Unrunnable {
    private Unrunnable() {}

    /** Something that only a person can judge, by trying the program. */
    public static Note forAPerson(NoteCode code, String message, String advice) {
        String staff = "Try it yourself, then give a score and a reason, in review or in overrides.json.";
        return new Note(code, Note.Kind.REVIEW, message, advice, staff);
    }

    /** A program that could only be used through a window. */
    public static Note gui() {
        return forAPerson(
                NoteCode.GUI,
                "Your program works through a window, so it cannot be run automatically.",
                "Give it a main that takes the puzzle file as its argument.");
    }

    /** {@code message} says which limit the sources are over. */
    public static Note tooMuch(String message) {
        String staff = "Name the files to leave out under \"exclude\" in overrides.json.";
        return new Note(NoteCode.COMPILE_LIMIT, Note.Kind.REVIEW, message, "Hand in only your own sources.", staff);
    }

    /** Only the likeliest of a submission's programs were tried. */
    public static Note tooManyPrograms(int tried) {
        return new Note(
                NoteCode.TOO_MANY_MAINS,
                Note.Kind.REVIEW,
                "There are so many programs that the grader tried only " + tried + " of them.",
                "Hand in only the last version of this assignment's code.",
                "Name the solver with \"mainClass\" in overrides.json, or leave folders out with \"exclude\".");
    }

    /** The instructor named a main class or a file that is not among these. */
    public static Note noSuchProgram(String wanted, List<String> programs) {
        String staff = "overrides.json names " + wanted + ", but the submission has "
                + (programs.isEmpty() ? "nothing that can be run" : Words.list(programs, 8))
                + ". Correct \"mainClass\".";
        return new Note(
                NoteCode.NO_MAIN, Note.Kind.REVIEW, "The program that the instructor chose was not found.", "", staff);
    }

    /** A program with a menu, or with arguments of its own. */
    public static Note unknownInput(String firstArgument) {
        return new Note(
                NoteCode.INPUT_UNKNOWN,
                Note.Kind.REVIEW,
                "Your program wants answers or arguments that the grader could not guess.",
                "Solve the file that " + firstArgument + " names, without asking for anything else.",
                "See what its probes printed, then tell the grader in overrides.json, for example"
                        + " \"typed\": [\"1\", \"{puzzle}\"] or \"arguments\": [\"{puzzle}\", \"ac3\"].");
    }
}
