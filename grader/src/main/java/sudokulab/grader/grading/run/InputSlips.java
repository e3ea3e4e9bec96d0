package sudokulab.grader.grading.run;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import sudokulab.formats.text.Printable;
import sudokulab.grader.execution.Event;
import sudokulab.grader.model.Input;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;

/**
 * Tells the student of the help that a program needed to find its puzzle or to write its answer. A path that the program chose is
 * quoted only from a public run: on a hidden one it could spell out the puzzle.
 */
record InputSlips(PuzzleRun run, List<Event> events, List<String> solutionNames) {
    List<Note> notes() {
        List<Note> notes = new ArrayList<>();
        if (invocation().hooked() || !invocation().ruling().arguments().isEmpty()) {
            slip().ifPresent(notes::add);
        }
        if (!invocation().layout().sizeLine()) {
            String message =
                    "Your program does not expect the size on the puzzle's first line. The grader left it out.";
            notes.add(Note.of(
                    NoteCode.INPUT_NO_SIZE_LINE, Note.Kind.INPUT_SLIP, message, "Read the size, then the rows."));
        }
        if (first(Event.Kind.CLEARED_SCREEN).isPresent()) {
            String message = "Your program clears the screen, which does nothing while it is graded.";
            notes.add(Note.of(NoteCode.CLEARED_SCREEN, Note.Kind.REPAIR, message, "You can take that out."));
        }
        return notes;
    }

    /** At most one: a program that reads from a place of its own usually writes there too, which is the same slip. */
    private Optional<Note> slip() {
        return input().or(() -> events.stream()
                .filter(event -> event.kind() == Event.Kind.MOVED)
                .max(Comparator.comparing(this::isSolutionFile))
                .map(this::outputFolder));
    }

    /** The handout says where the solution file goes. Where a log or any other file goes is the student's own affair. */
    private Note outputFolder(Event moved) {
        String message = "Your program writes to " + quoted(moved) + ", which is not there when it is graded. The"
                + " grader made a place for it.";
        return isSolutionFile(moved)
                ? Note.of(
                        NoteCode.OUTPUT_FOLDER,
                        Note.Kind.FILE_NAME_SLIP,
                        message,
                        "For X.txt, write XSolution.txt beside it.")
                : Note.of(
                        NoteCode.OTHER_FILE_MOVED,
                        Note.Kind.REPAIR,
                        message,
                        "Write such files into the current folder.");
    }

    private boolean isSolutionFile(Event moved) {
        return solutionNames.contains(moved.used());
    }

    private Optional<Note> input() {
        if (!invocation().replies().isEmpty()) {
            return note(NoteCode.INPUT_PROMPT, "has a menu, or asks questions. The grader typed in the answers.");
        } else if (!invocation().ruling().typed().isEmpty()) {
            return note(NoteCode.INPUT_PROMPT, "asks questions. The grader typed in the instructor's answers.");
        } else if (!invocation().ruling().arguments().isEmpty()) {
            return note(
                    NoteCode.INPUT_ARGUMENTS, "needs more arguments than the puzzle's name. The instructor gave them.");
        } else if (invocation().layout().fullPath() && invocation().input() == Input.ARGUMENT) {
            return note(
                    NoteCode.INPUT_PREFIX, "needs a folder before the puzzle's name. The grader gave it a full path.");
        }
        Optional<Event> supplied = first(Event.Kind.SUPPLIED);
        return switch (invocation().input()) {
            case ARGUMENT, FIXED_PATH ->
                supplied.map(event -> "opens " + quoted(event))
                        .or(() -> invocation().ruling().puzzlePath().map(path -> "opens \"" + path + "\""))
                        .or(() -> Optional.of("takes no argument")
                                .filter(what -> invocation().input() == Input.FIXED_PATH))
                        .flatMap(what -> note(
                                NoteCode.INPUT_PATH,
                                what + ", and not the file that it is given. The grader put each puzzle there."));
            case ARGUMENT_STEM ->
                note(NoteCode.INPUT_STEM, "wants the puzzle's name without .txt. The grader gave it so.");
            case ARGUMENT_SRC ->
                note(NoteCode.INPUT_PREFIX, "needs a folder before the puzzle's name. The grader gave it src/.");
            case ARGUMENT_AND_OUTPUT ->
                note(NoteCode.INPUT_ARGUMENTS, "needs a second argument. The grader gave it the solution file's name.");
            case STDIN_PATH, STDIN_STEM, STDIN_SIZE_PATH ->
                note(NoteCode.INPUT_PROMPT, "asks for the puzzle's name. The grader typed it in.");
            case STDIN_PUZZLE, STDIN_ROWS, STDIN_CELLS, STDIN_SIZE_CELLS ->
                note(NoteCode.INPUT_STDIN, "reads the puzzle from standard input. The grader typed it in.");
        };
    }

    private Optional<Event> first(Event.Kind kind) {
        return events.stream().filter(event -> event.kind() == kind).findFirst();
    }

    private String quoted(Event event) {
        // A probe runs under a name that the student has never seen.
        String path = event.asked().replace(run.stem(), run.test().name());
        return run.test().hidden() ? "a path of its own" : "\"" + Printable.line(path, 160) + "\"";
    }

    private Optional<Note> note(NoteCode code, String what) {
        String advice = "Open exactly the file that "
                + invocation().program().language().firstArgument() + " names.";
        return Optional.of(Note.of(code, Note.Kind.INPUT_SLIP, "Your program " + what, advice));
    }

    private Invocation invocation() {
        return run.invocation();
    }
}
