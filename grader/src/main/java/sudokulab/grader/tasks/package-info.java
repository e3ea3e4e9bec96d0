/** Runs our own copy of the starter's tests on a submission, task by task. Start reading at {@link TaskTester}. */
@Internal
@NullMarked
package sudokulab.grader.tasks;

import org.jspecify.annotations.NullMarked;
import sudokulab.formats.Internal;
