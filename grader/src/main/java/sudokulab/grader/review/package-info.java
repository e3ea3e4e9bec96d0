/** Serves the report to this user's browser, and takes essay marks and adjustments from it. */
@NullMarked
package sudokulab.grader.review;

import org.jspecify.annotations.NullMarked;
