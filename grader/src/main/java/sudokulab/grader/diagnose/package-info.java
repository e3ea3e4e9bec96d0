/** Looks for one small edit with which a failing Java program passes every required case. */
@Internal
@NullMarked
package sudokulab.grader.diagnose;

import org.jspecify.annotations.NullMarked;
import sudokulab.formats.Internal;
