package sudokulab.reference.verify;

import java.io.PrintWriter;

/** Prints what an audit finds as it is found, and counts what matters. */
public final class Findings {
    private final PrintWriter out;
    private int warnings;
    private int faults;

    public Findings(PrintWriter out) {
        this.out = out;
    }

    void folder(SectionFolder folder) {
        String fairness =
                folder.section().map(kind -> "recipe: " + kind.recipe()).orElse("no recipe, so fairness is unchecked");
        out.println(folder.path() + " (answer: " + folder.purpose() + "; " + fairness + ")");
    }

    /** What a puzzle is and needs. */
    void fact(String text) {
        out.println("  " + text);
    }

    /** Grading would work, but a puzzle is unfair or is no secret. */
    void warning(String text) {
        warnings++;
        out.println("    warning: " + text);
    }

    /** Grades would be wrong, or the grader would refuse the set. */
    void fault(String text) {
        faults++;
        out.println("    FAULT: " + text);
    }

    public boolean anyFault() {
        return faults > 0;
    }

    public String totals() {
        return "Faults: " + faults + ". Warnings: " + warnings + ".";
    }
}
