package sudokulab.grader.execution.python;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sudokulab.formats.text.Printable;
import sudokulab.formats.text.Words;
import sudokulab.grader.execution.script.ScriptNotes;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Unrunnable;

/**
 * What Python's own parser found in a submission, by {@code grader_survey.py}.
 *
 * @param programs the likeliest solver first
 * @param fatal syntax errors in files that may be the solver, or that another imports
 * @param unneeded those in other files
 * @param newer annotations that name a class before it is defined, which Python allows from 3.14 on
 * @param unused modules that are missing here, and that are imported but never used
 * @param takesInput whether any program reads a file, an argument or the keyboard
 * @param windows whether any file uses a library for windows
 */
record PythonSurvey(
        List<Entry> programs,
        List<Problem> fatal,
        List<Problem> unneeded,
        List<Problem> newer,
        List<String> unused,
        boolean takesInput,
        boolean windows) {
    private static final ObjectMapper JSON = new ObjectMapper();

    /**
     * A way into the code.
     *
     * @param entry empty for a file that runs by itself; {@code grader_entries.py} has the others
     * @param missing the libraries that it uses, in this file or in one that it imports, and that are not here
     * @param needsPython3 whether those files use something that Python 2 lacks
     * @param differences their lines that mean something else in Python 2
     */
    record Entry(String file, String entry, List<String> missing, boolean needsPython3, List<Problem> differences) {}

    /** A syntax error or another remark, and the {@code code} on its line. */
    record Problem(String file, int line, String message, String code) {
        private static final Pattern PYTHON_2 =
                Pattern.compile("^\\s*(print|exec)\\s+[^\\s(=]|\\bprint\\s*[\"']|^\\s*except\\s+[\\w.]+\\s*,|<>");

        /** Quotes or backslashes inside an f-string's braces, type statements and type parameters came with 3.12. */
        private static final Pattern NEWER = Pattern.compile(
                "\\bf([\"'])[^\"']*\\{[^}]*(\\1|\\\\)[^}]*}|^\\s*type\\s+\\w+.*=|^\\s*(def|class)\\s+\\w+\\[");

        private static final Pattern NOTEBOOK = Pattern.compile("^\\s*[%!]+\\w");

        String place(PythonFiles files) {
            return Printable.line(files.source(file).path(), 120) + ", line " + line;
        }

        /** What the line is written for, if it is right in another Python than this one. */
        Optional<String> dialect() {
            if (message.startsWith("Missing parentheses in call")
                    || PYTHON_2.matcher(code).find()) {
                return Optional.of("Python 2");
            } else if (message.equals("tabs are mixed with spaces")) {
                return Optional.of("Python 2, which alone allows its mix of tabs and spaces");
            } else if (NOTEBOOK.matcher(code).find()) {
                return Optional.of("a notebook");
            }
            return Optional.of("a newer Python")
                    .filter(any -> NEWER.matcher(code).find());
        }
    }

    static PythonSurvey of(PythonFiles files) throws IOException, InterruptedException {
        String found = files.interpreter()
                .runOwn(files.command("grader_survey.py", List.of()), files.folders())
                .stdout();
        return JSON.readValue(found, PythonSurvey.class);
    }

    /** Why there may be no solver among the programs. */
    Optional<Note> obstacle(PythonFiles files) {
        for (Problem problem : fatal) {
            if (problem.dialect().isPresent()) {
                return Optional.of(otherVersion(problem.dialect().get(), problem, files));
            }
        }
        if (!newer.isEmpty()) {
            return Optional.of(otherVersion("a newer Python", newer.get(0), files));
        }
        if (!fatal.isEmpty()) {
            Problem first = fatal.get(0);
            return Optional.of(ScriptNotes.syntaxError(files.source(first.file).path(), first.line, first.message));
        }
        return takesInput || (windows && !programs.isEmpty())
                ? Optional.empty()
                : Optional.of(Unrunnable.forAPerson(
                        NoteCode.NO_MAIN,
                        "Nothing in your code reads a puzzle, and the grader found no way to make it solve one.",
                        "Read the file that sys.argv[1] names, and call your solver on it."));
    }

    /** What was put right, free of charge. */
    List<Note> notes(PythonFiles files) {
        List<Note> notes = new ArrayList<>();
        if (!unneeded.isEmpty()) {
            String places = Words.list(
                    unneeded.stream().map(problem -> problem.place(files)).toList(), 3);
            String message = "Left out, for a syntax error in a file that your program does not use: " + places + ".";
            notes.add(
                    Note.of(NoteCode.BROKEN_FILE, Note.Kind.REPAIR, message, "Hand in only what your program needs."));
        }
        if (!unused.isEmpty()) {
            String message = "Your code imports " + Printable.line(Words.list(unused, 4), 200)
                    + ", which the grader does not have, and never uses it. The import was ignored.";
            notes.add(Note.of(NoteCode.UNUSED_IMPORT, Note.Kind.REPAIR, message, "Take the import out."));
        }
        return notes;
    }

    /** The syntax errors, as a compiler would list them. */
    String errors(PythonFiles files) {
        return fatal.stream()
                .map(problem -> files.source(problem.file).path() + ":" + problem.line + ": " + problem.message + "\n"
                        + problem.code + "\n")
                .collect(Collectors.joining());
    }

    private static Note otherVersion(String dialect, Problem problem, PythonFiles files) {
        String message = "Your code seems to be written for " + dialect + " (" + problem.place(files)
                + "), and was graded with " + files.interpreter().version() + ".";
        return Unrunnable.forAPerson(NoteCode.PYTHON_VERSION, message, "Hand in code that this version runs.")
                .at(files.source(problem.file).path(), problem.line);
    }
}
