/** What the grader needs of a programming language. Behind this seam, running and judging know none. */
@Internal
@NullMarked
package sudokulab.grader.toolchain;

import org.jspecify.annotations.NullMarked;
import sudokulab.formats.Internal;
