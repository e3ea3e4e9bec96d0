package sudokulab.grader.model;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/**
 * The people in one file.
 *
 * @param file where it was read from
 * @param lms the name of the system whose sheet it is; empty for the teacher's own list
 * @param ids what the ids in that system's downloads stand for
 * @param unclearColumns the headings of those {@link Person#otherCells()} that could change a grade
 */
public record Roster(
        String file,
        @Omittable String lms,
        @JsonSetter(nulls = Nulls.SET) IdKind ids,
        List<Person> people,
        @Omittable List<String> unclearColumns) {

    /** Format 1 has the system's name in capitals, and no {@code ids}. */
    public Roster {
        lms = lms.toLowerCase(Locale.ROOT);
        ids = Objects.requireNonNullElse(ids, IdKind.ofFormat1(lms));
    }

    public Roster with(List<Person> others) {
        return new Roster(file, lms, ids, others, unclearColumns);
    }
}
