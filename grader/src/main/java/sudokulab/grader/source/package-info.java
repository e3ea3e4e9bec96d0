/** Reads Java source without compiling it: a student's, or the starter's. */
@Internal
@NullMarked
package sudokulab.grader.source;

import org.jspecify.annotations.NullMarked;
import sudokulab.formats.Internal;
