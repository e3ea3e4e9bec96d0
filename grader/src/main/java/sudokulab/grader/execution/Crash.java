package sudokulab.grader.execution;

/**
 * An error that ended a program, read from its stack trace.
 *
 * @param error its type and message, made safe to print
 * @param place the first line of the student's own in the trace, as "Sudoku.java, line 12"; or empty
 */
public record Crash(Kind kind, String error, String place) {
    /** The errors for which there is advice of their own. */
    public enum Kind {
        STACK_OVERFLOW,
        /** The sandbox denied it something, or lacks it: a folder, the network, a terminal, another program. */
        FORBIDDEN,
        MISSING_FILE,
        /** It read past the end of a file or of standard input. */
        END_OF_INPUT,
        /** It took the second item of a list of one, which may be its arguments. */
        NO_SECOND_ITEM,
        /** It needs what the student's own computer may have and the grader lacks, such as a module. A person must look. */
        UNSUPPORTED,
        OTHER;

        /** Might the student's own computer have offered what it asked for? */
        public boolean isRefusal() {
            return this == FORBIDDEN || this == MISSING_FILE || this == UNSUPPORTED;
        }
    }

    /** The end of a sentence such as "It crashed": " in Sudoku.java, line 12, with NullPointerException". */
    public String whereAndWhy() {
        return (place.isEmpty() ? "" : " in " + place) + ", with " + error;
    }
}
