/** The commands. They only wire the stages together. */
@NullMarked
package sudokulab.grader.cli;

import org.jspecify.annotations.NullMarked;
