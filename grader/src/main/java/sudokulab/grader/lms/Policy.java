package sudokulab.grader.lms;

import java.util.Optional;

/**
 * The teacher's choices for an export.
 *
 * @param includePending write the points so far where the grade is not final
 * @param zeroAbsent give 0 to a student who has neither a submission nor a grade
 * @param scale whether to convert points to the LMS's maximum; empty if the teacher has not said
 * @param column the heading of the column for the grade
 */
public record Policy(boolean includePending, boolean zeroAbsent, Optional<Boolean> scale, Optional<String> column) {}
