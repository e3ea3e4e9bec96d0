/** Depth-first search of a 9x9 board on bit boards. */
@Internal
@NullMarked
package sudokulab.reference.fast.bands;

import org.jspecify.annotations.NullMarked;
import sudokulab.formats.Internal;
