/** Words and numbers for people, and strangers' text made harmless. */
@NullMarked
package sudokulab.grader.text;

import org.jspecify.annotations.NullMarked;
