/** The HP-41 calculator's two Sudoku programs, step for step. */
@NullMarked
package sudokulab.reference.hp41;

import org.jspecify.annotations.NullMarked;
