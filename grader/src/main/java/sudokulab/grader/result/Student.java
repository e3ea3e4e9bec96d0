package sudokulab.grader.result;

import java.util.Arrays;
import java.util.Optional;
import sudokulab.formats.Internal;

/**
 * Whose submission it is, as the download tells it.
 *
 * @param id the LMS's id, else the entry's name without its extension; unique in the class, whatever the case
 * @param name the LMS's name for the student, or empty
 * @param lms {@code moodle}, {@code canvas}, {@code blackboard}, {@code brightspace}, or empty for a plain folder
 * @param late whether the LMS marks it late
 * @param submitted when it was handed in ({@code 2026-03-01 23:59}) where the download tells, else empty
 */
public record Student(String id, String name, String lms, boolean late, String submitted) {
    /** The LMS that the download came from; empty for a plain folder. */
    @Internal
    public Optional<Lms> source() {
        return Arrays.stream(Lms.values())
                .filter(known -> known.toString().equals(lms))
                .findFirst();
    }

    /** The same student under another id and name. */
    @Internal
    public Student renamed(String newId, String newName) {
        return new Student(newId, newName, lms, late, submitted);
    }

    /** A submission of which only the id is known. */
    public static Student withId(String id) {
        return new Student(id, "", "", false, "");
    }
}
