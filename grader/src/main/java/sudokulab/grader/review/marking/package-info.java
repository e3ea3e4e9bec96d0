/** The rules of marking as a team: who gets which submission, and how saves merge. */
@Internal
@NullMarked
package sudokulab.grader.review.marking;

import org.jspecify.annotations.NullMarked;
import sudokulab.formats.Internal;
