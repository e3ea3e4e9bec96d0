package sudokulab.reference.fast;

/**
 * How much a solve has searched, over all its threads.
 *
 * @param guesses the values tried that logic did not force
 * @param conflicts the dead ends met
 */
public record Effort(long guesses, long conflicts) {
    static final Effort NONE = new Effort(0, 0);
}
