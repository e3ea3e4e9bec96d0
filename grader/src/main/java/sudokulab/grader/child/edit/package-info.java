/** Lists small edits of a program, and compiles them all into one. It runs in a child JVM, and runs no student's code. */
@Internal
@NullMarked
package sudokulab.grader.child.edit;

import org.jspecify.annotations.NullMarked;
import sudokulab.formats.Internal;
