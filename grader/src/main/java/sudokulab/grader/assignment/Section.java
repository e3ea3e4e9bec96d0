package sudokulab.grader.assignment;

import java.util.List;
import java.util.Optional;

/** One line of a rubric. */
public sealed interface Section {
    String id();

    double points();

    /** Do the points come on top of the assignment's total? */
    default boolean extraCredit() {
        return false;
    }

    /**
     * Puzzles that the program is run on. The id is also the name of their folder in the test data.
     *
     * @param seconds CPU time for one puzzle, before it is scaled to the machine
     * @param allOrNothing whether the first miss ends the section, with no points
     */
    record Puzzles(
            String id,
            double points,
            int size,
            double seconds,
            int heapMegabytes,
            boolean extraCredit,
            boolean allOrNothing,
            Optional<Gate> needs)
            implements Section {}

    /**
     * Keeping the file contract.
     *
     * @param slipCost what each kind of slip costs, once
     * @param needsOneCorrectIn the puzzle section in which a case must be correct for there to be a format to judge
     */
    record Format(String id, double points, double slipCost, String needsOneCorrectIn) implements Section {}

    /** Handed-in solution files for the public puzzles of the sections {@code of}. */
    record SolutionFiles(String id, double points, List<String> of) implements Section {}

    /** The essay. A person marks it, unless {@code automatic} awards it on presence and length. */
    record Essay(String id, double points, int minWords, int maxWords, boolean automatic) implements Section {
        public boolean fits(int words) {
            return words >= minWords && words <= maxWords;
        }
    }

    /** A section is run only when this share of an earlier section's cases is correct. */
    record Gate(String section, double share) {
        public boolean opens(long correct, int cases) {
            return cases > 0 && correct >= share * cases - 1e-9;
        }

        /** "75% of 9x9", or "all of 16x16". */
        @Override
        public String toString() {
            return (share == 1 ? "all" : Math.round(share * 100) + "%") + " of " + section;
        }
    }
}
