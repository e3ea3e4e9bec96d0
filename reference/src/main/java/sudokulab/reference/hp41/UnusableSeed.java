package sudokulab.reference.hp41;

/** A seed from which the calculator's program would make no puzzle. The message says why. */
public final class UnusableSeed extends Exception {
    private static final long serialVersionUID = 1L;

    UnusableSeed(String reason) {
        super(reason);
    }
}
