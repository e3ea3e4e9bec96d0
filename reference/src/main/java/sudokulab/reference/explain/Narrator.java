package sudokulab.reference.explain;

import java.util.Optional;
import sudokulab.reference.trace.Event;

/** Puts one solver's events into words. It hears them in order, and is good for one solve. */
interface Narrator {
    /** The step for this event, if it deserves one of its own, given what the page shows before it. */
    Optional<Scene> tell(Event event, Marks shown);
}
