/** Makes the project that the instructor posts for students. */
@NullMarked
package sudokulab.grader.handout;

import org.jspecify.annotations.NullMarked;
