/** Drives the stages: for one submission, and for a class. */
@NullMarked
package sudokulab.grader.batch;

import org.jspecify.annotations.NullMarked;
