package sudokulab.grader.run;

import java.util.Comparator;
import sudokulab.grader.result.CaseRun;
import sudokulab.grader.result.Note;

/** One way of running a program, tried on a public puzzle. */
record Probe(Way way, Sign sign, CaseRun run) {
    /** The most promising first. */
    static final Comparator<Probe> BEST_FIRST = Comparator.comparing(Probe::sign)
            .thenComparingLong(probe -> probe.sign() == Sign.SOLVED ? probe.slipKinds() : 0);

    /** What the run showed, best first. */
    enum Sign {
        SOLVED,
        /** It wrote a wrong answer to this puzzle in a file, so its input and output work. */
        ANSWERED,
        /** It opened or printed this puzzle. */
        READ,
        /** It was busy until its time ran out. */
        BUSY,
        NOTHING
    }

    long slipKinds() {
        return run.notes().stream()
                .map(Note::kind)
                .filter(Note.Kind::slip)
                .distinct()
                .count();
    }
}
