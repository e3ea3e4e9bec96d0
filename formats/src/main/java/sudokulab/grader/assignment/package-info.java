/**
 * What is asked of students: the rubric and the test data.
 *
 * <p>The grader and the reference both read an assignment through these classes, so they cannot disagree about it. That
 * is why the package is in the {@code formats} module, together with the few classes of {@code sudokulab.grader.files}
 * and {@code sudokulab.grader.text} that it needs. All keep the names under which they were released.
 */
@NullMarked
package sudokulab.grader.assignment;

import org.jspecify.annotations.NullMarked;
