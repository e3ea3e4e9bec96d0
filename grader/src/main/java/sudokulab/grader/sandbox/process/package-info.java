/** Runs any command within limits, with or without bubblewrap. It knows no programming language. */
@Internal
@NullMarked
package sudokulab.grader.sandbox.process;

import org.jspecify.annotations.NullMarked;
import sudokulab.formats.Internal;
