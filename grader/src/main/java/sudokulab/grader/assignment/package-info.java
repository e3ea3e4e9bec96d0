/** What is asked of students: the rubric and the test data. */
@NullMarked
package sudokulab.grader.assignment;

import org.jspecify.annotations.NullMarked;
