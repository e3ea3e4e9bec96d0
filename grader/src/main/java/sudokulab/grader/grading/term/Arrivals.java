package sudokulab.grader.grading.term;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudokulab.formats.assignment.Rubric;
import sudokulab.grader.grading.roster.Enrolment;
import sudokulab.grader.intake.Clones;
import sudokulab.grader.intake.KeptFiles;
import sudokulab.grader.intake.Submission;
import sudokulab.grader.model.GitOrigin;
import sudokulab.grader.model.HandIn;
import sudokulab.grader.model.RosterAnswers;
import sudokulab.grader.model.Rosters;
import sudokulab.grader.model.Student;
import sudokulab.grader.model.Times;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.grader.store.TermRecord;

/**
 * Adds a download's hand-ins to the record, and tells what that changed. A download only adds: whoever it lacks stays,
 * and files that were seen before do not become the newest again.
 */
public final class Arrivals {
    private final TermRecord record;
    private final Rubric rubric;
    private final Map<HandIn, Submission> files = new LinkedHashMap<>();
    private final List<String> newcomers = new ArrayList<>();
    private final List<String> again = new ArrayList<>();
    private final List<HandIn> seenBefore = new ArrayList<>();

    /** Adds the submissions, and the rosters' times for them. The record holds the rosters already. */
    public Arrivals(TermRecord record, Rubric rubric, List<Submission> download, Clones clones, Rosters before)
            throws IOException {
        this.record = record;
        this.rubric = rubric;
        List<Student> all =
                record.students(download.stream().map(Submission::student).toList());
        Map<String, List<Clones.Committed>> commits = read(clones, download, all);
        for (Submission submission : download) {
            List<Clones.Committed> own =
                    commits.getOrDefault(submission.student().id(), List.of());
            dropAnsweredTime(
                    own.isEmpty() ? submission : own.get(own.size() - 1).files(), before);
        }
        List<Student> enrolled = Enrolment.of(record.rosters(), rubric, all).students();
        Map<String, String> listed = new HashMap<>();
        for (int at = 0; at < all.size(); at++) {
            listed.put(all.get(at).id(), Attempts.rosterTime(all.get(at), enrolled.get(at)));
        }
        for (Submission submission : download) {
            String id = submission.student().id();
            int known = record.handIns(id).size();
            HandIn newest =
                    commits.containsKey(id) ? add(commits.get(id)) : add(submission, listed.getOrDefault(id, ""));
            if (newest.number() > known) {
                (known == 0 ? newcomers : again).add(id);
            } else {
                seenBefore.add(newest);
            }
            addRosterTime(newest, listed.getOrDefault(id, ""));
        }
        record.ids().stream()
                .map(this::current)
                .filter(handIn -> handIn.rosterTimes().isEmpty())
                .toList()
                .forEach(handIn -> addRosterTime(handIn, listed.getOrDefault(handIn.id(), "")));
    }

    /** Copies into the results folder the files that it does not hold yet. Do this before the record is committed. */
    public void keepFiles(ResultsFolder folder) throws IOException {
        for (Map.Entry<HandIn, Submission> handIn : files.entrySet()) {
            if (!Files.exists(folder.keptFiles(handIn.getKey()))) {
                KeptFiles.write(handIn.getValue(), folder.keptFiles(handIn.getKey()));
            }
        }
    }

    /** The ids that were not in the class before. */
    public List<String> newcomers() {
        return newcomers;
    }

    /** The ids that have a new hand-in. */
    public List<String> again() {
        return again;
    }

    /** The ids for which the download holds files that a later hand-in has replaced. */
    public List<String> superseded(Term term) {
        return seenBefore.stream()
                .filter(handIn -> term.attempts(handIn.id()).newest().number() != handIn.number())
                .map(HandIn::id)
                .toList();
    }

