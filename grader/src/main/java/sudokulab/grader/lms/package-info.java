/** Carries grades and sources out to Moodle, Canvas and JPlag. */
@NullMarked
package sudokulab.grader.lms;

import org.jspecify.annotations.NullMarked;
