package sudokulab.grader.result;

import java.util.OptionalDouble;

/**
 * What a person decided about one submission: a row of marks.csv.
 *
 * @param essay the essay's points, once it is marked
 * @param essayFingerprint of the essay that was marked, or empty if that is not known
 * @param adjustment points added to the score, or taken from it, for {@code reason}
 */
public record Mark(OptionalDouble essay, String comment, String essayFingerprint, double adjustment, String reason) {
    /** Nobody has looked yet. */
    public static final Mark NONE = new Mark(OptionalDouble.empty(), "", "", 0, "");
}
