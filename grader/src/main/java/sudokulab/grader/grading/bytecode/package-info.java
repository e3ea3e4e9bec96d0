/** What the task tests, the recorded search and the search for a near miss share in rewriting a program's classes. */
@NullMarked
package sudokulab.grader.grading.bytecode;

import org.jspecify.annotations.NullMarked;
