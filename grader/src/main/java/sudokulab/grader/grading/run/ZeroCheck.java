package sudokulab.grader.grading.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import sudokulab.formats.text.Printable;
import sudokulab.grader.execution.Crash;
import sudokulab.grader.execution.Event;
import sudokulab.grader.execution.Use;
import sudokulab.grader.grading.judge.Observation;
import sudokulab.grader.model.Judgement;
import sudokulab.grader.model.JudgementCode;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Verdict;

/**
 * Decides whether a program that solved nothing has earned its zero. That takes evidence that it read the puzzle and then
 * failed. Opening the file is not enough: a correct solver that expects another layout opens it too.
 */
final class ZeroCheck {
    private ZeroCheck() {}

    /** Why a person must look, unless each program that went for the puzzle failed on it, and at least one did. */
    static Optional<Note> reviewReason(Collection<Prober> probers) throws IOException, InterruptedException {
        List<Prober> involved = new ArrayList<>();
        for (Prober prober : probers) {
            if (prober.best().sign() != Probe.Sign.NOTHING || waited(prober)) {
                involved.add(prober);
            }
        }
        for (Prober prober : involved.isEmpty() ? List.copyOf(probers).subList(0, 1) : involved) {
            Optional<String> seen = whyUnproven(prober);
            if (seen.isPresent()) {
                return Optional.of(note(prober, seen.get()));
            }
        }
        return Optional.empty();
    }

    /** What was seen that leaves open whether the program is wrong; nothing, if it read the puzzle and failed. */
    private static Optional<String> whyUnproven(Prober prober) throws IOException, InterruptedException {
        Probe probe = prober.best();
        Judgement judgement = probe.run().judgement();
        if (judgement.is(JudgementCode.NOT_STARTED)) {
            return Optional.empty();
        } else if (judgement.is(JudgementCode.OTHER_PUZZLE) && !touchedPuzzle(prober)) {
            return Optional.of(
                    "Your program reads no puzzle. It gives a board of its own, which may be typed into its code.");
        } else if (prober.cutShort()) {
            return Optional.of(
                    "Your program kept asking for input, and nothing that the grader typed led to an answer.");
        } else if (judgement.is(JudgementCode.FORBIDDEN)) {
            return Optional.of("One of your programs crashed, and the grader's sandbox may be the cause.");
        } else if (judgement.is(JudgementCode.NO_INPUT)) {
            return Optional.of("Your program read past the end of its input, so it may expect another layout.");
        } else if (gaveNoAnswer(judgement) && mayHideAnswer(probe)) {
            return Optional.of("Your program printed or wrote text in which the grader can read no answer.");
        } else if (gaveNoAnswer(judgement) && probe.waits()) {
            return Optional.of("Your program waited for the keyboard, and gave no answer.");
        } else if ((!probe.solved() && probe.showsWork()) || judgement.is(JudgementCode.ECHOED_PUZZLE)) {
            return Optional.empty();
        }
        // A program that goes another way when only the end of the puzzle differs has read the puzzle to its end.
        return ending(prober.damaged()).equals(ending(probe))
                ? Optional.of(notReadToTheEnd(prober))
                : mayWorkAtHome(prober);
    }

    /** A program may solve the puzzle, and then fail to give its answer for a reason that it would not meet at home. */
    private static Optional<String> mayWorkAtHome(Prober prober) throws IOException, InterruptedException {
        Probe probe = prober.best();
        if (probe.solved() || probe.stopped()) {
            return Optional.empty();
        } else if (prober.solvesUnderOwnName()) {
            return Optional.of("Your program solves " + probe.run().name()
                    + ".txt by that name, but failed when the grader renamed it.");
        }
        Optional<Event> folder = prober.made().stream()
                .flatMap(made -> made.outcome().events().stream())
                .filter(event -> event.kind() == Event.Kind.NO_FOLDER)
                .findFirst();
        if (folder.isPresent()) {
            return Optional.of(
                    "Your program looked for \"" + Printable.line(folder.get().asked(), 160)
                            + "\", which is not there when it is graded, and gave no board.");
        }
        return probe.invocation().program().uses(Use.DEPENDS_ON_SYSTEM)
                ? Optional.of("Your program read the puzzle and gave no board. Its code uses paths or settings that"
                        + " differ from one system to another.")
                : Optional.empty();
    }

    private static String notReadToTheEnd(Prober prober) throws IOException, InterruptedException {
        boolean crashed = prober.best().outcome().seen().crash().isPresent();
        if (prober.best().solved()) {
            return "Your program solved one public puzzle and no other, and does not notice when that one is damaged.";
        } else if (!touchedPuzzle(prober)
                && (prober.best().stopped() || prober.best().run().verdict() == Verdict.MEMORY)) {
            return "Your program met a limit before it opened a puzzle. "
                    + prober.best().run().judgement().reason();
        } else if (!touchedPuzzle(prober) && !waited(prober)) {
            return crashed
                    ? "Your program crashed before it opened a puzzle."
                    : "Your program reads no puzzle: the grader saw it open no file and wait for no keyboard.";
        }
        return (crashed ? "Your program crashed" : "Your program gave no right answer")
                + ", and does the same when the end of the puzzle is garbage. It may expect another layout.";
    }

    private static boolean touchedPuzzle(Prober prober) {
        return prober.made().stream()
                .anyMatch(probe -> probe.outcome().openedPuzzle()
                        || probe.outcome().finding().forThisPuzzle());
    }

    private static boolean waited(Prober prober) {
        return prober.made().stream().anyMatch(Probe::waits);
    }

    private static boolean gaveNoAnswer(Judgement judgement) {
        return judgement.is(
                JudgementCode.NO_ANSWER,
                JudgementCode.NOT_A_BOARD,
                JudgementCode.EMPTY_FILE,
                JudgementCode.ECHOED_PUZZLE,
                JudgementCode.EXIT_STATUS);
    }

    private static boolean mayHideAnswer(Probe probe) {
        Observation seen = probe.outcome().seen();
        return seen.mayHideBoard(probe.size()) || seen.files().size() == RunFolder.MAX_FILES_READ;
    }

    /** Where a run ended: at the line of its crash, else with its kind of verdict. */
    private static String ending(Probe probe) {
        return probe.outcome()
                .seen()
                .crash()
                .map(Crash::place)
                .orElse(
                        probe.stopped()
                                ? "stopped"
                                : probe.run().judgement().code().toString());
    }

    private static Note note(Prober prober, String seen) throws IOException, InterruptedException {
        boolean emptyInput = !prober.best().invocation().usesStdin() && waited(prober);
        return new Note(
                NoteCode.CAUSE_UNCLEAR,
                Note.Kind.REVIEW,
                seen + " " + prober.best().quoteOutput()
                        + (emptyInput ? " It read from the keyboard, and its input was empty." : ""),
                "Read the file that the first argument names: the size, then the rows, with 0 for a blank.",
                "Read its code and what it printed. Then give a \"score\" and a \"reason\", in review or in"
                        + " overrides.json; 0 confirms the zero.");
    }
}
