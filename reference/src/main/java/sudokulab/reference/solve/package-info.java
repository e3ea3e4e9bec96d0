/** Runs a chosen solver within a time limit, on one puzzle or on a file of many, and writes the answers. */
@Internal
@NullMarked
package sudokulab.reference.solve;

import org.jspecify.annotations.NullMarked;
import sudokulab.formats.Internal;
