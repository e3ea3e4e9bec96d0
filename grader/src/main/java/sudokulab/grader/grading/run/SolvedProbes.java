package sudokulab.grader.grading.run;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** The probes that one hand-in has solved. Each stage asks anew how its program is run, and only the first must try. */
public final class SolvedProbes {
    private final Map<String, PuzzleRun.Outcome> outcomes = new HashMap<>();

    /** The outcome of the probe with this key. One that failed is always run again. */
    PuzzleRun.Outcome of(String key, Scheduler.Run<PuzzleRun.Outcome> probe) throws IOException, InterruptedException {
        PuzzleRun.Outcome outcome = outcomes.containsKey(key) ? outcomes.get(key) : probe.call();
        if (outcome.passed()) {
            outcomes.put(key, outcome);
        }
        return outcome;
    }
}
