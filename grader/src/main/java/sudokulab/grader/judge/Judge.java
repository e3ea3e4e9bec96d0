package sudokulab.grader.judge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import sudokulab.grader.assignment.Expected;
import sudokulab.grader.assignment.TestCase;
import sudokulab.grader.result.Judgement;
import sudokulab.grader.result.Note;
import sudokulab.grader.result.NoteCode;
import sudokulab.grader.result.Verdict;
import sudokulab.grader.sandbox.Facts;
import sudokulab.grader.text.Printable;

/**
 * Judges one run. The answer is looked for in the solution file, then in other files that the run wrote, then in what
 * it printed, and last in its logs. The first place that holds an answer decides, so a program cannot give several and have the best count.
 *
 * @param strict whether only a well-formed solution file of the right name counts
 */
public record Judge(TestCase test, boolean strict) {
    private static final String LOG_NAME = "(?i)(?!.*so[ul]).*(log|debug|trace|steps|tmp|temp).*";

    /**
     * A judgement, and the slips of the answer that it rests on.
     *
     * @param forThisPuzzle whether the answer shows that the program read the puzzle
     * @param inFile whether there was an answer in a file
     */
    public record Finding(Judgement judgement, List<Note> notes, boolean forThisPuzzle, boolean inFile) {}

    private record Found(Judgement judgement, List<Note> slips, boolean inFile) {}

    /** Judges a run. {@code names} are those that the solution file may have, the contract's first. */
    public Finding run(Facts facts, List<Written> files, List<String> names, Habits habits) {
        Predicate<Written> log =
                file -> !names.contains(file.path()) && file.path().matches(LOG_NAME);
        Optional<Found> onScreen = printed(facts.stdout(), habits.chatter());
        Optional<Found> found = inFiles(files.stream().filter(log.negate()).toList(), names)
                .or(() -> onScreen.filter(f -> !echo(f.judgement())))
                .or(() -> inFiles(files.stream().filter(log).toList(), names))
                .or(() -> Endings.threw(facts) ? Optional.empty() : printed(facts.stderr(), habits.chatter()))
                .or(() -> onScreen);
        List<Note> notes = new ArrayList<>(found.map(Found::slips).orElse(List.of()));
        Judgement judgement = verdict(
                facts,
                habits,
                found,
                files.stream().filter(f -> names.contains(f.path())).findFirst());
        if (judgement.verdict() == Verdict.CORRECT && strict && !notes.isEmpty()) {
            judgement = refused(notes.get(0));
        } else if (judgement.verdict() == Verdict.CORRECT && facts.ending() != Facts.Ending.EXITED) {
            String message = "Your program did not end after giving its answer, and was stopped.";
            notes.add(Note.of(
                    NoteCode.DID_NOT_END, Note.Kind.INFO, message, "End the program once the file is written."));
        }
        boolean read = found.isPresent()
                && new AnswerCheck(test).recognises(found.get().judgement().answer());
        return new Finding(
                judgement, notes, read, found.isPresent() && found.get().inFile());
    }

    /** Judges a solution file that was handed in. */
    public Judgement handedIn(String text) {
        Optional<Found> found = inFile(text);
        if (found.isEmpty()) {
            return unreadable(text);
        }
        Judgement judgement = found.get().judgement();
        boolean slipped =
                judgement.verdict() == Verdict.CORRECT && !found.get().slips().isEmpty();
        return strict && slipped ? refused(found.get().slips().get(0)) : judgement;
    }

    private Judgement verdict(Facts facts, Habits habits, Optional<Found> found, Optional<Written> solutionFile) {
        Optional<Judgement> answer = found.map(Found::judgement);
        Optional<Judgement> limit = Endings.limit(facts);
        boolean right = answer.isPresent() && answer.get().verdict() != Verdict.WRONG;
        // A full solution proves itself. But -1 or a part-filled board may be a placeholder from before the search,
        // unless the program never ends anyway.
        if (right && (limit.isEmpty() || habits.neverEnds() || test.expected() instanceof Expected.Solvable)) {
            return answer.get();
        } else if (limit.isPresent()) {
            return limit.get();
        } else if (solutionFile.isPresent() && solutionFile.get().state() == Written.State.TOO_LARGE) {
            String reason = "Your solution file is larger than " + (Written.MAX_BYTES >> 20) + " MB.";
            return Judgement.of(Verdict.OUTPUT_LIMIT, "huge-solution", reason, "Write the board once, at the end.");
        }
        // Printing the puzzle is no answer; a crash that follows it tells more.
        Optional<Judgement> meant =
                found.filter(f -> f.inFile() || !echo(f.judgement())).map(Found::judgement);
        Optional<Judgement> failure = Endings.failure(facts);
        boolean thrown = failure.isPresent() && !failure.get().code().equals("exit-status");
        boolean inFile = found.isPresent() && found.get().inFile();
        return (thrown && !inFile ? failure : meant)
                .or(() -> failure)
                .or(() -> solutionFile.map(this::unusable))
                .or(() -> answer)
                .orElseGet(() -> Judgement.of(
                        Verdict.NO_OUTPUT,
                        "no-answer",
                        "Your program wrote no solution file, and printed no answer.",
                        "For X.txt, write XSolution.txt: the board, or -1 if there is no solution."));
    }

