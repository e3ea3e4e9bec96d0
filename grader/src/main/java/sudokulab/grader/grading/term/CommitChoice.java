package sudokulab.grader.grading.term;

import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Rubric;
import sudokulab.grader.grading.score.Lateness;
import sudokulab.grader.grading.term.Attempts.Attempt;
import sudokulab.grader.model.Commit;
import sudokulab.grader.model.GitOrigin;
import sudokulab.grader.model.HandIn;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Student;
import sudokulab.grader.model.Times;

/**
 * Which of a repository's commits counts. It is the one that staff chose or a roster names; else, under a late policy,
 * the last on time or the newest, whichever earns more; else the last on time.
 *
 * @param student joined with the rosters, so its time is the one that a roster gives
 * @param gradings when each {@code grade} ran
 */
record CommitChoice(Rubric rubric, List<HandIn> handIns, Student student, List<Instant> gradings) {
    private static final String SETTLE = "Give the true time or commit in a roster, or choose an attempt in review.";

    /** The hand-in at which the branch stands. An old copy of the clone, whose tip was known, does not take it back. */
    static Optional<HandIn> tip(List<HandIn> handIns) {
        return handIns.stream()
                .filter(handIn -> origin(handIn).tip().isPresent())
                .reduce((tip, next) -> origin(tip).logged(origin(next)) ? tip : next);
    }

    /** @param chosen the number of the attempt that staff chose, or 0 */
    Attempts attempts(int chosen, Function<Attempt, Worth> worth) {
        List<Attempt> all = handIns.stream()
                .map(handIn -> new Attempt(handIn, time(handIn)))
                .sorted(order())
                .toList();
        Attempt newest = all.get(all.size() - 1);
        List<Attempt> commits =
                all.stream().filter(one -> committed(one.handIn()).isPresent()).toList();
        WantedCommits wanted = WantedCommits.of(rubric, student);
        Optional<Attempt> picked = Attempts.numbered(all, chosen);
        Optional<Attempt> named =
                commits.stream().filter(one -> isNamed(one.handIn())).findFirst();
        SecondDeadline second = new SecondDeadline(rubric, student);

        List<Attempt> rivals = picked.or(() -> named)
                .or(() -> Optional.of(newest).filter(one -> !commits.contains(one)))
                .map(List::of)
                .orElseGet(() -> second.granted() ? List.of(second.base(commits)) : rivals(commits));
        // Of two that earn the same, the first is taken, which is on time.
        List<Worth> worths =
                rivals.size() == 1 ? List.of() : rivals.stream().map(worth).toList();
        int winner = !worths.isEmpty() && worths.get(1).points() > worths.get(0).points() + 0.001 ? 1 : 0;
        Attempt base = rivals.get(winner);
        Attempt extra = second.granted() && commits.contains(base) ? second.extra(commits, base) : base;

        List<Note> notes =
                new ArrayList<>(origin(newest.handIn()).tip().orElseThrow().notes());
        if (picked.isPresent() || named.isPresent() || !timedByCommit(base)) {
            notes.removeIf(note -> note.is(NoteCode.TIME_UNSURE));
        }
        String why = picked.or(() -> named).isPresent() ? "The instructor chose it." : reason(base, newest, rivals);
        origin(base.handIn()).commit().ifPresent(commit -> notes.add(graded(commit, base, why)));
        if (!extra.equals(base)) {
            notes.add(SecondDeadline.note(base, extra)
                    .saying("By your second deadline, the extra credit is that of commit " + shortId(extra) + "."));
        }
        if (picked.isEmpty() && named.isEmpty() && !wanted.named().isEmpty()) {
            notes.add(Attempts.question(
                    "The commit that the roster names was not found.",
                    "It names " + String.join(" and ", wanted.named())
                            + ". Give one id of at least 7 digits, and grade the clones again."));
        } else if (picked.isEmpty() && named.isEmpty()) {
            staleDeadline(newest, wanted).ifPresent(notes::add);
            Stream.of(base, extra)
                    .distinct()
                    .flatMap(one -> backdated(one).stream())
                    .forEach(notes::add);
            missingZone(newest).ifPresent(notes::add);
            if (!worths.isEmpty()
                    && worths.get(1 - winner).most() > worths.get(winner).points() + 0.001) {
                Attempt other = rivals.get(1 - winner);
                notes.add(Attempts.question(
                        "Commit " + shortId(other) + " may earn more, but the grader could not judge it by itself.",
                        "Read attempt " + other.number() + ", and choose in review which counts."));
            }
        }
        return new Attempts(all, base, extra, rivals, List.copyOf(notes));
    }

    /** The attempts that may count. A roster may be older than the clone, so its time never pushes out earlier work. */
    private List<Attempt> rivals(List<Attempt> commits) {
        Attempt newest = commits.get(commits.size() - 1);
        Optional<Attempt> lastOnTime = commits.stream()
                .filter(one -> onTime(one.time()) && onTime(claim(one.handIn())))
                .reduce((earlier, later) -> later);
        boolean newestMayCount = Lateness.charged(rubric) || lastOnTime.isEmpty() || onTime(newest.time());
        return Stream.concat(lastOnTime.stream(), Stream.of(newest).filter(any -> newestMayCount))
                .distinct()
                .toList();
    }

    /** By the times that they claim, but with the tip last. */
    private Comparator<Attempt> order() {
        HandIn tip = tip(handIns).orElseThrow();
        return Comparator.<Attempt, Boolean>comparing(one -> one.handIn().equals(tip))
                .thenComparing(one -> committed(one.handIn()).orElse(Instant.MIN));
    }

