package sudokulab.grader.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One attempt of a submission: the files that a download held for it.
 *
 * @param student as the download told it
 * @param entry what the download calls it, by which it keeps its id
 * @param number counts a submission's hand-ins from 1, in the order in which they were first seen
 * @param files their fingerprint; empty for files that were graded before hand-ins were told apart
 * @param rosterTimes each time that a roster gave while these were the newest files. Later rosters tell of later files
 * @param seen when it was added to the record, as {@link java.time.Instant} writes it
 * @param git present if the files are those of a commit
 * @param onTime whether staff have said that it was on time, which counts while its time is not known
 */
public record HandIn(
        Student student,
        String entry,
        int number,
        String files,
        List<String> rosterTimes,
        String seen,
        @Omittable Optional<GitOrigin> git,
        @Omittable boolean onTime) {

    /** A hand-in of which staff have said nothing yet. */
    public HandIn(
            Student student,
            String entry,
            int number,
            String files,
            List<String> rosterTimes,
            String seen,
            Optional<GitOrigin> git) {
        this(student, entry, number, files, rosterTimes, seen, git, false);
    }

    public String id() {
        return student.id();
    }

    /** The first time that a roster gave for it, or empty. */
    public String rosterTime() {
        return rosterTimes.isEmpty() ? "" : rosterTimes.get(0);
    }

    /** This hand-in, as a later download tells of it. */
    public HandIn retold(Student told, String itsEntry) {
        return new HandIn(told, itsEntry, number, files, rosterTimes, seen, git, onTime);
    }

    public HandIn from(GitOrigin origin) {
        return new HandIn(student, entry, number, files, rosterTimes, seen, Optional.of(origin), onTime);
    }

    public HandIn saidOnTime() {
        return new HandIn(student, entry, number, files, rosterTimes, seen, git, true);
    }

    /** This hand-in, with a time that a roster gives for it. */
    public HandIn listedAt(String time) {
        List<String> times =
                Stream.concat(rosterTimes.stream(), Stream.of(time)).distinct().toList();
        return new HandIn(student, entry, number, files, times, seen, git, onTime);
    }
}