    /** Adds the attempts before a submission that its download holds, and then the submission itself. */
    private HandIn add(Submission submission, String listed) throws IOException {
        Optional<Submission> previous = submission.previous();
        if (previous.isPresent()) {
            add(previous.get(), "");
        }
        Student student = submission.student();
        String key = submission.attemptKey();
        List<HandIn> known = record.handIns(student.id());
        // A student who goes back to their earlier files has handed in anew, which only a later time can show.
        boolean anew = known.stream().allMatch(earlier -> !earlier.rosterTimes().contains(listed))
                && !known.isEmpty()
                && Attempts.isAfter(listed, record.newest(student.id()).rosterTime(), rubric);
        Optional<HandIn> same = known.stream()
                .filter(earlier -> earlier.files().equals(key) && (!anew || earlier.number() == known.size()))
                .filter(earlier -> Times.compare(earlier.student().submitted(), student.submitted(), rubric)
                                .orElse(0)
                        == 0)
                .reduce((earlier, later) -> later);
        return keep(same.map(earlier -> earlier.retold(student, submission.entry())), submission, Optional.empty());
    }

    /** Records a hand-in that was known, or else a new one. Its files are copied later. */
    private HandIn keep(Optional<HandIn> known, Submission submission, Optional<GitOrigin> origin) {
        int number = record.handIns(submission.student().id()).size() + 1;
        String now = Instant.now().toString();
        HandIn handIn = known.orElseGet(() -> new HandIn(
                submission.student(), submission.entry(), number, submission.attemptKey(), List.of(), now, origin));
        record.add(handIn);
        files.put(handIn, submission);
        return handIn;
    }

    /** By id, the commits that may count for each submission that is a clone. The newest is the last. */
    private Map<String, List<Clones.Committed>> read(Clones clones, List<Submission> download, List<Student> everyone) {
        Map<String, Submission> repositories = new HashMap<>();
        download.stream()
                .filter(clones::include)
                .forEach(clone -> repositories.put(clone.student().id(), clone));
        Map<String, List<Clones.Committed>> commits = new HashMap<>();
        for (Student student : repositories.isEmpty()
                ? List.<Student>of()
                : Enrolment.of(record.rosters(), rubric, everyone).students()) {
            Submission clone = repositories.get(student.id());
            if (clone != null) {
                WantedCommits wanted = WantedCommits.of(rubric, student);
                commits.put(student.id(), clones.read(clone, wanted.deadlines(), wanted.named()));
            }
        }
        return commits;
    }

    /** Adds each commit that the record lacks, and returns the hand-in of the newest. */
    private HandIn add(List<Clones.Committed> commits) {
        List<HandIn> added = new ArrayList<>();
        for (Clones.Committed commit : commits) {
            Submission submission = commit.files();
            GitOrigin origin = commit.origin();
            List<HandIn> known = record.handIns(submission.student().id());
            // A repository that had no commit to read, and has again, starts anew at its tip; and so the other way
            // round.
            boolean anew = origin.tip().isPresent()
                    && !known.isEmpty()
                    && current(submission.student().id())
                                    .git()
                                    .flatMap(GitOrigin::commit)
                                    .isPresent()
                            != origin.commit().isPresent();
            Optional<HandIn> same = known.stream()
                    .filter(earlier -> !anew && earlier.git().map(GitOrigin::id).equals(Optional.of(origin.id())))
                    .reduce((earlier, later) -> later)
                    .map(earlier -> origin.tip().isPresent() ? earlier.from(origin) : earlier);
            added.add(keep(same, submission, Optional.of(origin)));
        }
        return added.get(added.size() - 1);
    }

    /** The hand-in that a fresh roster tells of. */
    private HandIn current(String id) {
        return CommitChoice.tip(record.handIns(id))
                .filter(any -> record.newest(id).git().isPresent())
                .orElse(record.newest(id));
    }

    private void addRosterTime(HandIn handIn, String listed) {
        List<HandIn> known = record.handIns(handIn.id());
        boolean isItsTime = handIn.git().isEmpty()
                ? Attempts.isTimeOf(handIn, known, listed)
                : Times.isKnown(listed)
                        && handIn.equals(current(handIn.id()))
                        && known.stream().noneMatch(other -> other.rosterTimes().contains(listed));
        if (isItsTime) {
            record.add(handIn.listedAt(listed));
        }
    }

    /** A time that staff gave for a submission was that of the files which it had then. */
    private void dropAnsweredTime(Submission submission, Rosters before) throws IOException {
        String id = submission.student().id();
        String given = before.answers().submitted().get(id);
        RosterAnswers answers = record.rosters().answers();
        if (given != null && given.equals(answers.submitted().get(id)) && !record.holds(id, submission.attemptKey())) {
            record.set(record.rosters().with(answers.without(id)));
        }
    }
}