    private boolean echo(Judgement judgement) {
        return judgement.answer().equals(AnswerCheck.values(test.puzzle()));
    }

    private Optional<Found> inFiles(List<Written> files, List<String> names) {
        Comparator<Written> likeliest = Comparator.comparing((Written file) -> !names.contains(file.path()))
                .thenComparing(file -> !file.path().matches("(?i).*(so[ul]|answer|result).*"))
                .thenComparing(Written::path);
        for (Written file : files.stream().sorted(likeliest).toList()) {
            boolean wellNamed = names.contains(file.path());
            // A stray copy of the puzzle is no answer.
            Optional<Found> found =
                    inFile(file.text()).filter(f -> file.path().matches("(?i).*so[ul].*") || !echo(f.judgement()));
            if (found.isPresent()) {
                List<Note> slips = new ArrayList<>(wellNamed ? List.of() : List.of(misnamed(file, names.get(0))));
                slips.addAll(found.get().slips());
                return Optional.of(new Found(found.get().judgement(), slips, true));
            }
        }
        return Optional.empty();
    }

    private Optional<Found> inFile(String text) {
        int size = test.puzzle().size();
        return new AnswerCheck(test)
                .judge(Answer.inFile(text, size))
                .map(judgement -> new Found(
                        judgement,
                        ContentSlips.in(text, size, !judgement.answer().isEmpty()),
                        true));
    }

    private Optional<Found> printed(String output, Set<String> chatter) {
        String message = "Your program gave an answer only on the screen, and not in the solution file.";
        String advice = "For X.txt, write XSolution.txt, also when it is just -1. Close the file, or it stays empty.";
        List<Note> slips = List.of(Note.of(NoteCode.NO_FILE, Note.Kind.NO_FILE_SLIP, message, advice));
        return new AnswerCheck(test)
                .judgePrinted(Answer.inOutput(output, test.puzzle().size()).without(chatter))
                .map(judgement -> new Found(judgement, slips, false));
    }

    private Note misnamed(Written file, String wanted) {
        if (test.hidden()) {
            String message = "Your program wrote an answer to a file of the wrong name or place.";
            return Note.of(
                    NoteCode.FILE_NAME, Note.Kind.FILE_NAME_SLIP, message, "For X.txt, write XSolution.txt beside it.");
        }
        String advice = file.path().replace(" ", "").equals(wanted)
                ? "Remove the space."
                : "Name it \"" + wanted + "\", and put it beside the puzzle.";
        return Note.of(
                NoteCode.FILE_NAME,
                Note.Kind.FILE_NAME_SLIP,
                "You wrote \"" + Printable.line(file.path(), 120) + "\".",
                advice);
    }

    private Judgement unusable(Written file) {
        String reason = "Your solution file is a link, a pipe or a folder, so it was not opened.";
        return file.state() == Written.State.SPECIAL
                ? Judgement.of(Verdict.NO_OUTPUT, "not-a-file", reason, "Write an ordinary file.")
                : unreadable(file.text());
    }

    private Judgement unreadable(String text) {
        if (text.isBlank()) {
            String hint = "Close the file after writing it.";
            return Judgement.of(Verdict.NO_OUTPUT, "empty-file", "The solution file is empty.", hint);
        }
        int size = test.puzzle().size();
        String reason = "The solution file holds neither -1 nor a board: it has "
                + Rows.numbers(text).size() + " numbers, and a " + size + "x" + size + " board needs " + size * size
                + ".";
        return Judgement.of(Verdict.WRONG, "not-a-board", reason, "Write every row in full, and close the file.");
    }

    private static Judgement refused(Note slip) {
        Verdict verdict = slip.kind() == Note.Kind.CONTENT_SLIP ? Verdict.WRONG : Verdict.NO_OUTPUT;
        return Judgement.of(
                verdict, slip.code(), slip.message() + " Grading is strict, so it does not count.", slip.advice());
    }
}
