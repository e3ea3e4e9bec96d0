/** Searches of an exact-cover problem: conflict-driven clause learning, and a local search to run beside it. */
@Internal
@NullMarked
package sudokulab.reference.fast.cdcl;

import org.jspecify.annotations.NullMarked;
import sudokulab.formats.Internal;
