package sudokulab.reference.fast;

/** Looks at a long solve several times a second, on the thread that asked for it, and may stop it. */
@FunctionalInterface
public interface Watch {
    /** Returns false to end the solve as {@link Outcome.Unknown}. */
    boolean mayGoOn(Effort soFar);
}
