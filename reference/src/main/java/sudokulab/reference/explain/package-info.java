/** Turns what the teaching solvers do on a puzzle into one page that plays it step by step. */
@NullMarked
package sudokulab.reference.explain;

import org.jspecify.annotations.NullMarked;
