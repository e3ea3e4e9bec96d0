/** Turns a submission's files into programs that can be run, without changing what they compute. */
@NullMarked
package sudokulab.grader.build;

import org.jspecify.annotations.NullMarked;
