/** Finds submissions that are more alike than the class explains. It is advice for staff, and no score reads it. */
@Internal
@NullMarked
package sudokulab.grader.similarity;

import org.jspecify.annotations.NullMarked;
import sudokulab.formats.Internal;
