package sudokulab.grader.grading.term;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Rubric;
import sudokulab.grader.grading.score.Lateness;
import sudokulab.grader.model.HandIn;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Student;
import sudokulab.grader.model.Times;

/**
 * A submission's hand-ins in the order in which they were made, and which of them count. The newest counts, unless staff
 * have chosen another or a second deadline was given. For commits, see {@link CommitChoice}.
 *
 * @param all the oldest first
 * @param base the attempt that counts for all but the extra credit
 * @param extra the attempt that counts for the extra credit
 * @param rivals the attempts of which the one that earns most is the base; only a repository has more than one
 * @param notes what the student or the staff must know of that choice
 */
public record Attempts(List<Attempt> all, Attempt base, Attempt extra, List<Attempt> rivals, List<Note> notes) {
    /** A hand-in, and when it was made; empty if that is not known. */
    public record Attempt(HandIn handIn, String time) {
        public int number() {
            return handIn.number();
        }
    }

    /**
     * Orders the hand-ins, and picks those that count.
     *
     * @param student the student of the last hand-in, joined with the rosters
     * @param chosen the number of the attempt that staff chose, or 0
     */
    static Attempts of(Rubric rubric, List<HandIn> handIns, Student student, int chosen) {
        String listed = rosterTime(handIns.get(handIns.size() - 1).student(), student);
        List<Attempt> all = new ArrayList<>();
        for (HandIn handIn : handIns) {

            Attempt attempt = new Attempt(handIn, time(handIn, handIns, listed, handIn.number() == chosen));
            long earlier = all.stream()
                    .takeWhile(other -> !isAfter(other.time(), attempt.time(), rubric))
                    .count();
            all.add((int) earlier, attempt);
        }
        SecondDeadline second = new SecondDeadline(rubric, student);
        Optional<Attempt> picked = numbered(all, chosen);
        Attempt newest = all.get(all.size() - 1);
        Attempt base = picked.orElse(second.granted() ? second.base(all) : newest);
        Attempt extra = second.granted() ? second.extra(all, base) : base;

        List<Note> notes = new ArrayList<>();
        if (base != newest || extra != newest) {
            notes.add(picked.isPresent() && base == extra ? chosenNote(base) : SecondDeadline.note(base, extra));
        }
        boolean timeMatters = second.granted() || Lateness.charged(rubric);
        doubt(rubric, handIns.get(handIns.size() - 1), listed, all, timeMatters)
                .filter(any -> picked.isEmpty())
                .ifPresent(notes::add);
        return new Attempts(List.copyOf(all), base, extra, List.of(base), List.copyOf(notes));
    }

    /** The attempts to run: those that may count, and the newest, so that staff see what it would earn. */
    public List<Attempt> toRun() {
        return Stream.concat(Stream.of(base, extra, newest()), rivals.stream())
                .distinct()
                .toList();
    }

    public Attempt newest() {
        return all.get(all.size() - 1);
    }

    public Optional<Attempt> numbered(int number) {
        return numbered(all, number);
    }

    static Optional<Attempt> numbered(List<Attempt> all, int number) {
        return all.stream().filter(attempt -> attempt.number() == number).findFirst();
    }

    /** What an attempt counts for, in words; empty if for nothing. */
    public String countsFor(Attempt attempt) {
        if (attempt.equals(base)) {
            return attempt.equals(extra) ? "everything" : "all but the extra credit";
        }
        return attempt.equals(extra) ? "the extra credit" : "";
    }

    /** When the rosters say that a student last handed in; empty if they do not, or if the download tells it. */
    static String rosterTime(Student inDownload, Student enrolled) {
        return Times.isKnown(inDownload.submitted()) ? "" : enrolled.submitted();
    }

    /** A roster tells of the newest files only. A time that it gave for earlier ones is not that of these. */
    static boolean isTimeOf(HandIn handIn, List<HandIn> handIns, String listed) {
        return Times.isKnown(listed)
                && handIn.number() == handIns.size()
                && handIns.stream()
                        .noneMatch(other ->
                                !other.equals(handIn) && other.rosterTime().equals(listed));
    }

    static boolean isAfter(String time, String other, Rubric rubric) {
        return Times.compare(time, other, rubric).orElse(0) > 0;
    }

    private static String time(HandIn handIn, List<HandIn> handIns, String listed, boolean picked) {
        if (Times.isKnown(handIn.student().submitted())) {
            return handIn.student().submitted();
        } else if (handIn.number() < handIns.size()) {
            return handIn.rosterTime();
        }
        boolean own = isTimeOf(handIn, handIns, listed)
                || !Times.isKnown(listed)
                || (picked && handIn.rosterTime().isEmpty());
        return own ? listed : handIn.rosterTime();
    }

    /** The files and the roster must be of the same day, or lateness would be judged by the time of other files. */
    private static Optional<Note> doubt(
            Rubric rubric, HandIn last, String listed, List<Attempt> all, boolean timeMatters) {
        String settle = " If attempt " + last.number() + " counts with that time, choose it in review.";
        if (!Times.isKnown(listed) || last.rosterTimes().contains(listed)) {
            return Optional.empty();
        } else if (last.rosterTimes().isEmpty()) {
            return Optional.of(question(
                            "There are new files, but the roster still has the time of earlier ones.",
                            "Grade again with a fresh --roster." + settle))
                    .filter(any -> timeMatters);
        }
        return Optional.of(question(
                        "The roster says that work was handed in at " + listed + ", after these files.",
                        "Grade the download that holds it." + settle))
                .filter(any -> all.stream()
                        .allMatch(attempt -> isAfter(listed, attempt.handIn().rosterTime(), rubric)
                                || attempt.handIn().rosterTime().isEmpty()));
    }

    static Note question(String message, String staff) {
        return Note.question(NoteCode.TIME_UNSURE, message, staff);
    }

    private static Note chosenNote(Attempt base) {
        String message = "The instructor chose your attempt " + base.number() + " as the one that counts.";
        return Note.of(NoteCode.ATTEMPT_CHOSEN, Note.Kind.INFO, message, "");
    }
}
