/** Makes puzzles and whole test sets from a seed. */
@NullMarked
package sudokulab.reference.generate;

import org.jspecify.annotations.NullMarked;
