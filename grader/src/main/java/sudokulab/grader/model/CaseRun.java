package sudokulab.grader.model;

import java.util.List;

/**
 * One run of a program on one puzzle.
 *
 * @param hidden whether students must learn nothing of this run but its verdict
 * @param puzzle the puzzle's values, row after row; empty if the case was not run
 * @param millis CPU time
 * @param solver the main class, and how it was given the puzzle
 * @param notes the slips seen in this run, worded without anything from a hidden case
 * @param key a fingerprint of all that decides the outcome; while it stays the same, the run is not repeated
 * @param claims the forms of "there is no solution" that the program used in this run, wherever it wrote them
 */
public record CaseRun(
        String section,
        String name,
        boolean hidden,
        List<Integer> puzzle,
        Judgement judgement,
        long millis,
        String solver,
        Output output,
        List<Note> notes,
        String key,
        @Omittable List<String> claims) {
    /** A run in which the program made no claim. */
    public CaseRun(
            String section,
            String name,
            boolean hidden,
            List<Integer> puzzle,
            Judgement judgement,
            long millis,
            String solver,
            Output output,
            List<Note> notes,
            String key) {
        this(section, name, hidden, puzzle, judgement, millis, solver, output, notes, key, List.of());
    }

    /** What the program printed, cut in the middle if it is long, and how it ended. */
    public record Output(int exitStatus, String stdout, String stderr) {
        /** Of a program that was not run. */
        public static final Output NONE = new Output(0, "", "");
    }

    /** This case as if it had not been run, for the reason that the judgement gives. */
    CaseRun notRun(Judgement why) {
        return new CaseRun(section, name, hidden, puzzle, why, 0, "", Output.NONE, List.of(), "");
    }

    public Verdict verdict() {
        return judgement.verdict();
    }

    public boolean passed() {
        return verdict() == Verdict.CORRECT;
    }
}
