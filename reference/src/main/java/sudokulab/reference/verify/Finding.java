package sudokulab.reference.verify;

/** One line of an audit. */
public record Finding(Kind kind, String text) {
    /** How much it matters. */
    public enum Kind {
        /** What a puzzle is and needs. */
        FACT,
        /** Grades would be right by the rubric, but unfair or easy to come by. */
        WARNING,
        /** Grades would be wrong, or the grader would refuse the set. */
        FAULT
    }
}
