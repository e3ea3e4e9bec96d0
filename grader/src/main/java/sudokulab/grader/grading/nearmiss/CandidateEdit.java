package sudokulab.grader.grading.nearmiss;

import java.util.List;
import sudokulab.formats.text.Printable;
import sudokulab.grader.execution.child.edit.Mutant;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.NearMiss;
import sudokulab.grader.model.Note;

/** A change of one source. */
record CandidateEdit(Evidence.Source source, Mutant.Change change) {
    private static final int MAX_SHOWN = 400;

    Evidence.Source applied() {
        return new Evidence.Source(source.path(), source.classPath(), change.applyTo(source.text()));
    }

    /** The edit as the lines that it changes, with the runs that confirm it. */
    NearMiss confirmedBy(List<CaseRun> cases, List<Note> slips) {
        List<String> before = source.text().lines().toList();
        List<String> after = applied().text().lines().toList();
        int shorter = Math.min(before.size(), after.size());
        int head = 0;
        while (head < shorter && before.get(head).equals(after.get(head))) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter
                && before.get(before.size() - 1 - tail).equals(after.get(after.size() - 1 - tail))) {
            tail++;
        }
        return new NearMiss(
                source.path(),
                Math.min(head + 1, before.size()),
                NearMiss.Mistake.valueOf(change.rule().mistake),
                shown(before, head, tail),
                shown(after, head, tail),
                cases,
                slips);
    }

    private static String shown(List<String> lines, int head, int tail) {
        return Printable.line(String.join(" ", lines.subList(head, lines.size() - tail)), MAX_SHOWN);
    }
}
