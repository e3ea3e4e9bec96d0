/** Watches the teaching solvers at work, from outside, to count and to retell what they do. */
@NullMarked
package sudokulab.reference.trace;

import org.jspecify.annotations.NullMarked;
