package sudokulab.reference.solve;

/**
 * The time limit has ended a solve. It is thrown, and not returned, so that no caller can take it for "no solution".
 */
public final class OutOfTime extends RuntimeException {
    private static final long serialVersionUID = 1;

    OutOfTime(String message) {
        super(message);
    }
}
