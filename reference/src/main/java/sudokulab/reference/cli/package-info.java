/** The command line of reference.jar. */
@NullMarked
package sudokulab.reference.cli;

import org.jspecify.annotations.NullMarked;
