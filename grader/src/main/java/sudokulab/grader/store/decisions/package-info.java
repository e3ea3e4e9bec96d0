/** All that people decide about a class, field by field: marks, overrides and level points, with their history. */
@Internal
@NullMarked
package sudokulab.grader.store.decisions;

import org.jspecify.annotations.NullMarked;
import sudokulab.formats.Internal;
