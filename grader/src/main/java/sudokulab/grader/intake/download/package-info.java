/** Sorts the entries of a class's download into students, by their names alone. */
@Internal
@NullMarked
package sudokulab.grader.intake.download;

import org.jspecify.annotations.NullMarked;
import sudokulab.formats.Internal;
