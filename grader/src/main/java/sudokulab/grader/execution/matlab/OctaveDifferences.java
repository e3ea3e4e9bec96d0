package sudokulab.grader.execution.matlab;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.JudgementCode;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;

/** Why a program that missed a puzzle under Octave may be right in MATLAB. */
record OctaveDifferences(EntryPoint entry, boolean searches) {
    /** A form of code that Octave 7 reads otherwise than MATLAB, without a word. */
    private record Form(Pattern pattern, String difference) {}

    private static final List<Form> FORMS = List.of(
            // To Octave, a text in double quotes is a row of characters, which it adds, compares and counts one by one.
            new Form(
                    Pattern.compile(
                            "\"\\h*+(\\+|[=~]=)|(\\+|[=~]=)\\h*+\"|\\[\\h*+\" *+\"[\\h,;]++\"|\\b(numel|length|size|isempty)\\(\""),
                    "it works with strings in double quotes, which Octave lacks"),
            new Form(
                    Pattern.compile(
                            "(?s)\\b(\\w++)\\h*+=\\h*+\" *+\".{0,20000}?"
                                    + "(\\b(numel|length|size|isempty)\\(\\1\\b|\\b\\1\\h*+(\\+|[=~]=|\\()|(\\+|[=~]=)\\h*+\\1\\b)"),
                    "it keeps a string in double quotes, which Octave counts and compares letter by letter"),
            new Form(
                    Pattern.compile("(?m)^\\h*+arguments\\h*+(\\(\\w+\\)\\h*+)?$"),
                    "it has an arguments block, which Octave ignores"),
            new Form(
                    Pattern.compile(",\\h*+\\w++\\h*+]\\h*+=\\h*+ismember\\b"),
                    "it asks ismember for a place, which is the first match in MATLAB and the last in Octave"),
            new Form(
                    Pattern.compile("\\bfeval\\(\\h*+@\\h*+(sum|prod|any|all)\\b|=\\h*+@\\h*+(sum|prod|any|all)\\b"),
                    "it calls a sum or the like through a handle, where Octave takes only the first of several dimensions"));

    private static final Pattern CLUE_SET_AFTER = Pattern.compile("[\\s;]*+\\w++\\(\\d++,\\h*+\\d++\\)\\h*+=\\h*+\\d");

    /** From 100 up, but for the sum of a full board. */
    private static final Pattern LARGE_COUNT =
            Pattern.compile("(?<![\\w.])(?!405\\b)([1-9]\\d{2,}|\\d+(e|\\^)\\d+)\\b");

    Optional<Note> reviewReason(CaseRun miss, boolean passedAny) {
        return OctaveError.in(miss.output().stderr())
                .filter(failure -> !failure.isOwnFault(entry.files()))
                .map(failure -> "MATLAB may go on where Octave stopped.")
                .or(this::inSource)
                .or(() -> slow(miss))
                .or(() -> unseen(miss).filter(why -> !passedAny))
                .map(why -> new Note(
                        NoteCode.NEEDS_MATLAB,
                        Note.Kind.REVIEW,
                        "The grader runs your program with GNU Octave, and cannot tell whether it is right. " + why,
                        "",
                        "Run it in MATLAB, then give a score and a reason, in review or in overrides.json."));
    }

    /** What Octave takes in another way without a word, or with an error that looks like the student's. */
    private Optional<String> inSource() {
        Optional<String> lacking = entry.files().stream()
                .filter(file -> entry.uses(Set.of("try")))
                .flatMap(file -> file.words().stream().sorted().filter(word -> file.uses(Set.of(word))))
                .filter(word -> Identifiers.ONLY_IN_MATLAB.contains(word)
                        && entry.files().stream()
                                .noneMatch(file -> Identifiers.definedIn(file).contains(word)))
                .findFirst();
        Optional<String> patched = entry.files().stream()
                .flatMap(file -> file.boards().stream()
                        .filter(board -> board.isPuzzle()
                                && CLUE_SET_AFTER
                                        .matcher(file.code())
                                        .region(board.end(), file.code().length())
                                        .lookingAt())
                        .map(board -> file.place(board.start())))
                .findFirst();
        return FORMS.stream()
                .flatMap(form ->
                        entry
                                .find(form.pattern())
                                .map(place -> "In " + place + ", " + form.difference() + ".")
                                .stream())
                .findFirst()
                .or(() -> lacking.map(name -> "It uses " + name + ", which Octave lacks, and may catch that error."))
                .or(() -> patched.map(place -> "It changes a cell of the puzzle that is typed into " + place + "."));
    }

    /** MATLAB compiles loops, and Octave does not. Only a loop with no count at all is surely endless in both. */
    private Optional<String> slow(CaseRun miss) {
        return Optional.of("It ran out of time, and MATLAB runs loops much faster.")
                .filter(why -> miss.judgement().is(JudgementCode.TOO_SLOW)
                        && entry.fillsCells()
                        && (searches || entry.find(LARGE_COUNT).isPresent()));
    }

    /** The answer may be in a figure or in an odd variable, or its own puzzle in a form that was not replaced. */
    private Optional<String> unseen(CaseRun miss) {
        boolean draws = entry.uses(Set.of("text", "imagesc", "heatmap", "uitable"));
        boolean none = miss.judgement().is(JudgementCode.NO_ANSWER, JudgementCode.OTHER_PUZZLE)
                || (draws && miss.judgement().is(JudgementCode.ECHOED_PUZZLE));
        return Optional.of("Neither its screen nor its variables hold an answer to the puzzle that it was given.")
                .filter(why -> none && entry.takesMatrix());
    }
}