    /** A roster's time is that of the commit that it names, or else of the tip at the time when it was first given. */
    private String time(HandIn handIn) {
        String listed = student.submitted();
        boolean forEarlierTip = handIns.stream()
                .anyMatch(other -> !other.equals(handIn) && other.rosterTimes().contains(listed));
        boolean isTip = handIn.equals(tip(handIns).orElseThrow());
        String given = isNamed(handIn) || (isTip && !forEarlierTip) ? listed : isTip ? "" : handIn.rosterTime();
        return given.isEmpty() ? claim(handIn) : given;
    }

    private boolean isNamed(HandIn handIn) {
        List<String> named = WantedCommits.of(rubric, student).named();
        return !named.isEmpty()
                && named.stream()
                        .allMatch(id -> id.length() >= 7 && origin(handIn).id().startsWith(id));
    }

    private boolean timedByCommit(Attempt attempt) {
        return attempt.time().equals(claim(attempt.handIn()));
    }

    private boolean onTime(String time) {
        return !Times.isUnread(time) && daysLate(time) == 0;
    }

    private int daysLate(String time) {
        return Lateness.of(rubric, student.handedInAt(time)).map(Lateness::days).orElse(0);
    }

    /** A commit that a grading did not see was pushed after that grading, whatever time it claims. */
    private Optional<Note> backdated(Attempt attempt) {
        Instant first = Instant.parse(handIns.get(0).seen());
        Instant seen = Instant.parse(attempt.handIn().seen());
        HandIn handIn = attempt.handIn();
        Predicate<Instant> missedIt = grading -> handIns.stream()
                .filter(earlier -> Instant.parse(earlier.seen()).isBefore(grading))
                .noneMatch(earlier -> earlier.git().isEmpty() || origin(earlier).logged(origin(handIn)));
        return gradings.stream()
                .filter(grading -> grading.isAfter(first) && grading.isBefore(seen) && timedByCommit(attempt))
                .max(Comparator.naturalOrder())
                .filter(grading -> committed(handIn).isPresent() && missedIt.test(grading))
                .map(grading -> Times.of(grading.atOffset(ZoneOffset.UTC)))
                .filter(grading -> daysLate(grading) > daysLate(attempt.time()))
                .map(grading -> Attempts.question(
                        "Commit " + shortId(attempt) + " is dated " + attempt.time() + ", but the grading of " + grading
                                + " did not find it.",
                        SETTLE));
    }

    /** Only the clone can tell which commit was the last by another due date. */
    private Optional<Note> staleDeadline(Attempt newest, WantedCommits wanted) {
        List<String> read = origin(newest.handIn()).tip().orElseThrow().deadlines();
        return wanted.deadlines().stream()
                .filter(deadline -> !read.contains(deadline.toString()))
                .filter(deadline -> committedAfter(newest, deadline))
                .findFirst()
                .map(any -> Attempts.question(
                        "Your due date has changed since your repository was read.",
                        "Grade the folder of clones again."));
    }

    /** Under a late policy the rosters ask this of everyone. Without one, the zone still decides which commit counts. */
    private Optional<Note> missingZone(Attempt newest) {
        return rubric.deadline()
                .filter(deadline -> deadline.zone().isEmpty() && deadline.percentPerDay() == 0)
                .map(deadline -> Lateness.due(deadline, student).toInstant())
                .filter(due -> committedAfter(newest, due.minus(UnknownTime.WIDEST_OFFSET)))
                .map(
                        any -> Attempts.question(
                                "Your grade waits until the instructor has given the deadline's time zone.",
                                "Add the zone to the rubric's \"due\", like \"[America/New_York]\", and grade the clones again."));
    }

    private String reason(Attempt base, Attempt newest, List<Attempt> rivals) {
        if (base.equals(newest)) {
            return rivals.size() == 1
                    ? "It is your newest."
                    : "It is your newest, and after any late penalty it earns more than commit "
                            + shortId(rivals.get(0)) + ", your last on time.";
        }
        return (onTime(base.time()) ? "It is your last on time. " : "") + "Your newest, " + shortId(newest)
                + (rivals.contains(newest) ? ", earns no more after any late penalty." : ", came too late.");
    }

    private Note graded(Commit commit, Attempt base, String why) {
        String time = timedByCommit(base)
                ? "Its time, " + base.time() + ", is your own claim: it comes from your computer's clock."
                : "The instructor's time for it, " + Times.words(base.time()) + ", counts in place of its own.";
        return Note.of(
                        NoteCode.COMMIT,
                        Note.Kind.INFO,
                        "Graded: commit " + commit.shortId() + " (\"" + commit.subject() + "\"). " + why + " " + time,
                        "")
                .naming(commit.id());
    }

    private static Optional<Instant> committed(HandIn handIn) {
        return origin(handIn).commit().map(commit -> commit.at().toInstant());
    }

    private static boolean committedAfter(Attempt attempt, Instant moment) {
        return committed(attempt.handIn()).filter(moment::isBefore).isPresent();
    }

    private static String claim(HandIn handIn) {
        return origin(handIn)
                .commit()
                .map(commit -> Times.of(commit.at()))
                .orElse(handIn.student().submitted());
    }

    private static String shortId(Attempt attempt) {
        return origin(attempt.handIn()).commit().map(Commit::shortId).orElse("");
    }

    /** A hand-in from before the student handed in by git has neither commit nor tip. */
    private static GitOrigin origin(HandIn handIn) {
        return handIn.git().orElse(new GitOrigin(Optional.empty(), Optional.empty()));
    }
}
