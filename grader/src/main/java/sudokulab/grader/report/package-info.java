/** Turns grades into files and pages: a staff view, and a student view that cannot hold a hidden case. */
@NullMarked
package sudokulab.grader.report;

import org.jspecify.annotations.NullMarked;
