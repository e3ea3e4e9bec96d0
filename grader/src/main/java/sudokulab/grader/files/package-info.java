/** Reading and writing the grader's own files safely. */
@NullMarked
package sudokulab.grader.files;

import org.jspecify.annotations.NullMarked;
