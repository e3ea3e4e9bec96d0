package sudokulab.grader.model;

/** The notes for a program of any language that builds, but that only a person can run. */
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
