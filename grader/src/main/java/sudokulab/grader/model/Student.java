package sudokulab.grader.model;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Whose submission it is, as the download tells it.
 *
 * @param id the LMS's id, else the entry's name without its extension; unique in the class, whatever the case
 * @param name the LMS's name for the student, or empty
 * @param lms the name of the system that it was downloaded from, such as {@code moodle}; empty for a plain folder
 * @param late whether the LMS marks it late
 * @param submitted when it was handed in, in the form of {@link Times}
 * @param members the rows of the roster whose work it is; empty without a roster
 * @param ids what the ids in its download stand for
 * @param questions what staff must answer before it has a grade
 */
public record Student(
        String id,
        String name,
        String lms,
        boolean late,
        String submitted,
        @Omittable List<Person> members,
        @JsonSetter(nulls = Nulls.SET) IdKind ids,
        @Omittable List<Note> questions) {

    /** Format 1 has no {@code ids}. */
    public Student {
        ids = Objects.requireNonNullElse(ids, IdKind.ofFormat1(lms));
    }

    /** A submission of which no roster says anything, from a plain folder or from an LMS that format 1 knew. */
    public Student(String id, String name, String lms, boolean late, String submitted) {
        this(id, name, lms, late, submitted, List.of(), IdKind.ofFormat1(lms), List.of());
    }

    /** A submission of which only the id is known. */
    public static Student withId(String id) {
        return new Student(id, "", "", false, "");
    }

    /** The download's name for it, or else the roster's; empty if neither has one. */
    public String knownName() {
        return !name.isEmpty() || members.isEmpty()
                ? name
                : team() ? members.get(0).team() : members.get(0).name();
    }

    /** Do several people get its grade? */
    public boolean team() {
        return members.size() > 1;
    }

    /** This submission as the work of these people. The download's own time counts before the roster's. */
    public Student by(List<Person> people) {
        String listed = Times.latest(people.stream().map(Person::submitted).toList());
        boolean calledLate = people.stream().anyMatch(person -> person.status() == Person.Status.LATE);
        String time = Times.isKnown(submitted) || listed.isEmpty() ? submitted : listed;
        return new Student(id, name, lms, late || calledLate, time, people, ids, questions);
    }

    /** This submission with the time of another of its attempts. */
    public Student handedInAt(String time) {
        return time.equals(submitted) ? this : new Student(id, name, lms, false, time, members, ids, questions);
    }

    public Student renamed(String newId, String newName) {
        return new Student(newId, newName, lms, late, submitted, members, ids, questions);
    }

    /** This submission with more questions. */
    public Student asking(List<Note> more) {
        List<Note> all =
                Stream.concat(questions.stream(), more.stream()).distinct().toList();
        return new Student(id, name, lms, late, submitted, members, ids, all);
    }
}
