/** The output folder, which holds all that is needed to report without running a program. */
@NullMarked
package sudokulab.grader.store;

import org.jspecify.annotations.NullMarked;
