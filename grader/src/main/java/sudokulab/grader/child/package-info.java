/** Classes that run in a child JVM, never in the grader's. They use only the JDK. */
@NullMarked
package sudokulab.grader.child;

import org.jspecify.annotations.NullMarked;
