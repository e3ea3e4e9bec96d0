/** Finds each student's files in a folder or an LMS download, and unpacks them. */
@NullMarked
package sudokulab.grader.intake;

import org.jspecify.annotations.NullMarked;
