package sudokulab.reference.verify;

/** One line of an audit. */
public record Finding(Kind kind, String text) {
    /** How much it matters. */
    public enum Kind {
        /** What a puzzle is and needs. */
        FACT,
        /** Grading would work, but a puzzle is unfair or is no secret. */
        WARNING,
        /** Grades would be wrong, or the grader would refuse the set. */
        FAULT
    }
}
