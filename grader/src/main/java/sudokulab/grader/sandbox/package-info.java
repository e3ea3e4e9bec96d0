/** Runs a Java program within limits and reports facts. It knows nothing of Sudoku, and never scores. */
@NullMarked
package sudokulab.grader.sandbox;

import org.jspecify.annotations.NullMarked;
