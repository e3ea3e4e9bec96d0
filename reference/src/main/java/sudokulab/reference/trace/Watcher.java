package sudokulab.reference.trace;

/** Hears of each thing that a solver does. */
@FunctionalInterface
public interface Watcher {
    void saw(Event event);
}
