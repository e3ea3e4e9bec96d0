/** Subclasses of the teaching solvers that report each step, so that it can be counted or shown. */
@NullMarked
package sudokulab.reference.trace;

import org.jspecify.annotations.NullMarked;
