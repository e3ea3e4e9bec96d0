package sudokulab.grader.batch;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import sudokulab.grader.intake.Submission;
import sudokulab.grader.result.Student;
import sudokulab.grader.store.RunRecord;

/**
 * Who is in the class after a download has been read.
 *
 * @param entries for each id that was ever given, the entry that it was last given to
 */
record Enrolment(List<Student> roster, Map<String, String> entries) {
    /** With {@code only}, everyone else stays as they were, even if this download lacks them or says otherwise. */
    static Enrolment of(List<Submission> download, Optional<RunRecord> before, List<String> only) {
        Map<String, Student> roster = new TreeMap<>();
        Map<String, String> entries =
                new TreeMap<>(before.map(RunRecord::entries).orElse(Map.of()));
        if (!only.isEmpty()) {
            before.ifPresent(run -> run.roster().forEach(student -> roster.put(student.id(), student)));
        }
        for (Submission submission : download) {
            String id = submission.student().id();
            if (only.contains(id) || !roster.containsKey(id)) {
                roster.put(id, submission.student());
                entries.put(id, submission.entry());
            }
        }
        return new Enrolment(List.copyOf(roster.values()), entries);
    }
}
